//! Battlesnake's wire format, and the way from a request to a [`World`](crate::World).
//!
//! Their `y` axis points up and ours down. The conversion flips it, so a
//! [`Direction`](crate::Direction) means the same on both sides.

mod exact;
mod fault;
mod known;
mod mend;
mod nearest;
mod read;
mod terms;
mod wire;

pub use fault::{Assumption, RequestError};
pub use nearest::NearestGame;
pub use wire::{
    BoardState, GameInfo, Info, Move, Point, Request, RoyaleSettings, Ruleset, Settings, SnakeState,
};
