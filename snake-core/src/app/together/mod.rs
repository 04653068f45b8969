//! Playing together: the screen of a room, and what the game needs of a network.

pub(super) mod network;
pub(super) mod opening;
pub(super) mod party;
mod scene;
mod screen;
mod upkeep;
pub(super) mod words;
