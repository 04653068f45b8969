use super::{budget::Budget, contract::Bot, dice::Dice};
use crate::{Direction, SnakeId, World};

/// Any safe move.
pub(super) struct Random(Dice);

impl Random {
    pub(super) fn new(seed: u64) -> Self {
        Self(Dice::new(seed))
    }
}

impl Bot for Random {
    fn choose(&mut self, world: &World, snake: SnakeId, _: &mut Budget) -> Direction {
        self.0.moves(world, snake).next().unwrap_or(world.snake(snake).heading())
    }
}
