//! How far a snake, and those that a twist steers along with it, are from their food.

use alloc::vec::Vec;

use super::budget::Budget;
use super::field_cache::{index_of, nearest_food, wholesome_food};
use crate::{BySnake, Direction, Position, SnakeId, World};

const PRICE_OF_A_CELL: u32 = 4;
/// The food that counts besides that which looks nearest to each snake.
const MOST_FOOD: usize = 16;

/// Moves round the walls as far as a budget pays for them, and as the crow flies beyond that.
/// Bodies do not count.
#[derive(Clone, Default)]
pub(super) struct FoodGaps {
    aims: BySnake<Option<Position>>,
    /// For each cell one more than its moves to an aim, or 0 if that is not known.
    moves: Vec<u32>,
    /// The cells that are known, the nearest first, each with its index.
    known: Vec<(Position, usize)>,
}

impl FoodGaps {
    /// Spreads from the food until it meets a head. It spends at most half of `budget`.
    pub(super) fn measure(&mut self, world: &World, snake: SnakeId, budget: &mut Budget) {
        let (rules, kept) = (world.rules(), budget.positions() / 2);
        self.known.drain(..).for_each(|(_, index)| self.moves[index] = 0);
        self.moves.resize(rules.size().cell_count() as usize, 0);
        self.aims = BySnake::default();
        let team = world.living().filter(|&id| id == snake || id.index() >= rules.snake_count());
        for id in team.clone() {
            self.aims[id] = nearest_food(world, world.snake(id).head());
            self.aims[id].into_iter().for_each(|at| self.reach(world, at, 1));
        }
        // Among walls other food may be nearer, and a snake that changed its aim would go to and fro.
        wholesome_food(world).take(MOST_FOOD).for_each(|at| self.reach(world, at, 1));
        let mut next = 0;
        while let Some(&(from, index)) = self.known.get(next)
            && team.clone().all(|id| world.snake(id).head() != from)
            && budget.positions() > kept
            && budget.spend(PRICE_OF_A_CELL)
        {
            let around = Direction::ALL.into_iter().filter_map(|to| world.neighbor(from, to));
            around.for_each(|at| self.reach(world, at, self.moves[index] + 1));
            next += 1;
        }
    }

    /// The gap of whichever snake is nearest to food, in a world that follows the measured one.
    pub(super) fn least(&self, world: &World) -> u32 {
        let farthest = self.known.last().map_or(0, |&(_, index)| self.moves[index]);
        let gap = |id| {
            let (head, aim) = (world.snake(id).head(), self.aims[id]?);
            Some(match self.moves[index_of(world.rules().size(), head) as usize] {
                0 => farthest + world.rules().distance(head, aim),
                moves => moves,
            })
        };
        world.living().filter_map(gap).min().unwrap_or(0)
    }

    fn reach(&mut self, world: &World, at: Position, moves: u32) {
        let index = index_of(world.rules().size(), at) as usize;
        if self.moves[index] == 0 {
            self.moves[index] = moves;
            self.known.push((at, index));
        }
    }
}
