//! The bot that fills the field.
//!
//! `streets` proves that it does, and `planner` makes it quick. Under other rules of growth, or
//! after taking over in mid-game, it looks for a way back onto the streets, and usually finds one.
//!
//! It reads a snake that is new to it once, in time proportional to its length. That is the only
//! cost that the budget does not bound.

mod driver;
mod planner;
mod streets;
mod trail;

use self::driver::Driver;
use super::{
    budget::Budget,
    contract::Bot,
    hunter::{Hunter, only_space_counts},
};
use crate::{Direction, SnakeId, World};

/// Keeps to one-way streets where the field has them, and plays as the hunter elsewhere.
#[derive(Clone)]
pub(super) struct Solver {
    /// The rules and walls that `driver` was chosen for.
    field_key: Option<u64>,
    /// `None` on a field with walls or portals.
    driver: Option<Driver>,
    hunter: Hunter,
}

impl Solver {
    pub(super) fn new(seed: u64) -> Self {
        Self { field_key: None, driver: None, hunter: Hunter::new(seed) }
    }
}

impl Bot for Solver {
    fn choose(&mut self, world: &World, snake: SnakeId, budget: &mut Budget) -> Direction {
        let rules = world.rules();
        if world.is_over() || !world.snake(snake).is_alive() {
            return world.snake(snake).heading();
        }
        if world.living().count() > 1
            || rules.health().is_some()
            || rules.is_constrictor()
            || world.items().next().is_some()
            || world.open_jumps() > 0
            || only_space_counts(world, snake)
        {
            return self.hunter.choose(world, snake, budget);
        }
        if self.field_key.replace(world.field_key()) != Some(world.field_key()) {
            self.driver = is_open(world).then(|| Driver::new(world.snake(snake), rules));
        }
        let on_streets =
            self.driver.as_mut().and_then(|driver| driver.choose(world, snake, budget));
        on_streets.unwrap_or_else(|| self.hunter.choose(world, snake, budget))
    }
}

fn is_open(world: &World) -> bool {
    let rules = world.rules();
    !world.has_changed_walls() && rules.walls().next().is_none() && rules.portals().len() == 0
}
