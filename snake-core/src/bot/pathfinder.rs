//! Shortest routes among bodies that move on.

use alloc::{collections::BinaryHeap, vec, vec::Vec};
use core::cmp::Reverse;

use super::budget::Budget;
use super::field_cache::{
    FieldCache, Index, index_of, is_appetising, is_poisoned, nearest_food, position_of,
};
use crate::{Direction, Position, SnakeId, World};

/// On larger fields a search heads for the food that looks nearest, and does not try all.
const MOST_CELLS_UNGUIDED: u32 = 2048;

/// What a search looks for, and where it may go.
pub(super) trait Quest {
    /// The price in positions of one cell's trip through the queue.
    const PRICE: u32;

    /// The moves from `cell` that may be made as move number `time`, and where they lead.
    fn steps(&mut self, cell: Index, time: u32) -> [Option<(Direction, Index)>; 4];

    fn is_goal(&self, cell: Index) -> bool;

    /// A guess at the moves from `cell` to a goal.
    fn estimate(&self, cell: Index) -> u32;
}

/// Why a search failed.
#[derive(Clone)]
pub(super) enum NoRoute {
    /// No goal lies in the `room` cells that can be reached.
    ShutIn {
        room: usize,
    },
    TooCostly,
}

#[derive(Clone)]
struct Visit {
    cell: Index,
    parent: u32,
    time: u32,
    entered: Direction,
}

/// A* that enters each cell once, so that no route crosses itself.
#[derive(Clone, Default)]
pub(super) struct Pathfinder {
    is_seen: Vec<bool>,
    visits: Vec<Visit>,
    queue: BinaryHeap<Reverse<(u32, u32, u32)>>,
}

impl Pathfinder {
    /// The moves from `start` to a goal, last first, on a field of `cells` cells.
    pub(super) fn search<Q: Quest>(
        &mut self,
        cells: u32,
        start: Index,
        quest: &mut Q,
        budget: &mut Budget,
    ) -> Result<Vec<Direction>, NoRoute> {
        if self.is_seen.len() == cells as usize {
            self.visits.iter().for_each(|visit| self.is_seen[visit.cell as usize] = false);
        } else {
            self.is_seen = vec![false; cells as usize];
        }
        self.visits.clear();
        self.visits.push(Visit { cell: start, parent: 0, time: 0, entered: Direction::Up });
        self.queue.clear();
        self.queue.push(Reverse((0, 0, 0)));
        while let Some(Reverse((_, _, parent))) = self.queue.pop() {
            let Visit { cell, time, .. } = self.visits[parent as usize];
            for (entered, cell) in quest.steps(cell, time + 1).into_iter().flatten() {
                if core::mem::replace(&mut self.is_seen[cell as usize], true) {
                    continue;
                }
                let number = self.visits.len() as u32;
                self.visits.push(Visit { cell, parent, time: time + 1, entered });
                if quest.is_goal(cell) {
                    return Ok(self.route_to(number));
                }
                if !budget.spend(Q::PRICE) {
                    return Err(NoRoute::TooCostly);
                }
                let rest = quest.estimate(cell);
                self.queue.push(Reverse((time + 1 + rest, rest, number)));
            }
        }
        Err(NoRoute::ShutIn { room: self.visits.len() - 1 })
    }

    fn route_to(&self, mut number: u32) -> Vec<Direction> {
        let mut route = Vec::new();
        while number != 0 {
            route.push(self.visits[number as usize].entered);
            number = self.visits[number as usize].parent;
        }
        route
    }
}

/// Where a walk over the open field ends.
#[derive(Clone, Copy)]
pub(super) enum Goal {
    Food,
    /// A cell that a body has left by then, which shows that the snake is not shut in.
    Trail,
    Cell(Position),
}

/// Routes for a snake that may go anywhere.
#[derive(Clone, Default)]
pub(super) struct Walker {
    field: FieldCache,
    pathfinder: Pathfinder,
    /// Whether routes may lead over harmful items.
    pub(super) bears_harm: bool,
}

impl Walker {
    /// The shortest route to `goal` that starts with one of `first_moves`, last move first. Of
    /// equal routes, the one with the earlier first move.
    pub(super) fn route(
        &mut self,
        world: &World,
        snake: SnakeId,
        first_moves: impl Iterator<Item = Direction>,
        goal: Goal,
        budget: &mut Budget,
    ) -> Result<Vec<Direction>, NoRoute> {
        let (size, snake) = (world.rules().size(), world.snake(snake));
        let aim = match goal {
            Goal::Food => nearest_food(world, snake.head()).ok_or(NoRoute::ShutIn { room: 0 })?,
            Goal::Trail => snake.tail(),
            Goal::Cell(at) => at,
        };
        if !self.field.survey(world, budget) {
            return Err(NoRoute::TooCostly);
        }
        let mut first = [None; 4];
        first.iter_mut().zip(first_moves).for_each(|(slot, to)| *slot = Some(to));
        let mut walk = Walk {
            world,
            field: &mut self.field,
            first,
            goal,
            aim,
            shuns_items: !self.bears_harm && world.items().next().is_some(),
        };
        self.pathfinder.search(size.cell_count(), index_of(size, snake.head()), &mut walk, budget)
    }
}

struct Walk<'a> {
    world: &'a World,
    field: &'a mut FieldCache,
    first: [Option<Direction>; 4],
    goal: Goal,
    aim: Position,
    shuns_items: bool,
}

impl Quest for Walk<'_> {
    const PRICE: u32 = 8;

    fn steps(&mut self, cell: Index, time: u32) -> [Option<(Direction, Index)>; 4] {
        let neighbors = self.field.neighbors(self.world, cell);
        let moves = if time == 1 { self.first } else { Direction::ALL.map(Some) };
        let is_poisoned = |cell| {
            self.shuns_items
                && is_poisoned(self.world, position_of(self.world.rules().size(), cell))
        };
        moves.map(|to| {
            let next = neighbors[to? as usize];
            (next != cell && self.field.life(next) <= time && !is_poisoned(next))
                .then_some((to?, next))
        })
    }

    fn is_goal(&self, cell: Index) -> bool {
        match self.goal {
            Goal::Food => {
                let at = position_of(self.world.rules().size(), cell);
                let is_prize =
                    self.world.item_at(self.aim).is_some_and(|item| item.ticks_left().is_some());
                if is_prize { at == self.aim } else { is_appetising(self.world, at) }
            }
            Goal::Trail => self.field.life(cell) > 0,
            Goal::Cell(at) => position_of(self.world.rules().size(), cell) == at,
        }
    }

    fn estimate(&self, cell: Index) -> u32 {
        let (rules, size) = (self.world.rules(), self.world.rules().size());
        if size.cell_count() <= MOST_CELLS_UNGUIDED {
            return 0;
        }
        rules.distance(position_of(size, cell), self.aim)
    }
}

/// Of `moves`, the first that ends closest to the nearest food as the crow flies. It needs no
/// search, so it is what bots play without a budget.
pub(super) fn towards_food(
    world: &World,
    snake: SnakeId,
    moves: impl Iterator<Item = Direction>,
) -> Direction {
    let (rules, snake) = (world.rules(), world.snake(snake));
    let food = nearest_food(world, snake.head());
    let gap = |&to: &Direction| Some(rules.distance(world.neighbor(snake.head(), to)?, food?));
    moves.min_by_key(gap).unwrap_or(snake.heading())
}
