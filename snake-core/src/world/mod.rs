//! The simulation. `state` holds the data, which `parts` make up, and every other file does one job on it.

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
