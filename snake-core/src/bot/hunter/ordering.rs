//! Which move to try first. The sooner the best one comes, the more of a search is cut off.

use alloc::vec::Vec;

use crate::bot::Budget;
use crate::{Direction, Directions, Input, SnakeId, World};

/// About the positions that a search spends for each one that it keeps a hint on.
const POSITIONS_A_HINT: u32 = 512;
const MOST_HINTS: usize = 1 << 15;
/// Cells of a larger field share their entries.
const CELLS: usize = 256;
const SNAKES: usize = 4;

/// What an earlier look at a position found.
#[derive(Clone, Copy, Default)]
pub(crate) struct Hint {
    key: u64,
    pub(crate) best: Option<Direction>,
    /// The rivals' best reply to each of our moves.
    replies: [Input; 4],
}

impl Hint {
    #[inline]
    pub(crate) fn reply_to(&self, to: Direction) -> Input {
        self.replies[to as usize]
    }

    /// It also stands in for the replies that are not known yet.
    #[inline]
    pub(crate) fn set_reply(&mut self, to: Direction, reply: Input) {
        for (place, known) in self.replies.iter_mut().enumerate() {
            if place == to as usize || *known == Input::default() {
                *known = reply;
            }
        }
    }
}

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
    hints: Vec<Hint>,
    /// How well each move from each cell has done so far, for each snake.
    merits: Vec<[u32; 4]>,
}

impl MoveOrder {
    /// Forgets the last search, and takes as much memory as this budget can use.
    pub(crate) fn reset(&mut self, budget: Budget) {
        let hints = (budget.positions() / POSITIONS_A_HINT) as usize;
        self.hints.clear();
        self.hints.resize(hints.next_power_of_two().min(MOST_HINTS), Hint::default());
        self.merits.clear();
        self.merits.resize(SNAKES * CELLS, [0; 4]);
    }

    #[inline]
    pub(crate) fn hint(&self, world: &World) -> Hint {
        let key = world.position_hash();
        let hint = self.hints[self.slot(key)];
        if hint.key == key { hint } else { Hint { key, ..Hint::default() } }
    }

    #[inline]
    pub(crate) fn keep(&mut self, hint: Hint) {
        let slot = self.slot(hint.key);
        self.hints[slot] = hint;
    }

    #[inline]
    fn slot(&self, key: u64) -> usize {
        key as usize & (self.hints.len() - 1)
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
        let places = [d, c, b, a].into_iter().fold(0, |places, key| places << 2 | key as u8 & 3);
        Turns { places, len: moves.len() as u8 }
    }

    /// Notes that a move was the best of its position, in a search of this depth.
    #[inline]
    pub(crate) fn reward(&mut self, world: &World, snake: SnakeId, to: Direction, depth: usize) {
        let merits = &mut self.merits[entry(world, snake)];
        // Old results fade, since the best way on changes as the search moves elsewhere.
        merits.iter_mut().for_each(|merit| *merit -= *merit / 4);
        merits[to as usize] += 16 * depth as u32;
    }
}

#[inline]
fn entry(world: &World, snake: SnakeId) -> usize {
    let head = world.snake(snake).head();
    snake.index() % SNAKES * CELLS + (16 * head.y + head.x) as usize % CELLS
}
