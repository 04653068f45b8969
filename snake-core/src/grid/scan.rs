//! Searches of the whole grid, in blocks that the compiler turns into vector code.

use super::{Code, Grid, Spot};

const LANES: usize = 32;
/// Few enough cells that a byte can count them, which keeps sixteen counts in a register.
const SMALL_BLOCK: usize = 128;
pub(super) const LARGE_BLOCK: usize = 4096;

impl Grid {
    /// The free cell that has `rank` free cells before it, out of `total`.
    pub(crate) fn nth_free(&self, rank: u32, total: u32) -> Spot {
        Spot(nth_free_in(self.codes(), rank, total))
    }

    pub(crate) fn free_count(&self) -> u32 {
        count_free(&self.codes)
    }

    /// The spots whose code passes `test`, in reading order.
    #[inline]
    pub(crate) fn spots_where(
        &self,
        test: impl Fn(Code) -> bool + Copy,
    ) -> impl Iterator<Item = Spot> {
        let blocks = self.codes.chunks(LANES).zip((0..).step_by(LANES));
        blocks
            .filter(move |(block, _)| block.iter().fold(false, |found, &code| found | test(code)))
            .flat_map(|(block, start)| block.iter().zip(start..))
            .filter_map(move |(&code, index)| test(code).then_some(Spot(index)))
    }
}

pub(super) fn nth_free_in(codes: &[Code], rank: u32, total: u32) -> u32 {
    let backwards = is_nearer_the_end(rank, total);
    let mut to_skip = if backwards { total - 1 - rank } else { rank };
    let (mut start, mut window) = (0, codes);
    for block_size in [LARGE_BLOCK, SMALL_BLOCK, 16, 1] {
        while window.len() > block_size {
            let middle = if backwards { window.len() - block_size } else { block_size };
            let (front, back) = window.split_at(middle);
            let free = count_free(if backwards { back } else { front });
            let holds_it = free > to_skip;
            if holds_it == backwards {
                (start, window) = (start + middle, back);
            } else {
                window = front;
            }
            if !holds_it {
                to_skip -= free;
            }
        }
    }
    start as u32
}

/// Either end gives the same cell, but counting from the nearer one halves the worst case.
fn is_nearer_the_end(rank: u32, total: u32) -> bool {
    rank > total / 2
}

#[inline]
pub(super) fn count_free(codes: &[Code]) -> u32 {
    let (blocks, rest) = codes.as_chunks::<SMALL_BLOCK>();
    blocks.iter().map(|block| count_in_small_block(block)).sum::<u32>() + count_in_small_block(rest)
}

#[inline]
fn count_in_small_block(block: &[Code]) -> u32 {
    block.iter().fold(0_u8, |count, &code| count.wrapping_add((code == Code::FREE).into())).into()
}
