//! What there is to know of a game beside its replay.

use alloc::string::String;

use crate::app::recipe::description::Recipe;
use crate::app::recipe::seats::Seats;
use crate::app::ways::daily;
use crate::app::ways::matches::Tally;
use crate::{Snake, World};

/// Who has steered a game so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Hands {
    /// People alone, from the start. Only such a game sets a record.
    #[default]
    People,
    /// A bot alone, from the start.
    Bot,
    /// A person with help.
    Mixed,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Progress {
    /// It is built.
    pub(crate) recipe: Recipe,
    pub(crate) tally: Tally,
    /// The id of the record that is being raced.
    pub(crate) ghost: Option<String>,
    pub(crate) hands: Hands,
    /// The speed that the player has chosen, from 0, where the replay does not tell it.
    pub(crate) speed: Option<usize>,
    /// Whether a daily challenge was played after its day, before it had reached its target.
    pub(crate) is_late: bool,
}

impl Progress {
    /// The score that counts: that of the best person.
    pub(crate) fn score(&self, world: &World) -> u32 {
        people(&self.recipe.seats(), world).map(|snake| snake.score()).max().unwrap_or(0)
    }

    /// Whether it is a daily challenge that has reached its target on its day.
    pub(crate) fn keeps_streak(&self, world: &World) -> bool {
        let is_reached = |date| self.score(world) >= daily::target(date);
        self.hands == Hands::People && !self.is_late && self.recipe.daily().is_some_and(is_reached)
    }
}

/// The snakes of `world` that people steer.
pub(crate) fn people<'world>(
    seats: &Seats,
    world: &'world World,
) -> impl Iterator<Item = Snake<'world>> {
    let present = seats.people().filter(|snake| snake.index() < world.snake_count());
    present.map(|snake| world.snake(snake))
}
