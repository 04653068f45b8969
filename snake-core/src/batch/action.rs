use crate::geometry::{Direction, Directions};

/// A move relative to the snake's heading.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Turn {
    /// A quarter turn to the snake's left.
    Left,
    /// No turn.
    Straight,
    /// A quarter turn to the snake's right.
    Right,
}

impl Turn {
    /// The three turns, in the order of their declaration.
    pub const ALL: [Self; 3] = [Self::Left, Self::Straight, Self::Right];

    /// The way that a snake goes which faces `heading` and takes this turn.
    #[inline]
    pub const fn direction(self, heading: Direction) -> Direction {
        DIRECTIONS[heading as usize][self as usize]
    }
}

/// For each heading, where each turn leads.
const DIRECTIONS: [[Direction; 3]; 4] = {
    let (mut table, mut index) = ([[Direction::Up; 3]; 4], 0);
    while index < table.len() {
        let heading = Direction::ALL[index];
        table[index] = [heading.turned_left(), heading, heading.turned_right()];
        index += 1;
    }
    table
};

/// What steers the snakes of a batch: [`Direction`], or [`Turn`] relative to the heading.
pub trait Action: Copy + Send + Sync + sealed::Steers + 'static {
    /// Every action, in the order of a mask. An action given as an integer is an index into these.
    const CHOICES: &[Self];
}

pub(super) mod sealed {
    use crate::geometry::{Direction, Directions};

    #[allow(
        unreachable_pub,
        reason = "a public trait's bound must be public, but this one has no public path"
    )]
    pub trait Steers {
        const IS_RELATIVE: bool;
        fn steer(self, heading: Direction) -> Direction;
        fn write_mask(safe: Directions, heading: Direction, mask: &mut [bool]);
    }
}

impl Action for Direction {
    const CHOICES: &[Self] = &Self::ALL;
}

impl sealed::Steers for Direction {
    const IS_RELATIVE: bool = false;

    #[inline]
    fn steer(self, _heading: Direction) -> Direction {
        self
    }

    #[inline]
    fn write_mask(safe: Directions, _heading: Direction, mask: &mut [bool]) {
        mask.copy_from_slice(&safe.as_flags());
    }
}

impl Action for Turn {
    const CHOICES: &[Self] = &Self::ALL;
}

impl sealed::Steers for Turn {
    const IS_RELATIVE: bool = true;

    #[inline]
    fn steer(self, heading: Direction) -> Direction {
        self.direction(heading)
    }

    #[inline]
    fn write_mask(safe: Directions, heading: Direction, mask: &mut [bool]) {
        mask.copy_from_slice(&Self::ALL.map(|turn| safe.contains(turn.direction(heading))));
    }
}
