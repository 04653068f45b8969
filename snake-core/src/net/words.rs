//! Texts on the wire. Each is cut short and made printable, both when it is sent and when it is read.

use alloc::string::String;

use serde::{Deserialize, Deserializer, Serialize};

use crate::printable;
use crate::twist::Phrase;

pub(super) type Name = Line<64>;

/// A text of at most so many bytes.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub(super) struct Line<const MOST: usize>(String);

impl<const MOST: usize> Line<MOST> {
    pub(super) fn new(text: &str) -> Self {
        let text = text.trim();
        Self(printable(&text[..text.floor_char_boundary(MOST)]))
    }

    pub(super) fn as_str(&self) -> &str {
        &self.0
    }
}

impl<'de, const MOST: usize> Deserialize<'de> for Line<MOST> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        <&str>::deserialize(deserializer).map(Self::new)
    }
}

/// A [`Phrase`] in each of its languages.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Words<const MOST: usize = 240>(Line<MOST>, Line<MOST>);

impl<const MOST: usize> Words<MOST> {
    pub(super) fn new(phrase: &Phrase) -> Self {
        Self(Line::new(phrase.english()), Line::new(phrase.chinese()))
    }

    pub(super) fn phrase(&self) -> Phrase {
        Phrase::new(self.0.0.clone()).with_chinese(self.1.0.clone())
    }
}
