//! The links of bodies that the grid cannot show, since no move joins their cells.

use alloc::vec::Vec;

use crate::geometry::Direction;
use crate::grid::Spot;
use crate::snake_id::{BySnake, SnakeId};

/// A body leaves `from` by `way`, and comes onto `to` by the same way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Jump {
    pub(crate) from: Spot,
    pub(crate) to: Spot,
    pub(crate) way: Direction,
}

#[derive(Debug, Default)]
pub(crate) struct Jumps {
    /// Those of each body, living or dead, from its tail to its head.
    pub(crate) lists: BySnake<Vec<Jump>>,
    /// For each snake the last tick on which its tail jumped, and the cell that it left.
    pub(crate) passed: BySnake<Option<(u64, Spot)>>,
}

impl Jumps {
    /// Forgets the jump of a tail that leaves `tail`, if it makes one, and tells where it lands.
    pub(crate) fn pass(&mut self, snake: SnakeId, tail: Spot) -> Option<Spot> {
        let list = &mut self.lists[snake];
        (list.first()?.from == tail).then(|| list.remove(0).to)
    }

    pub(crate) fn copy_from(&mut self, source: &Self) {
        self.lists.iter_mut().for_each(|(snake, list)| list.clone_from(&source.lists[snake]));
        self.passed = source.passed;
    }
}

/// Takes the next jump off a list, for a walk from the head that has got to `at`.
#[inline]
pub(crate) fn jump_onto(jumps: &mut &[Jump], at: Spot) -> Option<Jump> {
    let (&jump, rest) = jumps.split_last().filter(|(jump, _)| jump.to == at)?;
    *jumps = rest;
    Some(jump)
}
