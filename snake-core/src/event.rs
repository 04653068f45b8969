//! What a tick, and the edits around it, did.

use crate::death::Death;
use crate::edit::Edit;
use crate::geometry::{Direction, Position};
use crate::item::Item;
use crate::rules::FoodId;
use crate::snake_id::SnakeId;

/// One thing that the last tick or an edit since did; see [`World::events`](crate::World::events).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case", deny_unknown_fields)
)]
pub enum Event {
    /// A snake moved and lives.
    #[non_exhaustive]
    Moved {
        /// The snake.
        snake: SnakeId,
        /// Where its head was.
        from: Position,
        /// Where its head is. Past a wrapped edge or a portal, that is not next to `from`.
        to: Position,
        /// The way that it went.
        heading: Direction,
        /// The cell that its tail left, unless the tail stayed put.
        vacated: Option<Position>,
    },
    /// A snake ate, even if it died on the same move.
    #[non_exhaustive]
    Ate {
        /// The snake.
        snake: SnakeId,
        /// Where the food was.
        at: Position,
        /// What it was.
        kind: FoodId,
        /// Its own values, if it is an item.
        item: Option<Item>,
    },
    /// A snake died and left the field.
    #[non_exhaustive]
    Died {
        /// The snake.
        snake: SnakeId,
        /// How it died.
        death: Death,
    },
    /// All food that was left went away, as it does under constrictor rules.
    FoodCleared,
    /// Food appeared.
    #[non_exhaustive]
    Spawned {
        /// Where it is.
        at: Position,
        /// What it is.
        kind: FoodId,
        /// Its own values, if it is an item.
        item: Option<Item>,
    },
    /// One side of the safe area moved in by a cell.
    #[non_exhaustive]
    AreaShrank {
        /// That side: `Up` is the top.
        side: Direction,
    },
    /// A snake won the game.
    #[non_exhaustive]
    Won {
        /// The winner.
        snake: SnakeId,
    },
    /// An edit was applied. Any `Spawned`, `Vanished` or `Died` that it caused comes next.
    #[non_exhaustive]
    Edited {
        /// The edit.
        edit: Edit,
    },
    /// Food went away uneaten: its time ran out, an edit took it, or a wall shut it off.
    #[non_exhaustive]
    Vanished {
        /// Where it was.
        at: Position,
        /// What it was.
        kind: FoodId,
        /// Its own values, if it was an item.
        item: Option<Item>,
    },
    /// A meal with a negative growth took segments off a snake's tail.
    #[non_exhaustive]
    Shortened {
        /// The snake.
        snake: SnakeId,
        /// The segments that it lost, stacked ones first.
        by: u32,
    },
    /// The events up to here came from edits that twists made before the tick, and the tick itself
    /// follows unless they ended the game. It is absent if there were no such edits.
    Prepared,
}
