//! The food that is left in a searched position. None appears during a search.

use alloc::vec::Vec;

use crate::search::CellSet;
use crate::{Cell, Position, Size, World};

#[derive(Clone)]
pub(crate) struct FoodLeft {
    /// The food when the search began.
    first: Vec<Position>,
    cells: CellSet,
}

impl FoodLeft {
    pub(crate) fn new(size: Size) -> Self {
        Self { first: Vec::new(), cells: CellSet::new(size) }
    }

    /// Begins a search in which only this food counts.
    pub(crate) fn begin(&mut self, food: impl Iterator<Item = Position>) {
        self.first.drain(..).for_each(|at| self.cells.remove(at));
        self.first.extend(food);
    }

    /// Forgets all but the `most` pieces with the smallest gap.
    pub(crate) fn keep_nearest(&mut self, most: usize, gap: impl Fn(Position) -> u32) {
        self.first.sort_by_key(|&at| gap(at));
        self.first.truncate(most);
    }

    /// Looks which pieces `world` still has, and returns their number.
    #[inline]
    pub(crate) fn update(&mut self, world: &World) -> u32 {
        let mut count = 0;
        for &at in &self.first {
            if matches!(world.cell(at), Cell::Food(_)) {
                self.cells.insert(at);
                count += 1;
            } else {
                self.cells.remove(at);
            }
        }
        count
    }

    #[inline]
    pub(crate) fn cells(&self) -> &CellSet {
        &self.cells
    }
}
