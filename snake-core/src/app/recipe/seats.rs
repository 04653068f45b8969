//! Who steers each snake.

use alloc::vec::Vec;
use core::time::Duration;

use crate::SnakeId;

/// Who steers a snake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Seat {
    /// A person here. The first two have a set of keys each, and
    /// [`App::steer`](crate::app::App::steer) serves any number.
    Person,
    /// A bot, as strong as the difficulty says.
    Bot,
    /// Someone whose moves arrive through [`App::answer`](crate::app::App::answer). Such a game
    /// cannot go on without them, so it is neither saved nor ranked.
    Outside {
        /// How long a tick that is due waits for their move.
        patience: Duration,
        /// What their snake does if that is not enough.
        when_late: Late,
    },
}

/// What the snake of an outside [`Seat`] does on a tick for which no move has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Late {
    /// It goes straight on.
    GoesStraight,
    /// It stands still.
    Stands,
}

/// One of the people here, counted from 0 in the order of their snakes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Person(pub usize);

/// A [`Seat`] for each snake, in the order of their ids.
///
/// ```
/// use snake_core::SnakeId;
/// use snake_core::app::{Seat, Seats};
///
/// let seats = Seats::from_iter([Seat::Bot, Seat::Person]);
/// assert!(seats.people().eq([SnakeId::SECOND]));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seats(Vec<Seat>);

impl Seats {
    /// This many people, and then this many bots.
    pub(crate) fn people_first(people: usize, bots: usize) -> Self {
        // Enough to be refused as too many, whatever number was asked for.
        let repeat = |seat, count: usize| core::iter::repeat_n(seat, count.min(u8::MAX.into()));
        repeat(Seat::Person, people).chain(repeat(Seat::Bot, bots)).collect()
    }

    /// Each snake with its seat.
    pub fn iter(&self) -> impl Iterator<Item = (SnakeId, Seat)> + Clone {
        SnakeId::all().zip(self.0.iter().copied())
    }

    /// The snakes that people here steer.
    pub fn people(&self) -> impl Iterator<Item = SnakeId> + Clone {
        self.iter().filter(|&(_, seat)| seat == Seat::Person).map(|(snake, _)| snake)
    }

    pub(crate) fn count(&self) -> usize {
        self.0.len()
    }

    /// The person, if there is exactly one.
    pub(crate) fn lone_person(&self) -> Option<SnakeId> {
        self.people().next().filter(|_| self.people().count() == 1)
    }

    /// The snake that `snake` plays for. One that a twist has added plays for the first.
    pub(crate) fn owner(&self, snake: SnakeId) -> SnakeId {
        if snake.index() < self.count() { snake } else { SnakeId::FIRST }
    }

    /// Whether `snake` plays for a person here.
    pub(crate) fn is_person(&self, snake: SnakeId) -> bool {
        self.0.get(self.owner(snake).index()) == Some(&Seat::Person)
    }

    /// The place of `snake` among the people, or else among the others, from 0.
    pub(crate) fn number(&self, snake: SnakeId) -> usize {
        let is_alike = |other| self.is_person(other) == self.is_person(snake);
        self.iter().filter(|&(other, _)| other < snake && is_alike(other)).count()
    }

    pub(crate) fn has_outsider(&self) -> bool {
        self.0.iter().any(|seat| matches!(seat, Seat::Outside { .. }))
    }
}

impl FromIterator<Seat> for Seats {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        Self(seats.into_iter().collect())
    }
}
