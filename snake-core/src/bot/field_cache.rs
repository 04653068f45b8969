//! What the searches need to know of a field, looked up by cell number.

use alloc::{vec, vec::Vec};

use super::budget::Budget;
use crate::{Cell, Direction, Item, Position, Size, SnakeId, World};

/// A cell's place in reading order.
pub(super) type Index = u32;

/// The most items of food that a bot weighs against each other on one move.
const MOST_FOOD: usize = 4096;

pub(super) fn index_of(size: Size, at: Position) -> Index {
    at.y as u32 * u32::from(size.width()) + at.x as u32
}

pub(super) fn position_of(size: Size, index: Index) -> Position {
    let width = u32::from(size.width());
    Position::new((index % width) as i32, (index / width) as i32)
}

/// Whether a cell holds food that is worth eating.
pub(super) fn is_appetising(world: &World, at: Position) -> bool {
    matches!(world.cell(at), Cell::Food(_)) && !is_poisoned(world, at)
}

pub(super) fn is_poisoned(world: &World, at: Position) -> bool {
    world.item_at(at).is_some_and(Item::is_harmful)
}

/// The nearest item that pays and will last until the snake is there, or else the nearest food.
pub(super) fn nearest_food(world: &World, from: Position) -> Option<Position> {
    let gap = |at: Position| world.rules().distance(from, at);
    let is_prize = |&(at, item): &(Position, Item)| {
        !item.is_harmful() && item.ticks_left().is_some_and(|left| left >= gap(at))
    };
    let prize = world.items().filter(is_prize).map(|(at, _)| at).min_by_key(|&at| gap(at));
    prize.or_else(|| wholesome_food(world).min_by_key(|&at| gap(at)))
}

pub(super) fn wholesome_food(world: &World) -> impl Iterator<Item = Position> {
    world.food().take(MOST_FOOD).map(|(at, _)| at).filter(|&at| !is_poisoned(world, at))
}

/// The price in positions of copying a world.
pub(super) fn copy_price(world: &World) -> u32 {
    8 + world.rules().size().cell_count() / 128
}

/// Neighbours, and how long bodies stay. Its tables start as untouched zeroes and fill as they
/// are asked, so a large field costs no more than the part of it that a search sees.
#[derive(Clone, Default)]
pub(super) struct FieldCache {
    field_key: Option<u64>,
    neighbors: Vec<[Index; 4]>,
    lives: Vec<u32>,
    covered: Vec<Index>,
}

impl FieldCache {
    /// Notes when each body leaves each cell, unless that costs too much.
    #[must_use]
    pub(super) fn survey(&mut self, world: &World, budget: &mut Budget) -> bool {
        let (rules, size) = (world.rules(), world.rules().size());
        let covered = |id: SnakeId| world.snake(id).cells().len() as u32;
        if !budget.spend(world.living().map(covered).sum()) {
            return false;
        }
        if self.field_key != Some(world.field_key()) {
            let cells = size.cell_count() as usize;
            *self = Self {
                field_key: Some(world.field_key()),
                neighbors: vec![[0; 4]; cells],
                lives: vec![0; cells],
                covered: Vec::new(),
            };
        }
        self.covered.drain(..).for_each(|cell| self.lives[cell as usize] = 0);
        for snake in world.living().map(|id| world.snake(id)) {
            for (at, life) in snake.cells().zip((1..=snake.length()).rev()) {
                let cell = index_of(size, at);
                self.lives[cell as usize] = if rules.is_constrictor() { u32::MAX } else { life };
                self.covered.push(cell);
            }
        }
        true
    }

    /// The first move from now that may end on `cell`, if nobody eats: 0 if it is free.
    #[inline]
    pub(super) fn life(&self, cell: Index) -> u32 {
        self.lives[cell as usize]
    }

    /// Where each of [`Direction::ALL`] leads from `cell`. A wall leads back to `cell`.
    #[inline]
    pub(super) fn neighbors(&mut self, world: &World, cell: Index) -> [Index; 4] {
        let known = &mut self.neighbors[cell as usize];
        if *known == [0; 4] {
            let size = world.rules().size();
            let from = position_of(size, cell);
            *known = Direction::ALL
                .map(|to| world.neighbor(from, to).map_or(cell, |at| index_of(size, at)));
        }
        *known
    }
}
