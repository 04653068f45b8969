//! The bot that fills the field.

mod forager;

use self::forager::Forager;
use super::{budget::Budget, contract::Bot, hunter::Hunter};
use crate::{Direction, SnakeId, World};

pub(super) struct Solver {
    forager: Forager,
    hunter: Hunter,
}

impl Solver {
    pub(super) fn new(seed: u64) -> Self {
        Self { forager: Forager::new(seed), hunter: Hunter::new(seed) }
    }
}

impl Bot for Solver {
    fn choose(&mut self, world: &World, snake: SnakeId, budget: &mut Budget) -> Direction {
        if world.living().count() > 1 || world.rules().health().is_some() {
            return self.hunter.choose(world, snake, budget);
        }
        self.forager.choose(world, snake, budget)
    }
}
