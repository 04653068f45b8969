use alloc::{vec, vec::Vec};
use core::ops::{BitAndAssign, BitOrAssign, SubAssign};
use core::{fmt, iter};

use crate::geometry::{Area, Position, Size};

/// 128 cells in reading order: the even ones, and the odd ones.
///
/// Rows have an odd number of places, so the two words are the colours of a chessboard. A move
/// always leads to the other colour, which lets a flood work on one word at a time.
pub(super) type Block = [u64; 2];

pub(super) const BLOCK_CELLS: usize = 128;

/// The places in a row.
#[inline]
pub(super) fn stride(size: Size) -> usize {
    usize::from(size.width() | 1)
}

/// The number of a cell that lies on the field.
#[inline]
pub(super) fn place(size: Size, at: Position) -> usize {
    at.y as usize * stride(size) + at.x as usize
}

/// The cell with this place in its block.
#[inline]
pub(super) fn bit(place: usize) -> Block {
    let bit = 1 << (place / 2 % 64);
    if place.is_multiple_of(2) { [bit, 0] } else { [0, bit] }
}

#[inline]
pub(super) fn or(a: Block, b: Block) -> Block {
    [a[0] | b[0], a[1] | b[1]]
}

#[inline]
pub(super) fn and(a: Block, b: Block) -> Block {
    [a[0] & b[0], a[1] & b[1]]
}

#[inline]
pub(super) fn without(a: Block, b: Block) -> Block {
    [a[0] & !b[0], a[1] & !b[1]]
}

#[inline]
pub(super) fn any(block: Block) -> bool {
    block[0] | block[1] != 0
}

#[inline]
pub(super) fn count(block: Block) -> usize {
    (block[0].count_ones() + block[1].count_ones()) as usize
}

/// Cells of one field, a bit each. On 11×11 that is two machine words.
///
/// `|=`, `&=` and `-=` join, intersect and subtract in place, and `clone_from` reuses the buffer.
/// Whatever takes two sets panics if their fields differ in size.
///
/// ```
/// use snake_core::{Position, Size, search::CellSet};
///
/// let (mut edge, mut diagonal) = (CellSet::new(Size::new(3, 3)), CellSet::new(Size::new(3, 3)));
/// edge.extend((0..3).map(|x| Position::new(x, 0)));
/// diagonal.extend((0..3).map(|x| Position::new(x, x)));
/// assert_eq!(edge.count_in(&diagonal), 1);
/// edge -= &diagonal;
/// assert!(edge.iter().eq([(1, 0), (2, 0)].map(Position::from)));
/// ```
#[derive(PartialEq, Eq, Hash)]
pub struct CellSet {
    /// All of a small field, which so needs no loop and no pointer.
    pub(super) first: Block,
    pub(super) others: Vec<Block>,
    size: Size,
}

impl CellSet {
    /// No cells of a field of this size.
    pub fn new(size: Size) -> Self {
        let blocks = (stride(size) * usize::from(size.height())).div_ceil(BLOCK_CELLS);
        Self { first: [0; 2], others: vec![[0; 2]; blocks.saturating_sub(1)], size }
    }

    /// The size of the field.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// Whether it holds a cell.
    #[inline]
    pub fn contains(&self, at: Position) -> bool {
        self.place(at).is_some_and(|place| {
            let block =
                (place / BLOCK_CELLS).checked_sub(1).map_or(&self.first, |n| &self.others[n]);
            block[place % 2] >> (place / 2 % 64) & 1 == 1
        })
    }

    /// Adds a cell. One outside the field is left out.
    #[inline]
    pub fn insert(&mut self, at: Position) {
        self.change(at, or);
    }

    /// Takes a cell out.
    #[inline]
    pub fn remove(&mut self, at: Position) {
        self.change(at, without);
    }

    /// Takes all cells out.
    #[inline]
    pub fn clear(&mut self) {
        self.first = [0; 2];
        if !self.others.is_empty() {
            self.others.fill([0; 2]);
        }
    }

    /// The number of its cells.
    #[inline]
    pub fn len(&self) -> usize {
        count(self.first) + self.others.iter().copied().map(count).sum::<usize>()
    }

    /// Whether it has no cells.
    #[inline]
    pub fn is_empty(&self) -> bool {
        !any(self.first) && !self.others.iter().copied().any(any)
    }

    /// The number of cells that are in both sets.
    #[inline]
    #[track_caller]
    pub fn count_in(&self, other: &Self) -> usize {
        self.check_size(other.size);
        let others = self.others.iter().zip(&other.others).map(|(&a, &b)| count(and(a, b)));
        count(and(self.first, other.first)) + others.sum::<usize>()
    }

    /// The number of its cells whose `x + y` is even, and odd. A path takes them in turn, so the
    /// smaller number bounds how long a snake can last among them.
    #[inline]
    pub fn count_by_parity(&self) -> [usize; 2] {
        let counts = |block: &Block| block.map(|word| word.count_ones() as usize);
        let add = |[even, odd]: [usize; 2], more: [usize; 2]| [even + more[0], odd + more[1]];
        self.others.iter().map(counts).fold(counts(&self.first), add)
    }

    /// Its cells, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = Position> + Clone {
        self.iter_in(self)
    }

    /// The cells that are in both sets.
    pub(super) fn iter_in(&self, other: &Self) -> impl Iterator<Item = Position> + Clone {
        let others = self.others.iter().zip(&other.others).map(|(&a, &b)| and(a, b));
        let (blocks, stride) =
            (iter::once(and(self.first, other.first)).chain(others), stride(self.size));
        blocks.zip((0..).step_by(BLOCK_CELLS)).flat_map(move |(mut left, start)| {
            iter::from_fn(move || {
                let first = (2 * left[0].trailing_zeros()).min(2 * left[1].trailing_zeros() + 1);
                let place = any(left).then_some(start + first as usize)?;
                left = without(left, bit(place));
                Some(Position::new((place % stride) as i32, (place / stride) as i32))
            })
        })
    }

    #[inline]
    pub(super) fn place(&self, at: Position) -> Option<usize> {
        self.size.contains(at).then(|| place(self.size, at))
    }

    /// Takes out the cells of an area that lies within the field, a word at a time.
    pub(super) fn remove_area(&mut self, area: Area) {
        let below = |bits: usize| u64::MAX.unbounded_shr(64_usize.saturating_sub(bits) as u32);
        let before = |place: usize| [below(place.div_ceil(2)), below(place / 2)];
        let Position { x, y } = area.top_left();
        for y in y as usize..y as usize + usize::from(area.size().height()) {
            let start = y * stride(self.size) + x as usize;
            let end = start + usize::from(area.size().width());
            for index in start / BLOCK_CELLS..end.div_ceil(BLOCK_CELLS) {
                let [from, to] =
                    [start, end].map(|at| before(at.saturating_sub(index * BLOCK_CELLS)));
                let block = self.block_mut(index);
                *block = without(*block, without(to, from));
            }
        }
    }

    #[inline]
    fn block_mut(&mut self, index: usize) -> &mut Block {
        if index == 0 { &mut self.first } else { &mut self.others[index - 1] }
    }

    #[inline]
    fn change(&mut self, at: Position, how: impl Fn(Block, Block) -> Block) {
        if let Some(place) = self.place(at) {
            let block = self.block_mut(place / BLOCK_CELLS);
            *block = how(*block, bit(place));
        }
    }

    #[inline]
    #[track_caller]
    fn combine(&mut self, other: &Self, how: impl Fn(Block, Block) -> Block) {
        self.check_size(other.size);
        self.first = how(self.first, other.first);
        self.others.iter_mut().zip(&other.others).for_each(|(a, &b)| *a = how(*a, b));
    }

    #[inline]
    #[track_caller]
    pub(super) fn check_size(&self, size: Size) {
        assert!(self.size == size, "a set of cells belongs to a field of another size");
    }
}

impl Clone for CellSet {
    fn clone(&self) -> Self {
        Self { others: self.others.clone(), ..*self }
    }

    #[inline]
    fn clone_from(&mut self, source: &Self) {
        (self.first, self.size) = (source.first, source.size);
        self.others.clone_from(&source.others);
    }
}

impl BitOrAssign<&Self> for CellSet {
    #[inline]
    fn bitor_assign(&mut self, other: &Self) {
        self.combine(other, or);
    }
}

impl BitAndAssign<&Self> for CellSet {
    #[inline]
    fn bitand_assign(&mut self, other: &Self) {
        self.combine(other, and);
    }
}

impl SubAssign<&Self> for CellSet {
    #[inline]
    fn sub_assign(&mut self, other: &Self) {
        self.combine(other, without);
    }
}

impl Extend<Position> for CellSet {
    #[inline]
    fn extend<I: IntoIterator<Item = Position>>(&mut self, cells: I) {
        cells.into_iter().for_each(|at| self.insert(at));
    }
}

impl fmt::Debug for CellSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter().map(|at| (at.x, at.y))).finish()
    }
}
