//! The field as one byte a cell, inside a border that spares each move its edge test.

mod code;
mod free_counts;
mod scan;
mod spans;

use alloc::{boxed::Box, vec};
use core::ops::{Deref, DerefMut, Index, IndexMut, Range};

pub(crate) use code::Code;
pub(crate) use free_counts::FreeCounts;
pub(crate) use spans::Spans;

use crate::geometry::{Direction, Position, Size};

/// The cells that a vector register holds. The bottom border is at least this long.
pub(crate) const ROW_SPAN: usize = 16;

/// The index of a cell, or of a piece of the border, in a [`Grid`]. Spots run in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Spot(u32);

impl Spot {
    pub(crate) const BORDER: Self = Self(0);

    #[inline]
    pub(crate) const fn nth(index: usize) -> Self {
        Self(index as u32)
    }

    /// For a position that is known to lie on the field.
    #[inline]
    pub(crate) fn of(size: Size, at: Position) -> Self {
        Self((at.y as u32 + 1) * (u32::from(size.width()) + 1) + at.x as u32 + 1)
    }

    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    const fn offset(self, by: i32) -> Self {
        Self(self.0.wrapping_add_signed(by))
    }
}

/// The step of each direction as a table, which takes fewer instructions than [`Grid::beside`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(8))]
pub(crate) struct Steps([i16; 4]);

impl Steps {
    /// 16 bits apiece. A shift finds one sooner than a load would.
    #[inline]
    fn packed(self) -> u64 {
        self.0.into_iter().rfold(0, |all, step| all << 16 | u64::from(step.cast_unsigned()))
    }

    /// The next spot, with no regard for warps.
    #[inline]
    pub(crate) fn beside(&self, spot: Spot, direction: Direction) -> Spot {
        spot.offset(self.0[direction as usize].into())
    }
}

/// Rows lie end to end with one border cell between them, which serves both sides.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Grid<Codes = Box<[Code]>> {
    codes: Codes,
    steps: Steps,
    size: Size,
    /// 2^32 over the stride, rounded up. A product with it is much quicker than a division.
    per_stride: u32,
}

pub(crate) type BorrowedGrid<'grid> = Grid<&'grid mut [Code]>;

impl Grid {
    pub(crate) fn new(size: Size, border: Code) -> Self {
        let (width, height) = (usize::from(size.width()), usize::from(size.height()));
        let stride = width + 1;
        let mut codes = vec![border; (height + 1) * stride + stride.max(ROW_SPAN)];
        for row in codes.chunks_exact_mut(stride).skip(1).take(height) {
            row[1..].fill(Code::FREE);
        }
        Self {
            codes: codes.into(),
            steps: Steps([-(stride as i16), stride as i16, -1, 1]),
            size,
            per_stride: (1_u64 << 32).div_ceil(stride as u64) as u32,
        }
    }

    #[inline]
    pub(crate) fn size(&self) -> Size {
        self.size
    }

    #[inline]
    pub(crate) fn codes(&self) -> &[Code] {
        &self.codes
    }

    /// The same cells, behind a pointer that can stay in a register. Writing a byte through the
    /// box makes the compiler read the box itself again.
    #[inline]
    pub(crate) fn borrowed(&mut self) -> BorrowedGrid<'_> {
        let Self { steps, size, per_stride, .. } = *self;
        Grid { codes: &mut self.codes, steps, size, per_stride }
    }

    /// Takes the cells of a grid of the same rules, whose border it has already.
    #[inline]
    pub(crate) fn copy_cells_from(&mut self, source: &Self) {
        /// The spots of 11×11, on which searches copy most.
        const TOURNAMENT: usize = 160;
        /// More than 128 bytes in one piece would be copied by a call. The last 16 are border.
        const PIECES: [Range<usize>; 2] = [0..128, 128..TOURNAMENT - ROW_SPAN];
        match (self.codes.as_mut_array::<TOURNAMENT>(), source.codes.as_array::<TOURNAMENT>()) {
            (Some(ours), Some(theirs)) => {
                PIECES
                    .into_iter()
                    .for_each(|piece| ours[piece.clone()].copy_from_slice(&theirs[piece]));
            }
            _ => self.codes.copy_from_slice(&source.codes),
        }
    }

    /// The spot of a position that is known to lie on the field.
    #[inline]
    pub(crate) fn spot(&self, position: Position) -> Spot {
        Spot::of(self.size, position)
    }

    #[inline]
    pub(crate) fn find(&self, position: Position) -> Option<Spot> {
        self.size.contains(position).then(|| self.spot(position))
    }

    /// The four spots beside `spot`, in the order of [`Direction::ALL`].
    #[inline]
    pub(crate) fn around(&self, spot: Spot) -> [Spot; 4] {
        let stride = self.stride() as i32;
        [spot.offset(-stride), spot.offset(stride), spot.offset(-1), spot.offset(1)]
    }

    /// The cell at the far side of the field, for a move that has run into the border.
    #[inline]
    pub(crate) fn across(&self, border: Spot, direction: Direction) -> Spot {
        let (width, height) = self.size.signed();
        let side = match direction {
            Direction::Up | Direction::Down => height,
            Direction::Left | Direction::Right => width,
        };
        border.offset(-side * self.step(direction))
    }

    /// Every spot, the border included.
    pub(crate) fn spots(&self) -> impl Iterator<Item = Spot> + use<> {
        (0..self.codes.len() as u32).map(Spot)
    }

    pub(crate) fn replace_all(&mut self, test: impl Fn(Code) -> bool, with: Code) {
        for code in &mut self.codes {
            *code = if test(*code) { with } else { *code };
        }
    }
}

impl<Codes> Grid<Codes> {
    #[inline]
    pub(crate) fn stride(&self) -> u32 {
        u32::from(self.size.width()) + 1
    }

    #[inline]
    pub(crate) fn position(&self, spot: Spot) -> Position {
        // Exact while the spot times the stride is below 2^32, as it is on the largest field.
        let row = ((u64::from(spot.0) * u64::from(self.per_stride)) >> 32) as u32;
        Position::new((spot.0 - row * self.stride()) as i32 - 1, row as i32 - 1)
    }

    /// The next spot, with no regard for warps.
    #[inline]
    pub(crate) fn beside(&self, spot: Spot, direction: Direction) -> Spot {
        spot.offset(self.step(direction))
    }

    #[inline]
    pub(crate) fn steps(&self) -> &Steps {
        &self.steps
    }

    #[inline]
    fn step(&self, direction: Direction) -> i32 {
        i32::from((self.steps.packed() >> (16 * direction as u32)) as i16)
    }
}

impl Clone for Grid {
    fn clone(&self) -> Self {
        Self { codes: self.codes.clone(), ..*self }
    }

    #[inline]
    fn clone_from(&mut self, source: &Self) {
        if self.size != source.size {
            *self = source.clone();
        } else {
            self.codes.copy_from_slice(&source.codes);
        }
    }
}

impl<Codes: Deref<Target = [Code]>> Index<Spot> for Grid<Codes> {
    type Output = Code;

    #[inline]
    fn index(&self, spot: Spot) -> &Code {
        &self.codes[spot.index()]
    }
}

impl<Codes: DerefMut<Target = [Code]>> IndexMut<Spot> for Grid<Codes> {
    #[inline]
    fn index_mut(&mut self, spot: Spot) -> &mut Code {
        &mut self.codes[spot.index()]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ends_of_every_row_are_found_at_every_width() {
        for width in 2..=1024 {
            let grid = Grid::new(Size::new(width, 1024), Code::WALL);
            for at in (0..1024).flat_map(|y| [0, i32::from(width) - 1].map(|x| Position::new(x, y)))
            {
                assert_eq!(grid.position(grid.spot(at)), at);
            }
        }
    }
}
