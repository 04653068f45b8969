use super::pathfinder::{Goal, Walker, towards_food};
use super::{budget::Budget, contract::Bot, rng::BotRng};
use crate::{Direction, SnakeId, World};

/// The shortest way to food, with no thought for what comes after.
#[derive(Clone)]
pub(super) struct Greedy {
    rng: BotRng,
    walker: Walker,
}

impl Greedy {
    pub(super) fn new(seed: u64) -> Self {
        Self { rng: BotRng::new(seed), walker: Walker::default() }
    }
}

impl Bot for Greedy {
    fn choose(&mut self, world: &World, snake: SnakeId, budget: &mut Budget) -> Direction {
        let moves = self.rng.moves(world, snake);
        let route = self.walker.route(world, snake, moves.clone(), Goal::Food, budget);
        route
            .ok()
            .and_then(|mut route| route.pop())
            .unwrap_or_else(|| towards_food(world, snake, moves))
    }
}
