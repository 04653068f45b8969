//! Plain values: positions, directions, sizes and areas.

mod area;
mod direction;
mod position;
mod size;

pub use area::Area;
pub use direction::{Direction, Directions, DirectionsIter};
pub use position::Position;
pub use size::{ParseSizeError, Size};
