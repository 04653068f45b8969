use core::{fmt, str::FromStr};

use super::Position;

/// The width and height of a field, in cells. It prints and parses as `20x15`.
///
/// ```
/// # use snake_core::Size;
/// assert_eq!("20x15".parse(), Ok(Size::new(20, 15)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    width: u16,
    height: u16,
}

impl Size {
    /// A size of any extent; the rules builder checks the limits.
    #[inline]
    pub const fn new(width: u16, height: u16) -> Self {
        Self { width, height }
    }

    /// The number of columns.
    #[inline]
    pub const fn width(self) -> u16 {
        self.width
    }

    /// The number of rows.
    #[inline]
    pub const fn height(self) -> u16 {
        self.height
    }

    /// Width times height.
    #[inline]
    pub const fn cell_count(self) -> u32 {
        self.width as u32 * self.height as u32
    }

    /// Whether `position` lies on a field of this size.
    #[inline]
    pub const fn contains(self, position: Position) -> bool {
        (position.x as u32) < self.width as u32 && (position.y as u32) < self.height as u32
    }

    /// Every cell in reading order: row by row, from the top left.
    pub fn positions(self) -> impl Iterator<Item = Position> + Clone {
        let (width, height) = self.signed();
        (0..height).flat_map(move |y| (0..width).map(move |x| Position::new(x, y)))
    }

    #[inline]
    pub(crate) const fn signed(self) -> (i32, i32) {
        (self.width as i32, self.height as i32)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

impl FromStr for Size {
    type Err = ParseSizeError;

    fn from_str(text: &str) -> Result<Self, ParseSizeError> {
        let side = |text: &str| text.trim().parse().map_err(|_| ParseSizeError);
        let (width, height) = text.split_once(['x', 'X', '×']).ok_or(ParseSizeError)?;
        Ok(Self::new(side(width)?, side(height)?))
    }
}

/// A text that is no [`Size`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("write a size as WIDTHxHEIGHT, such as 20x15, with 2 to 1024 cells a side")]
#[non_exhaustive]
pub struct ParseSizeError;
