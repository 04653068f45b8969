//! The one description of a game, which flags, menus, saves and records share.

pub(super) mod date;
pub(super) mod description;
pub(super) mod difficulty;
pub(super) mod recorded;
pub(super) mod seats;
pub(super) mod title;
mod together;
