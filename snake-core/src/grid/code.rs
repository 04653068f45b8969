use crate::geometry::Direction;
use crate::snake_id::SnakeId;

/// What one cell holds, in a byte.
///
/// | Bits | Meaning |
/// |---|---|
/// | `1 sss ii oo` | A segment of snake `s`, entered by direction `i` and left by direction `o` |
/// | `01 ......` | A warp, where no move ends: a wrapped edge, or the mouth of a portal |
/// | `001 .....` | Closed: a wall, or a free cell that takes no food |
/// | `0001 kkkk` | Food of kind `k` |
/// | `0` | Free |
///
/// A head has not been left yet, so its `o` is 0. A tail's `i` only matters to events.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(transparent)]
pub(crate) struct Code(u8);

const FOOD: u8 = 0x10;
const WARP: u8 = 0x40;
const SEGMENT: u8 = 0x80;

impl Code {
    pub(crate) const FREE: Self = Self(0);
    pub(crate) const WALL: Self = Self(0x20);
    /// A free cell that no snake can get to. Closed cells differ only outside their [contents](Self::contents).
    pub(crate) const SEALED: Self = Self(0x24);
    /// A free cell that is kept clear while food is being placed.
    pub(crate) const RESERVED: Self = Self(0x28);
    pub(crate) const WRAPPED_EDGE: Self = Self(0x7F);

    /// The kinds of food that [`Self::contents`] tells apart.
    pub(crate) const KINDS_IN_CONTENTS: usize = 4;

    /// Three bits for each of 8 cells, which leave room for the same shifted up by two. With each
    /// snake's ends they tell all food and bodies, since the exits lead from a tail to its head.
    /// A closed cell looks free, and the way that a segment was entered is left out.
    #[inline]
    pub(crate) fn contents(cells: [Self; 8]) -> u64 {
        const FOOD_AND_KIND_OR_EXIT: u64 = u64::from_ne_bytes([FOOD | 0b11; 8]);
        u64::from_le_bytes(cells.map(|code| code.0)) & FOOD_AND_KIND_OR_EXIT
    }

    #[inline]
    pub(crate) const fn food(kind: u8) -> Self {
        Self(FOOD | kind)
    }

    /// Mouths `2n` and `2n + 1` are twins.
    pub(crate) const fn portal(mouth: usize) -> Self {
        Self(WARP | mouth as u8)
    }

    #[inline]
    pub(crate) const fn head(owner: SnakeId, entered: Direction) -> Self {
        Self(SEGMENT | (owner.index() as u8) << 4 | (entered as u8) << 2)
    }

    /// The segment that this head becomes when the snake moves on.
    #[inline]
    pub(crate) const fn left_by(self, direction: Direction) -> Self {
        Self(self.0 | direction as u8)
    }

    /// What the cell holds, without the details. It takes one shift, so whole rows can be sorted at once.
    #[inline]
    pub(crate) const fn class(self) -> u8 {
        self.0 >> 4
    }

    /// Whether a snake could be here: it is neither a wall nor a warp.
    #[inline]
    pub(crate) const fn is_floor(self) -> bool {
        self.0 != Self::WALL.0 && !self.is_warp()
    }

    #[inline]
    pub(crate) const fn is_food(self) -> bool {
        self.0 & 0xF0 == FOOD
    }

    #[inline]
    pub(crate) const fn is_free_or_food(self) -> bool {
        self.0 < Self::WALL.0
    }

    #[inline]
    pub(crate) const fn food_kind(self) -> Option<u8> {
        if self.is_food() { Some(self.0 & 15) } else { None }
    }

    #[inline]
    pub(crate) const fn is_warp(self) -> bool {
        self.0 as i8 >= WARP as i8
    }

    #[inline]
    pub(crate) const fn mouth(self) -> Option<usize> {
        if self.is_warp() && self.0 != Self::WRAPPED_EDGE.0 {
            Some((self.0 ^ WARP) as usize)
        } else {
            None
        }
    }

    #[inline]
    pub(crate) const fn owner(self) -> Option<SnakeId> {
        if self.0 & SEGMENT != 0 { Some(self.owner_if_segment()) } else { None }
    }

    /// Meaningless unless this cell is a segment.
    #[inline]
    pub(crate) const fn owner_if_segment(self) -> SnakeId {
        SnakeId::wrapping(self.0 as usize >> 4)
    }

    #[inline]
    pub(crate) const fn entered(self) -> Direction {
        Direction::from_bits(self.0 >> 2)
    }

    #[inline]
    pub(crate) const fn exit(self) -> Direction {
        Direction::from_bits(self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::Code;

    #[test]
    fn closed_cells_have_no_contents() {
        for code in [Code::FREE, Code::WALL, Code::SEALED, Code::RESERVED] {
            assert_eq!(Code::contents([code; 8]), 0);
        }
    }

    #[test]
    fn the_contents_of_two_words_fit_into_one() {
        let all = Code::contents([Code(u8::MAX); 8]);
        assert_eq!((all | all << 2).count_ones(), 2 * all.count_ones());
    }
}
