use super::pathfinder::{Goal, Walker, towards_food};
use super::{budget::Budget, contract::Bot, dice::Dice};
use crate::{Direction, SnakeId, World};

/// The shortest way to food, with no thought for what comes after.
pub(super) struct Greedy {
    dice: Dice,
    walker: Walker,
}

impl Greedy {
    pub(super) fn new(seed: u64) -> Self {
        Self { dice: Dice::new(seed), walker: Walker::default() }
    }
}

impl Bot for Greedy {
    fn choose(&mut self, world: &World, snake: SnakeId, budget: &mut Budget) -> Direction {
        let moves = self.dice.moves(world, snake);
        let route = self.walker.route(world, snake, moves.clone(), Goal::Food, budget);
        route
            .ok()
            .and_then(|mut route| route.pop())
            .unwrap_or_else(|| towards_food(world, snake, moves))
    }
}
