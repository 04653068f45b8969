//! What a twist tells a player.

use alloc::borrow::Cow;
use alloc::string::{String, ToString};
use core::fmt;

use crate::{Look, SnakeId};

/// A text in the languages of the games. It prints in English.
///
/// ```
/// use snake_core::twist::Phrase;
///
/// let name = Phrase::new("Lives").with_chinese("生命");
/// assert_eq!((name.english(), name.chinese()), ("Lives", "生命"));
/// assert_eq!(Phrase::new("Gold").chinese(), "Gold");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Phrase {
    english: Cow<'static, str>,
    chinese: Option<Cow<'static, str>>,
}

impl Phrase {
    /// A text in English, which also stands in for any language that it lacks.
    pub fn new(english: impl Into<Cow<'static, str>>) -> Self {
        Self { english: english.into(), chinese: None }
    }

    /// Adds the text in Simplified Chinese.
    #[must_use]
    pub fn with_chinese(self, chinese: impl Into<Cow<'static, str>>) -> Self {
        Self { chinese: Some(chinese.into()), ..self }
    }

    /// The text in English.
    pub fn english(&self) -> &str {
        &self.english
    }

    /// The text in Simplified Chinese, or else in English.
    pub fn chinese(&self) -> &str {
        self.chinese.as_ref().unwrap_or(&self.english)
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.english)
    }
}

/// Something that a twist counts, to be shown beside the score.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Figure {
    /// What it counts, in a word or two.
    pub label: Phrase,
    /// Its value, such as `3` or `12/25`.
    pub value: String,
    /// The snake that it belongs to, unless it is about the whole game.
    pub snake: Option<SnakeId>,
}

impl Figure {
    /// A figure about the whole game, with this label and value.
    pub fn new(label: Phrase, value: impl fmt::Display) -> Self {
        Self { label, value: value.to_string(), snake: None }
    }

    /// Makes it the figure of one snake.
    #[must_use]
    pub fn with_snake(self, snake: SnakeId) -> Self {
        Self { snake: Some(snake), ..self }
    }
}

/// A thing that a twist puts on the field, for a briefing with pictures.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LegendEntry {
    /// How it is drawn.
    pub look: Look,
    /// What it is or does, in a few words.
    pub meaning: Phrase,
}

impl LegendEntry {
    /// An entry for things with this look.
    pub fn new(look: Look, meaning: Phrase) -> Self {
        Self { look, meaning }
    }
}
