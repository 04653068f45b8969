//! The last bodies of dead snakes, which have left the grid.

use alloc::vec::Vec;

use crate::death::Cause;
use crate::geometry::Direction;
use crate::snake_id::{MAX_SNAKES, SnakeId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fate {
    pub(crate) cause: Cause,
    pub(crate) by: Option<SnakeId>,
}

impl Fate {
    pub(crate) const fn alone(cause: Cause) -> Self {
        Self { cause, by: None }
    }

    pub(crate) const fn by(killer: SnakeId, cause: Cause) -> Self {
        Self { cause, by: Some(killer) }
    }
}

#[derive(Debug)]
pub(crate) struct Graves {
    /// For each body from its head on, the direction by which each cell was entered.
    trails: Vec<Direction>,
    trail_starts: [u32; MAX_SNAKES],
    pub(crate) fates: [Fate; MAX_SNAKES],
}

impl Graves {
    pub(crate) fn new() -> Self {
        Self {
            trails: Vec::new(),
            trail_starts: [0; MAX_SNAKES],
            fates: [Fate::alone(Cause::Wall); MAX_SNAKES],
        }
    }

    #[inline]
    pub(crate) fn clear(&mut self) {
        self.trails.clear();
    }

    /// Makes room for this many cells in all, so that no death allocates.
    #[inline]
    pub(crate) fn make_room(&mut self, cells: usize) {
        self.trails.reserve_exact(cells - self.trails.len());
    }

    pub(crate) fn copy_from(&mut self, source: &Self) {
        let Self { trails, trail_starts, fates } = source;
        self.trails.extend_from_slice(trails);
        (self.trail_starts, self.fates) = (*trail_starts, *fates);
    }

    /// Returns the room for the `length` directions of a body.
    #[inline]
    pub(crate) fn add(&mut self, id: SnakeId, length: u32) -> &mut [Direction] {
        let start = self.trails.len();
        self.trail_starts[id.index()] = start as u32;
        self.trails.resize(start + length as usize, Direction::Up);
        &mut self.trails[start..]
    }

    /// Takes out the `length` directions of a snake that comes back.
    pub(crate) fn remove(&mut self, id: SnakeId, length: u32) {
        let start = self.trail_starts[id.index()];
        self.trails.drain(start as usize..(start + length) as usize);
        for later in self.trail_starts.iter_mut().filter(|later| **later > start) {
            *later = later.saturating_sub(length);
        }
    }

    /// The direction by which the cell `index` places behind the head was entered.
    #[inline]
    pub(crate) fn entered(&self, id: SnakeId, index: u32) -> Direction {
        self.trails[(self.trail_starts[id.index()] + index) as usize]
    }
}
