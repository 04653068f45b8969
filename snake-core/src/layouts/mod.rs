//! The stored forms. They describe the game, never the engine's buffers.
//!
//! A released body is frozen; `versioned` says how later features are added. Variants of stored
//! enums are only ever appended.
//!
//! | Form | Version 2 adds | Version 3 adds |
//! |---|---|---|
//! | `Rules` | snail trails | `food_avoids_hazards` |
//! | `Input` | holds | |
//! | `Setup`, `World` | items, changed walls, a scaled tick, a result, and deaths by an edit | `jumps`, `wall_props`, `marks`, `vacant_seats`, and the shapes after `Star` |
//! | `Replay` | such a start, holds, edits, twists and labels | such a start, the edits that make those, and the revisions of twists |
//!
//! `app/profile/layouts.rs` has the same for saved games and records.
//!
//! The files in `tests/fixtures` stand for what releases have stored. Each must load, and be written
//! back byte for byte, except that a seed from 2^53 up gains quotes.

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
