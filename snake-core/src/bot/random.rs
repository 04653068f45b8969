use super::{budget::Budget, contract::Bot, rng::BotRng};
use crate::{Direction, SnakeId, World};

/// Any safe move.
#[derive(Clone)]
pub(super) struct Random(BotRng);

impl Random {
    pub(super) fn new(seed: u64) -> Self {
        Self(BotRng::new(seed))
    }
}

impl Bot for Random {
    fn choose(&mut self, world: &World, snake: SnakeId, _: &mut Budget) -> Direction {
        self.0.any_move(world, snake)
    }
}
