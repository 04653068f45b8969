//! Changes to a world between two ticks.

use crate::geometry::Position;
use crate::item::Item;
use crate::prop::Prop;
use crate::rules::{FoodId, Start};
use crate::snake_id::SnakeId;
use crate::status::Status;
use crate::tag::Tag;

/// One change to a world between two ticks; see [`World::apply`](crate::World::apply).
///
/// It is a plain value, so a replay can hold it. Where a variant needs a free cell, that is one
/// which a snake can get to, without a wall, portal, snake or food.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case", deny_unknown_fields)
)]
#[allow(missing_docs, reason = "each variant's text explains its fields")]
pub enum Edit {
    /// Puts food of one of the rules' kinds on a free cell. The supply counts it.
    PlaceFood { at: Position, kind: FoodId },
    /// Puts an item on a free cell.
    PlaceItem { at: Position, item: Item },
    /// Moves food or an item to a free cell.
    MoveFood { from: Position, to: Position },
    /// Takes food or an item away.
    RemoveFood { at: Position },
    /// Builds a wall on an empty cell. Food that no snake can get to any more vanishes.
    AddWall { at: Position },
    /// Takes an inner wall away, be it one of the rules or an added one.
    RemoveWall { at: Position },
    /// Sets the hazard layers that lie on a cell, apart from the one that shrinking adds.
    SetHazard { at: Position, layers: u8 },
    /// Stacks segments on a living snake's tail.
    Lengthen { snake: SnakeId, by: u32 },
    /// Takes segments off a living snake's tail. At least one must stay.
    Shorten { snake: SnakeId, by: u32 },
    /// Changes the score of a snake, living or dead. It stops at 0 and at `u32::MAX`.
    AddScore { snake: SnakeId, points: i32 },
    /// Changes a living snake's health, up to the full one. At 0 it dies as by [`Kill`](Self::Kill).
    AddHealth { snake: SnakeId, health: i32 },
    /// Swaps a living snake's head and tail. It then faces away from its body.
    Reverse { snake: SnakeId },
    /// Ends a snake's life with [`Cause::Other`](crate::Cause::Other), and this reason on its death.
    Kill { snake: SnakeId, reason: Option<Tag> },
    /// Brings a dead snake back, with its score and full health. Its head needs an empty cell. Its
    /// body lies straight behind as far as there is room, and the rest is stacked.
    Revive { snake: SnakeId, start: Start, length: u32 },
    /// Adds a snake, which takes the next id and is laid as by [`Revive`](Self::Revive).
    AddSnake { start: Start, length: u32 },
    /// Switches new food off or on.
    SetSpawning(bool),
    /// Makes a tick last this many hundredths of what the rules say, from 1 to 10,000.
    ScaleTick { percent: u16 },
    /// Ends the game with this result, whatever the board shows from now on.
    End(Status),
    /// Moves a living snake's head to an empty cell, with its heading. The body follows through.
    Jump { snake: SnakeId, to: Position },
    /// As [`AddWall`](Self::AddWall), for a wall with a tag and a look.
    PlaceWall { at: Position, prop: Prop },
    /// Moves an inner wall to an empty cell, with its prop if it has one.
    MoveWall { from: Position, to: Position },
    /// Puts a mark on any cell, in place of the one that is there. It blocks nothing.
    PlaceMark { at: Position, prop: Prop },
    /// Takes a mark away.
    RemoveMark { at: Position },
    /// Takes a snake, living or dead, out of the game without a death. Its seat is then vacant.
    RemoveSnake { snake: SnakeId },
    /// Puts a new snake on a vacant seat, with no score. It is laid as by [`Revive`](Self::Revive).
    TakeSeat { snake: SnakeId, start: Start, length: u32 },
}

impl Edit {
    /// The most jumps that one body holds at once.
    pub const MAX_JUMPS: usize = 256;
}

/// Why a world refuses an [`Edit`]. Nothing has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EditError {
    /// The cell lies outside the field.
    #[error("{0} lies outside the field")]
    OffField(Position),
    /// The cell holds a wall, a portal, a snake or food.
    #[error("{0} holds a wall, a portal, a snake or food; choose an empty cell")]
    Taken(Position),
    /// No snake can get to the cell.
    #[error("no snake can get to {0}, so no food can lie there")]
    Unreachable(Position),
    /// The cell holds no food.
    #[error("there is no food at {0}")]
    NoFood(Position),
    /// The cell holds no inner wall.
    #[error("there is no wall at {0}")]
    NoWall(Position),
    /// The rules have no such kind of food.
    #[error("the rules have no food of kind {}", .0.index())]
    UnknownKind(FoodId),
    /// The world holds [`Item::MAX_COUNT`] items.
    #[error("a world holds at most {} items", Item::MAX_COUNT)]
    TooManyItems,
    /// The world has no such snake.
    #[error("there is no snake {0}")]
    UnknownSnake(SnakeId),
    /// The edit is for a living snake.
    #[error("snake {0} is dead")]
    Dead(SnakeId),
    /// The edit is for a dead snake.
    #[error("snake {0} is alive")]
    Alive(SnakeId),
    /// There is no room for another snake.
    #[error("there is no room for another snake; a world holds at most 8")]
    TooManySnakes,
    /// The snake would have no segment left.
    #[error("a snake needs at least one segment")]
    TooShort,
    /// The snake would be longer than this cap.
    #[error("a snake may have at most {0} segments")]
    TooLong(u32),
    /// The rules have no health.
    #[error("the rules have no health")]
    NoHealth,
    /// This scale of the tick is out of range.
    #[error("a tick cannot be scaled to {0}%; choose from 1 to 10,000")]
    TickScale(u16),
    /// [`Status::Running`] is no result.
    #[error("a game cannot end as running")]
    NoResult,
    /// The snake's body holds [`Edit::MAX_JUMPS`] jumps.
    #[error("the body of snake {0} holds {most} jumps, which is the most", most = Edit::MAX_JUMPS)]
    TooManyJumps(SnakeId),
    /// The world holds [`Prop::MAX_COUNT`] walls with a prop, or as many marks.
    #[error("a world holds at most {} walls with a prop, and as many marks", Prop::MAX_COUNT)]
    TooManyProps,
    /// The cell has no mark.
    #[error("there is no mark at {0}")]
    NoMark(Position),
    /// The seat has no snake.
    #[error("seat {0} is vacant")]
    Vacant(SnakeId),
    /// The edit is for a vacant seat.
    #[error("seat {0} has a snake; remove that first")]
    Occupied(SnakeId),
}
