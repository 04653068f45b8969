//! The stored forms. They describe the game, never the engine's buffers.
//!
//! A released body is frozen; `versioned` says how later features are added. Variants of stored
//! enums are only ever appended.

mod input;
mod list;
mod replay;
mod rules;
mod seed;
mod setup;
mod values;
mod versioned;

#[cfg(feature = "net")]
pub(crate) use list::List;
#[cfg(feature = "files")]
pub(crate) use {
    rules::{RulesFormError, RulesKeys, RulesV1},
    versioned::{VERSION_KEY, VersionError, check_version},
};

use crate::geometry::Position;

// The newest version of each form that is a file of its own.
pub(crate) const RULES_VERSION: u32 = 3;
pub(crate) const SETUP_VERSION: u32 = 3;
pub(crate) const REPLAY_VERSION: u32 = 3;

/// A cell as `[x, y]`.
type Point = [i32; 2];

fn point(at: Position) -> Point {
    [at.x, at.y]
}

fn position([x, y]: Point) -> Position {
    Position::new(x, y)
}
