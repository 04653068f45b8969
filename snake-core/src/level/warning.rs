use alloc::string::String;
use core::fmt;

use crate::text::Place;

/// Something in a level that loads, but is probably not what its author meant. The message gives
/// the line, the column and the cure.
///
/// ```
/// let level: snake_core::Level = "#####\n#>..#\n#..#\n#####".parse()?;
/// assert_eq!(level.warnings()[0].line(), 3);
/// # Ok::<(), snake_core::level::LevelError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelWarning {
    /// Known only to whoever read the level from a disk.
    file: Option<String>,
    pub(crate) place: Place,
    slip: Slip,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Slip {
    #[error(
        "this row does not line up with the frame, so the frame counts as inner walls; make it begin and end where the other rows do, or delete it"
    )]
    BrokenFrame,
    #[error(
        "`{0}` (U+{code:04X}) counts as a free cell; draw walls with a plain `#` and the start with a plain `@`",
        code = u32::from(*.0)
    )]
    NotAscii(char),
    #[error("this line has a full-width `＝`, so it is no key; type a plain `=`")]
    FullWidthEquals,
}

impl Slip {
    pub(super) fn at(self, place: Place) -> LevelWarning {
        LevelWarning { file: None, place, slip: self }
    }
}

impl LevelWarning {
    /// This warning, with the name of its `file` in front.
    #[must_use]
    pub fn with_file_name(self, file: &str) -> Self {
        Self { file: Some(crate::text::printable(file)), ..self }
    }

    /// The line, from 1.
    pub fn line(&self) -> usize {
        self.place.line
    }

    /// The column, in characters from 1.
    pub fn column(&self) -> usize {
        self.place.column
    }
}

impl fmt::Display for LevelWarning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.file.as_ref().map_or(Ok(()), |file| write!(f, "{file}: "))?;
        write!(f, "{}: {}", self.place, self.slip)
    }
}
