//! The simulation. `state` holds the data, which `parts` make up, and every other file does one
//! job on it.
//!
//! # The data
//!
//! The grid holds walls, food and every snake's body, in one byte a cell. A snake's cell names its
//! owner, and the directions by which it was entered and left. So a step costs the same at any
//! length, and a copy is little more than a `memcpy`. Beside the grid lie each snake's ends,
//! length, score and health, the random stream, the hazards, and the bodies of the dead.
//!
//! - A *warp* is a wrapped edge or a portal. A move passes through warps until it lands.
//! - A *jump* is an edit that moves a head. Jumps are a list beside the grid.
//! - A *room* is a group of cells that are joined, and that walls shut off from the rest.
//!
//! Events are worked out on demand. All that edits leave behind lives in one box, which a plain
//! game never allocates.
//!
//! A world takes a few hundred bytes, plus one byte a cell for its grid. So that no death
//! allocates, it also reserves a byte a cell for each snake, which stays untouched until that snake
//! dies. Its rules hold one more byte a cell, which all copies share.
//!
//! # A tick
//!
//! `tick` plays the phases of a tick, and nothing moves until all of it is judged. Most ticks kill
//! nobody. `fast_path` plays those of a lone snake, and `joint_path` those of any other game. Both
//! leave the rest to the phases. Every tick takes the phases while a body has a jump, or while a
//! large field keeps counts of its free cells. A death takes time in step with the snake's length.
//!
//! The code is specialised only where a count of instructions shows that it pays. The joint path is
//! compiled apart for two living snakes and for four, which searches play most. Both paths, a copy
//! and the hash have `inline(always)`: with plain `inline` on the paths, a search of four snakes
//! took a third more instructions. Count them with `valgrind --tool=cachegrind`, as the difference
//! between a long run and a short one.

mod cell;
mod collisions;
mod compare;
mod copy;
mod display;
mod edit;
mod events;
mod fast_path;
#[cfg(feature = "net")]
mod following;
mod food;
mod hazards;
mod joint_path;
mod load;
mod moves;
mod obvious_moves;
mod parts;
mod places;
mod position_hash;
mod snake;
mod start;
mod state;
mod tick;
mod upkeep;

pub use cell::Cell;
pub(crate) use parts::layers::LayerSpans;
pub use snake::{Segment, Snake};
pub use state::World;
