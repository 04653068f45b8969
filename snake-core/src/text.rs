//! Lines of text as people save them, and places in them.

use alloc::string::String;
use core::fmt;

/// A line and a column, counted in characters from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub(crate) line: usize,
    pub(crate) column: usize,
}

impl Place {
    pub(crate) const START: Self = Self { line: 1, column: 1 };

    /// The place of the byte at `offset`.
    #[cfg(feature = "files")]
    pub(crate) fn of(text: &str, offset: usize) -> Self {
        let before = &text[..text.floor_char_boundary(offset)];
        let line_start = before.rfind('\n').map_or(0, |end| end + 1);
        Self {
            line: before.matches('\n').count() + 1,
            column: before[line_start..].chars().count() + 1,
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}

/// A line without its trailing spaces.
#[derive(Clone, Copy)]
pub(crate) struct Line<'text> {
    pub(crate) number: usize,
    pub(crate) text: &'text str,
    /// The characters that were trimmed from its front.
    trimmed: usize,
}

impl Line<'_> {
    /// The place of the character with this index.
    pub(crate) fn place(self, index: usize) -> Place {
        Place { line: self.number, column: self.trimmed + index + 1 }
    }

    pub(crate) fn trim_start(self) -> Self {
        let blanks = self.text.chars().take_while(|symbol| symbol.is_whitespace()).count();
        Self { text: self.text.trim_start(), trimmed: self.trimmed + blanks, ..self }
    }

    /// The line up to the first `sign`.
    pub(crate) fn before(self, sign: char) -> Self {
        let text = self.text.split_once(sign).map_or(self.text, |(text, _)| text.trim_end());
        Self { text, ..self }
    }

    pub(crate) fn indent(self) -> usize {
        self.text.chars().take_while(|&symbol| symbol == ' ').count()
    }
}

pub(crate) fn without_byte_order_mark(text: &str) -> &str {
    text.trim_start_matches('\u{FEFF}')
}

pub(crate) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    let lines = without_byte_order_mark(text).lines().flat_map(|line| line.trim_end().split('\r'));
    lines.zip(1..).map(|(text, number)| Line { number, text: text.trim_end(), trimmed: 0 })
}

/// Anyone's text, with a `?` for each character that a terminal may obey and not show.
///
/// ```
/// assert_eq!(snake_core::printable("a\x1b[2Jb\u{202E}"), "a?[2Jb?");
/// ```
pub fn printable(text: &str) -> String {
    text.replace(is_control_code, "?")
}

/// Whether a terminal may obey `symbol` and not show it. That includes the marks which reverse text.
pub(crate) fn is_control_code(symbol: char) -> bool {
    symbol.is_control()
        || matches!(symbol, '\u{61C}' | '\u{200E}' | '\u{200F}' | '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// What word processors and Chinese input methods put in place of ASCII's spaces and signs.
pub(crate) fn is_look_alike(sign: char) -> bool {
    matches!(sign, '\u{A0}' | '\u{3000}' | '‘' | '’' | '“' | '”' | '【' | '】' | '！'..='～')
}
