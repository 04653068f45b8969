//! The ways to play that the game puts together by itself.

pub(super) mod arcade;
pub(super) mod campaign;
pub(super) mod daily;
pub(super) mod goal;
pub(super) mod matches;
pub(super) mod recognition;
