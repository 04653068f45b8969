//! The stored forms. They describe the game, never the engine's buffers.
//!
//! A released layout is frozen: a field that is added, moved or retyped makes a new layout with
//! the next version. Variants of stored enums are only ever appended.

mod game;
mod input;
mod list;
mod rules;
mod values;
mod versioned;

#[cfg(feature = "files")]
pub(crate) use {
    rules::{RulesFormError, RulesV1},
    versioned::{IS_NEWER, VERSION_KEY, check_version},
};

use crate::geometry::Position;

/// A cell as `[x, y]`.
type Point = [i32; 2];

fn point(at: Position) -> Point {
    [at.x, at.y]
}

fn position([x, y]: Point) -> Position {
    Position::new(x, y)
}
