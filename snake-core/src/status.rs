//! How a game stands, and the gist of a tick.

use core::fmt;

use crate::snake_id::{MAX_SNAKES, SnakeId, SnakeSet};

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub enum Status {
    /// The game goes on.
    Running,
    /// This snake is the last alive, the longest on a full field, or the winner that an edit named.
    Won(SnakeId),
    /// The last snakes died together, or share a full field at equal length.
    Draw,
    /// Every snake is dead, in a game that has no last survivor to crown.
    AllDead,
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

    /// With what edits have changed since: the status, and who else died.
    pub(crate) const fn amended(self, status: Status, died: SnakeSet) -> Self {
        Self(self.0 & 0xFFFF | Self::new(status, SnakeSet::EMPTY, died).0)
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
