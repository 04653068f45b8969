//! Showing a replay.

pub(super) mod reel;
pub(super) mod viewer;
