//! The free cells of a large field, counted by block, so that finding the nth reads few cells.

use super::scan::{LARGE_BLOCK, count_free, nth_free_in};
use super::{Grid, Spot};

/// Up to this many bytes, counting through the whole grid is as quick as keeping counts.
const LARGEST_UNCOUNTED: usize = 4 * LARGE_BLOCK;
/// Enough for the largest field and its border.
const BLOCKS: usize = 1026 * 1025 / LARGE_BLOCK + 1;
const UNKNOWN: u16 = u16::MAX;

/// It is out of use until its first search, since most games never count through their field.
/// From then on it must be told of every cell that changes.
#[derive(Debug)]
pub(crate) struct FreeCounts {
    counts: [u16; BLOCKS],
    is_in_use: bool,
}

impl FreeCounts {
    pub(crate) fn is_worth_keeping(grid: &Grid) -> bool {
        grid.codes().len() > LARGEST_UNCOUNTED
    }

    pub(crate) fn new() -> Self {
        Self { counts: [UNKNOWN; BLOCKS], is_in_use: false }
    }

    #[inline]
    pub(crate) fn is_in_use(&self) -> bool {
        self.is_in_use
    }

    /// Takes note that `spot` has changed, or will before the next search.
    #[inline]
    pub(crate) fn touch(&mut self, spot: Spot) {
        self.counts[spot.index() / LARGE_BLOCK] = UNKNOWN;
    }

    /// The same cell as [`Grid::nth_free`] gives.
    pub(crate) fn nth_free(&mut self, grid: &Grid, mut rank: u32) -> Spot {
        self.is_in_use = true;
        let blocks = grid.codes().chunks(LARGE_BLOCK).zip(&mut self.counts);
        for ((block, count), start) in blocks.zip((0..).step_by(LARGE_BLOCK)) {
            if *count == UNKNOWN {
                *count = count_free(block) as u16;
            }
            match rank.checked_sub(u32::from(*count)) {
                Some(rest) => rank = rest,
                None => return Spot(start + nth_free_in(block, rank, u32::from(*count))),
            }
        }
        unreachable!("the rank is below the number of free cells")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{geometry::Size, grid::Code};

    #[test]
    fn only_a_large_field_keeps_counts() {
        let grid = |side| Grid::new(Size::new(side, side), Code::WALL);
        assert!(
            !FreeCounts::is_worth_keeping(&grid(126)) && FreeCounts::is_worth_keeping(&grid(127))
        );
    }
}
