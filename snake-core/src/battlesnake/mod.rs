//! Battlesnake's wire format: from a request to a [`World`](crate::World) and back, and from the
//! official program's log to a [`Replay`](crate::Replay).
//!
//! Their `y` axis points up and ours down. The conversion flips it, so a
//! [`Direction`](crate::Direction) means the same on both sides.

mod exact;
mod fault;
mod known;
mod labels;
mod log;
mod mend;
mod nearest;
mod official;
mod read;
mod terms;
mod wire;
mod write;

pub use fault::{Assumption, RequestError};
pub use labels::is_from_log;
pub use log::{LogError, is_log, read_log};
pub use nearest::NearestGame;
pub use wire::{
    BoardState, Customizations, GameInfo, Info, Move, Point, Request, RoyaleSettings, Ruleset,
    Settings, SnakeState, SquadSettings,
};
