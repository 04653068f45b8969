//! A name as a player types it.

use alloc::string::String;

use unicode_segmentation::UnicodeSegmentation;

use super::key::Key;
use crate::text::is_control_code;

/// In graphemes, which are what a reader takes for one letter.
const LONGEST_NAME: usize = 16;
/// A grapheme can take any number of marks.
const MOST_BYTES: usize = 256;

#[derive(Default)]
pub(in crate::app) struct TypedName(String);

impl TypedName {
    /// Adds a letter, or takes one off for Backspace. Other keys do nothing.
    pub(in crate::app) fn press(&mut self, key: Key) {
        let name = &mut self.0;
        match key {
            Key::Char(typed) if !is_control_code(typed) => {
                name.push(typed);
                if name.graphemes(true).count() > LONGEST_NAME || name.len() > MOST_BYTES {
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
    pub(in crate::app) fn replace(&mut self, text: &str) {
        self.0.clear();
        text.chars().take(MOST_BYTES).for_each(|typed| self.press(Key::Char(typed)));
    }

    pub(in crate::app) fn as_str(&self) -> &str {
        &self.0
    }

    /// The name, unless it is blank.
    pub(in crate::app) fn finished(&self) -> Option<String> {
        Some(self.0.trim().into()).filter(|name: &String| !name.is_empty())
    }
}
