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
    /// A free cell that no snake can get to.
    pub(crate) const SEALED: Self = Self(0x21);
    /// A free cell that is kept clear while food is being placed.
    pub(crate) const RESERVED: Self = Self(0x22);
    pub(crate) const WRAPPED_EDGE: Self = Self(0x7F);

    /// The kinds of food that [`Self::contents`] tells apart.
    pub(crate) const KINDS_IN_CONTENTS: usize = 4;

    /// For each of 16 cells its food or segment, or else 0. The way that a segment was entered is
    /// left out: it follows from the segment behind, except on a tail, where it is only history.
    #[inline]
    pub(crate) fn contents(block: [Self; 16]) -> [u64; 2] {
        const TOP_BITS: u64 = u64::from_ne_bytes([SEGMENT; 8]);
        const WITHOUT_ENTRY: u64 = u64::from_ne_bytes([!0b1100; 8]);
        let bytes = u128::from_le_bytes(block.map(|code| code.0));
        [bytes as u64, (bytes >> 64) as u64].map(|word| {
            let warp_or_closed = (word << 1 | word << 2) & !word & TOP_BITS;
            word & WITHOUT_ENTRY & !(warp_or_closed - (warp_or_closed >> 7))
        })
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
    fn contents_keep_only_food_and_segments_whatever_lies_beside_them() {
        let alone = |code: Code| match code.is_food() || code.owner().is_some() {
            true => code.0 & !0b1100,
            false => 0,
        };
        let codes = || (0..=u8::MAX).map(Code).filter(|code| code.0 == 0 || code.class() > 0);
        for (even, odd) in codes().flat_map(|even| codes().map(move |odd| (even, odd))) {
            let block = core::array::from_fn(|index| [even, odd][index % 2]);
            let contents = Code::contents(block).map(u64::to_le_bytes);
            assert_eq!(contents.as_flattened(), block.map(alone));
        }
    }
}
