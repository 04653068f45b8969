use core::fmt;
use core::ops::{Index, IndexMut};

/// The most snakes that a world holds. A later release may raise it.
pub const MAX_SNAKES: usize = 8;

/// Names one seat of a world, and the snake on it, living or dead. It prints as its index.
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

    /// Every id that a snake can have, by index.
    pub fn all() -> impl ExactSizeIterator<Item = Self> + DoubleEndedIterator + Clone {
        (0..MAX_SNAKES).map(Self::wrapping)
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

/// A value for each snake that a world can hold.
///
/// ```
/// use snake_core::{BySnake, SnakeId};
///
/// let mut meals = BySnake::<u32>::default();
/// meals[SnakeId::SECOND] += 1;
/// assert_eq!(meals.iter().find(|(_, count)| **count > 0), Some((SnakeId::SECOND, &1)));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct BySnake<T>([T; MAX_SNAKES]);

impl<T> BySnake<T> {
    /// The value that `value_of` gives for each snake.
    pub fn from_fn(mut value_of: impl FnMut(SnakeId) -> T) -> Self {
        Self(core::array::from_fn(|index| value_of(SnakeId::wrapping(index))))
    }

    /// Each snake with its value, by index.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (SnakeId, &T)> + Clone {
        SnakeId::all().zip(&self.0)
    }

    /// As [`iter`](Self::iter), with values that can be changed.
    pub fn iter_mut(&mut self) -> impl ExactSizeIterator<Item = (SnakeId, &mut T)> {
        SnakeId::all().zip(&mut self.0)
    }
}

impl<T> Index<SnakeId> for BySnake<T> {
    type Output = T;

    #[inline]
    fn index(&self, snake: SnakeId) -> &T {
        &self.0[snake.index()]
    }
}

impl<T> IndexMut<SnakeId> for BySnake<T> {
    #[inline]
    fn index_mut(&mut self, snake: SnakeId) -> &mut T {
        &mut self.0[snake.index()]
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
    pub(crate) const fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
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
