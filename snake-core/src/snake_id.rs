use core::fmt;

pub(crate) const MAX_SNAKES: usize = 8;

/// Names one snake of a world, for the whole game and after its death. It prints as its index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SnakeId(u8);

impl SnakeId {
    /// The snake with index 0, which every world has.
    pub const FIRST: Self = Self(0);
    /// The snake with index 1.
    pub const SECOND: Self = Self(1);

    /// The snake with this index, or `None` past the most snakes that a world can hold.
    #[inline]
    pub const fn new(index: usize) -> Option<Self> {
        if index < MAX_SNAKES { Some(Self(index as u8)) } else { None }
    }

    /// The snake's place in [`World::snakes`](crate::World::snakes), from 0.
    #[inline]
    pub const fn index(self) -> usize {
        // The remainder changes nothing, but spares every array a bounds check.
        self.0 as usize % MAX_SNAKES
    }

    #[inline]
    pub(crate) const fn wrapping(index: usize) -> Self {
        Self((index % MAX_SNAKES) as u8)
    }
}

impl fmt::Display for SnakeId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A set of snakes, which iterates from the lowest index.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct SnakeSet(u8);

impl SnakeSet {
    pub(crate) const EMPTY: Self = Self(0);

    #[inline]
    pub(crate) const fn from_bits(bits: u8) -> Self {
        Self(bits)
    }

    #[inline]
    pub(crate) const fn bits(self) -> u8 {
        self.0
    }

    #[inline]
    pub(crate) const fn contains(self, id: SnakeId) -> bool {
        self.0 >> id.index() & 1 != 0
    }

    #[inline]
    pub(crate) fn insert(&mut self, id: SnakeId) {
        self.0 |= 1 << id.index();
    }

    #[inline]
    pub(crate) const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    #[inline]
    pub(crate) const fn first(count: usize) -> Self {
        Self(((1_u32 << count) - 1) as u8)
    }

    #[inline]
    pub(crate) const fn only(id: SnakeId) -> Self {
        Self(1 << id.index())
    }

    #[inline]
    pub(crate) const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The member of a set that has exactly one.
    #[inline]
    pub(crate) fn single(mut self) -> Option<SnakeId> {
        self.next().filter(|_| self.is_empty())
    }
}

impl Iterator for SnakeSet {
    type Item = SnakeId;

    #[inline]
    fn next(&mut self) -> Option<SnakeId> {
        if self.is_empty() {
            return None;
        }
        let first = SnakeId(self.0.trailing_zeros() as u8);
        self.0 &= self.0 - 1;
        Some(first)
    }
}
