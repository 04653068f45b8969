use core::fmt;

/// One of the four ways to move. `Up` is towards row 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub enum Direction {
    /// Towards a smaller `y`.
    Up,
    /// Towards a larger `y`.
    Down,
    /// Towards a smaller `x`.
    Left,
    /// Towards a larger `x`.
    Right,
}

impl Direction {
    /// The four directions, in the order of their declaration.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The direction after half a turn.
    #[inline]
    #[must_use]
    pub const fn opposite(self) -> Self {
        Self::from_bits(self as u8 ^ 1)
    }

    /// The direction after a quarter turn to the snake's left.
    ///
    /// ```
    /// # use snake_core::Direction;
    /// assert_eq!(Direction::Right.turned_left(), Direction::Up);
    /// ```
    #[inline]
    #[must_use]
    pub const fn turned_left(self) -> Self {
        match self {
            Self::Up => Self::Left,
            Self::Down => Self::Right,
            Self::Left => Self::Down,
            Self::Right => Self::Up,
        }
    }

    /// The direction after a quarter turn to the snake's right.
    #[inline]
    #[must_use]
    pub const fn turned_right(self) -> Self {
        self.turned_left().opposite()
    }

    #[inline]
    pub(crate) const fn is_opposite(self, other: Self) -> bool {
        self as u8 ^ other as u8 == 1
    }

    /// Reads the lowest two bits.
    #[inline]
    pub(crate) const fn from_bits(bits: u8) -> Self {
        match bits & 3 {
            0 => Self::Up,
            1 => Self::Down,
            2 => Self::Left,
            _ => Self::Right,
        }
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["up", "down", "left", "right"][*self as usize])
    }
}

/// A set of directions, which iterates in the order of [`Direction::ALL`].
///
/// ```
/// # use snake_core::{Direction, Directions};
/// let moves = Directions::from_iter([Direction::Right, Direction::Up]);
/// assert!(moves.contains(Direction::Up));
/// assert_eq!(moves.get(1), Some(Direction::Right));
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Directions(u8);

impl Directions {
    /// Whether `direction` is in the set.
    #[inline]
    pub const fn contains(self, direction: Direction) -> bool {
        self.0 >> direction as u8 & 1 != 0
    }

    /// How many directions the set holds.
    #[inline]
    pub const fn len(self) -> usize {
        // A table of nibbles, since baseline x86-64 has no instruction that counts bits.
        (0x4332_3221_3221_2110_u64 >> (4 * self.0) & 7) as usize
    }

    /// Whether the set holds no direction.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The direction at `index` in the order of iteration, found without a loop.
    #[inline]
    pub const fn get(self, index: usize) -> Option<Direction> {
        if index < self.len() {
            Some(Direction::from_bits(MEMBERS[self.0 as usize & 15] >> (2 * index)))
        } else {
            None
        }
    }

    /// The directions in the set.
    #[inline]
    pub fn iter(self) -> DirectionsIter {
        DirectionsIter(self.0)
    }

    /// Whether each of [`Direction::ALL`] is in the set.
    #[inline]
    pub(crate) fn as_flags(self) -> [bool; 4] {
        const FLAGS: [[bool; 4]; 16] = {
            let (mut table, mut entry) = ([[false; 4]; 16], 0);
            while entry < 64 {
                table[entry / 4][entry % 4] = (entry / 4) >> (entry % 4) & 1 == 1;
                entry += 1;
            }
            table
        };
        FLAGS[usize::from(self.0) % FLAGS.len()]
    }

    /// The set with `direction` in it or not, as `is_member` says.
    #[inline]
    pub(crate) fn with(self, direction: Direction, is_member: bool) -> Self {
        Self(self.0 & !(1 << direction as u8) | u8::from(is_member) << direction as u8)
    }

    /// The set without the opposite of `heading`.
    #[inline]
    pub(crate) fn without_reversal(self, heading: Direction) -> Self {
        Self(self.0 & !(1 << (heading as u8 ^ 1)))
    }
}

/// The members of each set, two bits apiece, the first lowest.
const MEMBERS: [u8; 16] = {
    let mut table = [0; 16];
    let mut set = 1;
    while set < table.len() {
        table[set] = table[set & (set - 1)] << 2 | set.trailing_zeros() as u8;
        set += 1;
    }
    table
};

impl fmt::Debug for Directions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

impl FromIterator<Direction> for Directions {
    fn from_iter<I: IntoIterator<Item = Direction>>(directions: I) -> Self {
        Self(directions.into_iter().fold(0, |set, direction| set | 1 << direction as u8))
    }
}

impl IntoIterator for Directions {
    type Item = Direction;
    type IntoIter = DirectionsIter;

    #[inline]
    fn into_iter(self) -> DirectionsIter {
        self.iter()
    }
}

/// The iterator over [`Directions`].
#[derive(Clone, Debug)]
pub struct DirectionsIter(u8);

impl Iterator for DirectionsIter {
    type Item = Direction;

    #[inline]
    fn next(&mut self) -> Option<Direction> {
        let first = Directions(self.0).get(0)?;
        self.0 &= self.0 - 1;
        Some(first)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = Directions(self.0).len();
        (len, Some(len))
    }
}

impl ExactSizeIterator for DirectionsIter {}
