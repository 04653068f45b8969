//! How long a lone snake has gone without a meal. The longer, the more it risks, so that no game
//! goes round in circles for ever.

use super::field_cache::wholesome_food;
use crate::{Event, Item, SnakeId, World};

/// The times that a snake may follow its tail round before it stops minding what comes after a meal.
const LAPS: u64 = 8;

/// What a snake will put up with to eat. Each includes those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Risk {
    None,
    /// Harmful items, if they bar the way to food or back.
    Harm,
    /// A meal that it may not survive.
    Death,
    /// Random moves, which end in a meal or in death.
    Anything,
}

#[derive(Clone, Default)]
pub(super) struct Patience {
    /// The first and the last tick of the wait.
    wait: Option<(u64, u64)>,
}

impl Patience {
    /// Ask on every tick: one that is left out starts the wait anew.
    pub(super) fn risk(&mut self, world: &World, snake: SnakeId) -> Risk {
        let tick = world.tick();
        let is_news = |event| match event {
            Event::Ate { item, .. } => !item.is_some_and(Item::is_harmful),
            Event::Died { .. } => true,
            _ => false,
        };
        let goes_on = |&(_, last): &(u64, u64)| {
            matches!(tick.checked_sub(last), Some(0 | 1)) && !world.events().any(is_news)
        };
        let first = self.wait.filter(goes_on).map_or(tick, |(first, _)| first);
        self.wait = Some((first, tick));

        let (size, length) = (world.rules().size(), u64::from(world.snake(snake).length()));
        let crossing = u64::from(size.width()) + u64::from(size.height());
        let patience = u64::from(size.cell_count()) + LAPS * length;
        match tick - first {
            waited if waited <= crossing + length => Risk::None,
            // With nothing to eat, there is nothing to risk anything for.
            _ if wholesome_food(world).next().is_none() => {
                self.wait = None;
                Risk::None
            }
            waited if waited <= patience => Risk::Harm,
            waited if waited <= 2 * patience => Risk::Death,
            _ => Risk::Anything,
        }
    }
}
