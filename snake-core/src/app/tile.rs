use crate::rules::PortalId;
use crate::{Direction, FoodId, SnakeId};

/// What a player should see on one cell; see [`Board::tile`](crate::app::Board::tile).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tile {
    /// Nothing.
    Empty,
    /// An inner wall, or anything off the field.
    Wall,
    /// A free cell under this many layers of hazard.
    Hazard(u16),
    /// Food of this kind.
    Food(FoodId),
    /// One end of this pair of portals.
    Portal(PortalId),
    /// The head of a snake, and its heading.
    Head(SnakeId, Direction),
    /// A head on a paused board, where no motion tells it from the tail.
    PausedHead(SnakeId, Direction),
    /// Any other part of a snake.
    Body(SnakeId),
    /// Where a snake has just died.
    Crash,
}
