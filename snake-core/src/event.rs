//! What a tick did, and how a game stands.

use core::fmt;

use crate::geometry::{Direction, Position};
use crate::rules::FoodId;
use crate::snake_id::{MAX_SNAKES, SnakeId, SnakeSet};

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Status {
    /// The game goes on.
    Running,
    /// This snake is the last alive, or the longest on a full field.
    Won(SnakeId),
    /// The last snakes died together, or share a full field at equal length.
    Draw,
    /// Every snake is dead, in a game that has no last survivor to crown.
    AllDead,
}

/// What killed a snake. It prints as a few English words, such as `hit a wall`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub enum Cause {
    /// It hit the edge or an inner wall.
    Wall,
    /// It bit itself.
    #[cfg_attr(feature = "serde", serde(rename = "self"))]
    OwnBody,
    /// It ran into another snake's body.
    OtherBody,
    /// It met another snake's head.
    HeadOn,
    /// Hunger took the last of its health.
    Starvation,
    /// A hazard took the last of its health.
    Hazard,
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Wall => "hit a wall",
            Self::OwnBody => "bit itself",
            Self::OtherBody => "ran into another snake",
            Self::HeadOn => "met another snake head on",
            Self::Starvation => "starved",
            Self::Hazard => "died in a hazard",
        })
    }
}

/// How, where and by whom a snake died.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Death {
    pub(crate) cause: Cause,
    pub(crate) cell: Position,
    pub(crate) by: Option<SnakeId>,
}

impl Death {
    /// What killed the snake.
    pub const fn cause(self) -> Cause {
        self.cause
    }

    /// The cell that the head moved into. After a crash into the edge it lies off the field.
    pub const fn cell(self) -> Position {
        self.cell
    }

    /// The snake that is credited: the owner of the body that was hit, which may be the dead
    /// snake itself, or the longest rival in a head-on.
    pub const fn by(self) -> Option<SnakeId> {
        self.by
    }
}

/// One thing that the last tick did; see [`World::events`](crate::World::events).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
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
}

/// The gist of a tick, as [`World::step`](crate::World::step) returns it.
// One word, so that it stays in a register: who ate, who died, the status, and any winner.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Outcome(u32);

impl Outcome {
    #[inline]
    pub(crate) const fn new(status: Status, ate: SnakeSet, died: SnakeSet) -> Self {
        let (kind, winner) = match status {
            Status::Running => (0, 0),
            Status::Won(winner) => (1, winner.index() as u8),
            Status::Draw => (2, 0),
            Status::AllDead => (3, 0),
        };
        Self(u32::from_le_bytes([ate.bits(), died.bits(), kind, winner]))
    }

    #[inline]
    pub(crate) const fn uneventful(status: Status) -> Self {
        Self::new(status, SnakeSet::EMPTY, SnakeSet::EMPTY)
    }

    #[inline]
    pub(crate) fn is_uneventful(self) -> bool {
        self == Self::uneventful(Status::Running)
    }

    /// How the game stands after the tick.
    #[inline]
    pub const fn status(self) -> Status {
        match self.0.to_le_bytes() {
            [_, _, 0, _] => Status::Running,
            [_, _, 1, winner] => Status::Won(SnakeId::wrapping(winner as usize)),
            [_, _, 2, _] => Status::Draw,
            _ => Status::AllDead,
        }
    }

    /// Whether the game has ended.
    #[inline]
    pub const fn is_over(self) -> bool {
        !matches!(self.status(), Status::Running)
    }

    /// Whether `snake` ate on this tick.
    #[inline]
    pub const fn ate(self, snake: SnakeId) -> bool {
        self.0 >> snake.index() & 1 == 1
    }

    /// Whether `snake` died on this tick.
    #[inline]
    pub const fn died(self, snake: SnakeId) -> bool {
        self.0 >> (MAX_SNAKES + snake.index()) & 1 == 1
    }
}

impl fmt::Debug for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let those = |test: fn(Self, SnakeId) -> bool| {
            fmt::from_fn(move |f| {
                f.debug_list()
                    .entries(SnakeSet::first(MAX_SNAKES).filter(|&id| test(*self, id)))
                    .finish()
            })
        };
        f.debug_struct("Outcome")
            .field("status", &self.status())
            .field("ate", &those(Self::ate))
            .field("died", &those(Self::died))
            .finish()
    }
}
