use alloc::string::{String, ToString};
use core::fmt;

use crate::layouts::VersionError;
use crate::text::{Place, is_control_code};

const LONGEST_MESSAGE: usize = 700;

/// A text that does not load, or a value too large to be written. The message gives the line and
/// column where it can, and holds no control codes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileError {
    place: Option<Place>,
    message: String,
    is_newer: bool,
}

impl FileError {
    pub(super) fn new(place: Option<Place>, cause: impl fmt::Display) -> Self {
        // Parsers quote the file, which may hold anything.
        let mut message = String::new();
        for symbol in cause.to_string().trim_end().chars().take(LONGEST_MESSAGE) {
            if is_control_code(symbol) {
                message.extend(symbol.escape_debug())
            } else {
                message.push(symbol)
            }
        }
        Self { place, message, is_newer: false }
    }

    pub(super) fn of_version(place: Option<Place>, error: VersionError) -> Self {
        Self { is_newer: matches!(error, VersionError::Newer { .. }), ..Self::new(place, error) }
    }

    pub(super) fn check_size(text: &str, limit: usize) -> Result<(), Self> {
        if text.len() <= limit {
            return Ok(());
        }
        Err(Self::new(None, format_args!("it is past the limit of {} MiB", limit >> 20)))
    }

    /// Whether the text is from a newer release, and so should be left alone.
    pub fn is_from_newer_release(&self) -> bool {
        self.is_newer
    }

    /// The line of the mistake, from 1.
    pub fn line(&self) -> Option<usize> {
        self.place.map(|place| place.line)
    }

    /// The column of the mistake, from 1.
    pub fn column(&self) -> Option<usize> {
        self.place.map(|place| place.column)
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.place.map_or(Ok(()), |place| write!(f, "{place}: "))?;
        f.write_str(&self.message)
    }
}

impl core::error::Error for FileError {}
