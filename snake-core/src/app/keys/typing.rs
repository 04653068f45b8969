//! A name, or a longer line, as a player types it.

use alloc::string::String;

use unicode_segmentation::UnicodeSegmentation;

use super::key::Key;
use crate::printable;

/// In graphemes, which are what a reader takes for one letter.
const LONGEST_NAME: usize = 16;
/// A grapheme can take any number of marks.
const MOST_BYTES: usize = 256;

pub(crate) struct TypedName(String, usize);

impl Default for TypedName {
    fn default() -> Self {
        Self(String::new(), LONGEST_NAME)
    }
}

impl TypedName {
    /// For an address or a path, which begins as `text`.
    pub(crate) fn line(text: &str) -> Self {
        let mut line = Self(String::new(), MOST_BYTES);
        line.replace(text);
        line
    }

    /// Adds a letter, or takes one off for Backspace. Other keys do nothing.
    pub(crate) fn press(&mut self, key: Key) {
        let Self(name, longest) = self;
        match key {
            Key::Char(typed) if printable(typed.encode_utf8(&mut [0; 4])).starts_with(typed) => {
                name.push(typed);
                if name.graphemes(true).count() > *longest || name.len() > MOST_BYTES {
                    name.pop();
                }
            }
            Key::Backspace => {
                name.truncate(name.grapheme_indices(true).next_back().map_or(0, |(last, _)| last))
            }
            _ => {}
        }
    }

    /// Takes as much of `text` as a name may have, in place of what was typed so far.
    pub(crate) fn replace(&mut self, text: &str) {
        self.0.clear();
        text.chars().take(MOST_BYTES).for_each(|typed| self.press(Key::Char(typed)));
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }

    /// The name, unless it is blank.
    pub(crate) fn finished(&self) -> Option<String> {
        Some(self.0.trim().into()).filter(|name: &String| !name.is_empty())
    }
}
