//! Play where there is nothing to eat, so that only space counts.

use alloc::{collections::BTreeSet, vec::Vec};

use crate::bot::budget::Budget;
use crate::{Direction, Position, SnakeId, World};

/// More room than this is as good as any.
const PLENTY: usize = 1000;
const PRICE_OF_A_CELL: u32 = 2;

/// Whether the snake grows with no food in sight, as a twist can make it. A search of the world
/// would count on its tail moving.
pub(in crate::bot) fn only_space_counts(world: &World, snake: SnakeId) -> bool {
    let is_barren = !world.is_spawning() && world.food_count() == 0;
    is_barren && world.snake(snake).stacked() > 0 && !world.rules().is_constrictor()
}

/// Keeps those of `moves` that leave the most free cells within reach, with the ones that hug a
/// wall or a body first, since they waste the least.
pub(super) fn keep_roomiest(
    world: &World,
    snake: SnakeId,
    moves: &mut Vec<Direction>,
    budget: &mut Budget,
) {
    let most = PLENTY.min((budget.positions() / (4 * PRICE_OF_A_CELL)) as usize);
    let target = |to| world.neighbor(world.snake(snake).head(), to);
    let rooms = Direction::ALL
        .map(|to| target(to).filter(|_| moves.contains(&to)).map_or(0, |at| room(world, at, most)));
    _ = budget.spend(rooms.iter().sum::<usize>() as u32 * PRICE_OF_A_CELL);
    moves.retain(|&to| Some(&rooms[to as usize]) == rooms.iter().max());
    moves.sort_by_key(|&to| target(to).map(|at| free_neighbors(world, at).count()));
}

fn free_neighbors(world: &World, from: Position) -> impl Iterator<Item = Position> {
    let neighbors = Direction::ALL.into_iter().filter_map(move |to| world.neighbor(from, to));
    neighbors.filter(|&at| world.is_free(at))
}

/// The largest of the pieces into which a head on `start` parts the free cells, up to `most`.
fn room(world: &World, start: Position, most: usize) -> usize {
    let mut seen = BTreeSet::from([start]);
    let mut piece = |first: Position| {
        let (before, mut frontier) =
            (seen.len(), Vec::from_iter(seen.insert(first).then_some(first)));
        while let Some(at) = frontier.pop().filter(|_| seen.len() - before < most) {
            frontier.extend(free_neighbors(world, at).filter(|&next| seen.insert(next)));
        }
        (seen.len() - before).min(most)
    };
    free_neighbors(world, start).map(&mut piece).max().unwrap_or(0)
}
