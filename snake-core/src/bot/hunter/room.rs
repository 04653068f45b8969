//! Play where there is nothing to eat, so that only space counts.

use alloc::vec::Vec;

use crate::bot::budget::Budget;
use crate::search::{CellSet, CellSets, Flood};
use crate::{Direction, Position, SnakeId, World};

/// More room than this is as good as any.
const PLENTY: usize = 1000;
const PRICE_OF_A_CELL: u32 = 2;
/// The cells of a large field that one position pays for reading.
const CELLS_READ: u32 = 16;

/// Whether the snake grows with no food in sight, as a twist can make it. A search of the world
/// would count on its tail moving.
pub(in crate::bot) fn only_space_counts(world: &World, snake: SnakeId) -> bool {
    let is_barren = !world.is_spawning() && world.food_count() == 0;
    is_barren && world.snake(snake).stacked() > 0 && !world.rules().is_constrictor()
}

#[derive(Clone)]
pub(super) struct Surveyor {
    flood: Flood,
    sets: CellSets,
    left: CellSet,
}

impl Surveyor {
    pub(super) fn new(world: &World) -> Self {
        let left = CellSet::new(world.rules().size());
        Self { flood: Flood::new(world), sets: CellSets::new(world), left }
    }

    /// Keeps those of `moves` that leave the most free cells within reach, with the ones that hug a
    /// wall or a body first, since they waste the least.
    pub(super) fn keep_roomiest(
        &mut self,
        world: &World,
        snake: SnakeId,
        moves: &mut Vec<Direction>,
        budget: &mut Budget,
    ) {
        let target = |to| world.neighbor(world.snake(snake).head(), to);
        if budget
            .spend(world.rules().size().cell_count().saturating_sub(PLENTY as u32) / CELLS_READ)
        {
            let most = PLENTY.min((budget.positions() / (4 * PRICE_OF_A_CELL)) as usize);
            self.sets.update(world);
            self.flood.set_limit(most);
            let rooms = Direction::ALL.map(|to| {
                target(to)
                    .filter(|_| moves.contains(&to))
                    .map_or(0, |at| self.room(world, at).min(most))
            });
            _ = budget.spend(rooms.iter().sum::<usize>() as u32 * PRICE_OF_A_CELL);
            moves.retain(|&to| Some(&rooms[to as usize]) == rooms.iter().max());
        }
        moves.sort_by_key(|&to| target(to).map(|at| free_neighbors(world, at).count()));
    }

    /// The largest of the pieces into which a head on `start` parts the free cells.
    fn room(&mut self, world: &World, start: Position) -> usize {
        self.left.clone_from(self.sets.open());
        self.left.remove(start);
        let piece = |first| {
            let is_new = self.left.contains(first);
            is_new.then(|| {
                let piece = self.flood.fill(world, first, &self.left);
                self.left -= piece;
                piece.len()
            })
        };
        free_neighbors(world, start).filter_map(piece).max().unwrap_or(0)
    }
}

fn free_neighbors(world: &World, from: Position) -> impl Iterator<Item = Position> {
    let neighbors = Direction::ALL.into_iter().filter_map(move |to| world.neighbor(from, to));
    neighbors.filter(|&at| world.is_free(at))
}
