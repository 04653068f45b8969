//! Which move to try first. The sooner the best one comes, the more of a search is cut off.

use alloc::vec::Vec;

use crate::{Direction, Directions, SnakeId, World};

/// Cells of a larger field share their entries.
const CELLS: usize = 256;
const SNAKES: usize = 4;

/// One snake's moves, the most promising first.
#[derive(Clone, Copy, Default)]
pub(crate) struct Turns {
    /// Two bits each.
    places: u8,
    len: u8,
}

impl Turns {
    #[inline]
    pub(crate) fn len(self) -> usize {
        self.len.into()
    }

    /// Past the last, it is the first again.
    #[inline]
    pub(crate) fn get(self, place: usize) -> Direction {
        let place = if place < self.len() { place } else { 0 };
        Direction::ALL[usize::from(self.places >> (2 * place) & 3)]
    }
}

#[derive(Clone, Default)]
pub(crate) struct MoveOrder {
    /// How well each move from each cell has done so far, for each snake.
    merits: Vec<[u32; 4]>,
    /// Whether to swap the second and third choices. Threads that differ in this share the work.
    pub(crate) is_swapped: bool,
}

impl MoveOrder {
    /// Forgets the last search.
    pub(crate) fn reset(&mut self) {
        self.merits.clear();
        self.merits.resize(SNAKES * CELLS, [0; 4]);
    }

    #[inline]
    pub(crate) fn turns(
        &self,
        world: &World,
        snake: SnakeId,
        moves: Directions,
        first: Option<Direction>,
    ) -> Turns {
        let merits = self.merits[entry(world, snake)];
        let [a, b, c, d] = Direction::ALL.map(|to| {
            let merit = if first == Some(to) { u32::MAX } else { merits[to as usize] };
            if moves.contains(to) { (u64::from(merit) + 1) << 2 | to as u64 } else { 0 }
        });
        // A sorting network, since the order is a toss-up for a branch.
        let sorted = |one: u64, other: u64| (one.max(other), one.min(other));
        let ((a, b), (c, d)) = (sorted(a, b), sorted(c, d));
        let ((a, c), (b, d)) = (sorted(a, c), sorted(b, d));
        let (b, c) = sorted(b, c);
        let (b, c) = if self.is_swapped && c != 0 { (c, b) } else { (b, c) };
        let places = [d, c, b, a].into_iter().fold(0, |places, key| places << 2 | key as u8 & 3);
        Turns { places, len: moves.len() as u8 }
    }

    /// Notes that a move was the best of its position, in a search of this depth.
    #[inline]
    pub(crate) fn reward(&mut self, world: &World, snake: SnakeId, to: Direction, depth: u8) {
        let merits = &mut self.merits[entry(world, snake)];
        // Old results fade, since the best way on changes as the search moves elsewhere.
        merits.iter_mut().for_each(|merit| *merit -= *merit / 4);
        merits[to as usize] += 16 * u32::from(depth);
    }
}

#[inline]
fn entry(world: &World, snake: SnakeId) -> usize {
    let head = world.snake(snake).head();
    snake.index() % SNAKES * CELLS + (16 * head.y + head.x) as usize % CELLS
}
