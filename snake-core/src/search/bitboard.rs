//! A whole field in a fixed number of blocks, and one move from all its cells at once.
//!
//! A move has `inline(always)`, so that a flood stays in registers.

use core::array;

use super::cell_set::{
    BLOCK_CELLS, Block, CellSet, and, any, bit, count, or, place, stride, without,
};
use crate::{Direction, Size};

/// The cells of a field of up to `B` blocks.
#[derive(Clone, Copy)]
pub(super) struct Bitboard<const B: usize>(pub(super) [Block; B]);

/// The cells of one colour.
pub(super) type Half<const B: usize> = [u64; B];

impl<const B: usize> Bitboard<B> {
    pub(super) const EMPTY: Self = Self([[0; 2]; B]);

    #[inline]
    pub(super) fn only(place: usize) -> Self {
        let mut cells = Self::EMPTY;
        cells.0[place / BLOCK_CELLS % B] = bit(place);
        cells
    }

    #[inline]
    pub(super) fn of(set: &CellSet) -> Self {
        let other = |index: usize| set.others.get(index - 1).map_or([0; 2], |block| *block);
        Self(array::from_fn(|index| if index == 0 { set.first } else { other(index) }))
    }

    #[inline]
    pub(super) fn write_to(self, set: &mut CellSet) {
        set.first = self.0[0];
        self.0[1..].iter().zip(&mut set.others).for_each(|(&ours, theirs)| *theirs = ours);
    }

    /// Adds cells to the block with this index.
    #[inline]
    pub(super) fn add(&mut self, (index, cells): (usize, Block)) {
        self.0[index] = or(self.0[index], cells);
    }

    #[inline]
    pub(super) fn of_colour<const COLOUR: usize>(half: Half<B>) -> Self {
        Self(half.map(|word| if COLOUR == 0 { [word, 0] } else { [0, word] }))
    }

    #[inline]
    pub(super) fn colour<const COLOUR: usize>(self) -> Half<B> {
        self.0.map(|block| block[COLOUR])
    }

    #[inline]
    pub(super) fn or(self, other: Self) -> Self {
        Self(array::from_fn(|index| or(self.0[index], other.0[index])))
    }

    #[inline]
    pub(super) fn and(self, other: Self) -> Self {
        Self(array::from_fn(|index| and(self.0[index], other.0[index])))
    }

    #[inline]
    pub(super) fn xor(self, other: Self) -> Self {
        Self(array::from_fn(|index| [0, 1].map(|word| self.0[index][word] ^ other.0[index][word])))
    }

    #[inline]
    pub(super) fn without(self, other: Self) -> Self {
        Self(array::from_fn(|index| without(self.0[index], other.0[index])))
    }

    /// All its blocks on top of each other.
    #[inline]
    pub(super) fn folded(self) -> Block {
        self.0.into_iter().fold([0; 2], or)
    }

    #[inline]
    pub(super) fn any(self) -> bool {
        any(self.folded())
    }

    #[inline]
    pub(super) fn count(self) -> usize {
        self.0.into_iter().map(count).sum()
    }
}

/// Which cells of a field lie beside which.
#[derive(Clone, Copy)]
pub(super) struct Shape<const B: usize> {
    /// The cells that have a neighbour to the left, and to the right, without wrapping.
    has_left: Bitboard<B>,
    has_right: Bitboard<B>,
    /// A row has twice this many places, and one more.
    half_row: u32,
    wraps: Option<Wraps>,
}

/// Where the edges join.
#[derive(Clone, Copy)]
struct Wraps {
    top_row: Block,
    /// The places between the ends of a column, and of a row.
    column: u32,
    row: u32,
}

impl<const B: usize> Shape<B> {
    /// Whether a field fits, with a place to spare. No row may be longer than a block.
    #[inline]
    pub(super) fn fits(size: Size) -> bool {
        stride(size) * usize::from(size.height()) < B * BLOCK_CELLS - 1
            && (B == 1 || stride(size) < BLOCK_CELLS)
    }

    pub(super) fn new(size: Size, wraps: bool) -> Self {
        let edge_or_inner = |to: Direction, is_inner: bool| {
            let cells = size.positions().filter(|at| size.contains(at.step(to)) == is_inner);
            let places = cells.map(|at| place(size, at));
            places.map(Bitboard::only).fold(Bitboard::EMPTY, Bitboard::or)
        };
        Self {
            has_left: edge_or_inner(Direction::Left, true),
            has_right: edge_or_inner(Direction::Right, true),
            half_row: stride(size) as u32 / 2,
            wraps: wraps.then(|| Wraps {
                top_row: edge_or_inner(Direction::Up, false).0[0],
                column: (u32::from(size.height()) - 1) * stride(size) as u32,
                row: u32::from(size.width()) - 1,
            }),
        }
    }

    #[inline]
    pub(super) fn wraps(&self) -> bool {
        self.wraps.is_some()
    }

    /// The cells beside `cells`, which have the colour `FROM`, on the other colour.
    #[inline(always)]
    pub(super) fn beside<const FROM: usize>(&self, cells: Half<B>) -> Half<B> {
        let left = array::from_fn(|index| cells[index] & self.has_left.0[index][FROM]);
        let right = array::from_fn(|index| cells[index] & self.has_right.0[index][FROM]);
        let back = join(left, earlier(cells, self.half_row));
        let forth = join(right, later(cells, self.half_row));
        if FROM == 0 { join(forth, earlier(back, 1)) } else { join(back, later(forth, 1)) }
    }

    /// The cells one move from `cells`, and some places that are no cells.
    #[inline(always)]
    pub(super) fn around(&self, cells: Bitboard<B>) -> Bitboard<B> {
        let inside =
            both(self.beside::<1>(cells.colour::<1>()), self.beside::<0>(cells.colour::<0>()));
        let Some(wraps) = self.wraps else { return inside };
        let [left, right, up, down] = self.across_edges(cells, wraps);
        inside.or(left).or(right).or(up).or(down)
    }

    /// Where `cells` get to by a move left, right, up and down. Some places may be no cells.
    #[inline(always)]
    pub(super) fn moved(&self, cells: Bitboard<B>) -> [Bitboard<B>; 4] {
        let (even, odd, rows) = (cells.colour::<0>(), cells.colour::<1>(), self.half_row);
        let inside = [
            places_earlier(cells.and(self.has_left), 1),
            places_later(cells.and(self.has_right), 1),
            both(earlier(odd, rows), earlier(earlier(even, rows), 1)),
            both(later(later(odd, rows), 1), later(even, rows)),
        ];
        let Some(wraps) = self.wraps else { return inside };
        let across = self.across_edges(cells, wraps);
        array::from_fn(|way| inside[way].or(across[way]))
    }

    /// Where `cells` get to over the left, right, top and bottom edge.
    #[inline(always)]
    fn across_edges(&self, cells: Bitboard<B>, wraps: Wraps) -> [Bitboard<B>; 4] {
        let Wraps { top_row, column, row } = wraps;
        // The bottom row starts in this block, and may end in the next.
        let (block, offset) = (column as usize / BLOCK_CELLS % B, column % BLOCK_CELLS as u32);
        let top = Bitboard([and(cells.0[0], top_row), [0; 2]]);
        let bottom = Bitboard([cells.0[block], cells.0.get(block + 1).map_or([0; 2], |it| *it)]);
        let (mut from_bottom, lowered) = (Bitboard::EMPTY, places_later(top, offset).0);
        from_bottom.0[0] = places_earlier(bottom, offset).0[0];
        let from_top = Bitboard(array::from_fn(|index| match index.wrapping_sub(block) {
            0 => lowered[0],
            1 => lowered[1],
            _ => [0; 2],
        }));
        [
            places_later(cells.without(self.has_left), row),
            places_earlier(cells.without(self.has_right), row),
            from_top,
            from_bottom,
        ]
    }
}

#[inline(always)]
fn both<const B: usize>(even: Half<B>, odd: Half<B>) -> Bitboard<B> {
    Bitboard(array::from_fn(|index| [even[index], odd[index]]))
}

#[inline(always)]
fn join<const B: usize>(a: Half<B>, b: Half<B>) -> Half<B> {
    array::from_fn(|index| a[index] | b[index])
}

/// Shifts by fewer than 64 bits, from word to word.
#[inline(always)]
fn later<const B: usize>(words: Half<B>, bits: u32) -> Half<B> {
    array::from_fn(|index| match index {
        0 => words[0] << (bits % 64),
        _ => (pair(words[index - 1], words[index]) << (bits % 64) >> 64) as u64,
    })
}

#[inline(always)]
fn earlier<const B: usize>(words: Half<B>, bits: u32) -> Half<B> {
    array::from_fn(|index| match words.get(index + 1) {
        None => words[index] >> (bits % 64),
        Some(&above) => (pair(words[index], above) >> (bits % 64)) as u64,
    })
}

#[inline(always)]
fn pair(low: u64, high: u64) -> u128 {
    u128::from(high) << 64 | u128::from(low)
}

/// Moves cells on in reading order, by less than a block. An odd number changes their colour.
#[inline(always)]
fn places_later<const B: usize>(cells: Bitboard<B>, places: u32) -> Bitboard<B> {
    let even = later(cells.colour::<0>(), places / 2);
    let odd = later(cells.colour::<1>(), places / 2);
    if places.is_multiple_of(2) { both(even, odd) } else { both(later(odd, 1), even) }
}

#[inline(always)]
fn places_earlier<const B: usize>(cells: Bitboard<B>, places: u32) -> Bitboard<B> {
    let even = earlier(cells.colour::<0>(), places / 2);
    let odd = earlier(cells.colour::<1>(), places / 2);
    if places.is_multiple_of(2) { both(even, odd) } else { both(odd, earlier(even, 1)) }
}
