use alloc::{string::String, vec::Vec};

use super::board::Board;
use super::controls::Button;
use super::page::Page;
use super::scene::Scene;
use crate::Size;
use crate::app::skin::Skin;
use crate::app::text::{Language, Text};

/// Everything on the screen at one moment. Texts are translated, and free of control characters.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Frame<'a> {
    /// The look to draw it in.
    pub skin: Skin,
    /// The title of the window.
    pub title: String,
    /// The main part.
    pub content: Content<'a>,
    /// What the player can do now, the most useful first. They double as a legend of the keys.
    pub buttons: Vec<Button>,
    /// A message about a file or a choice, to be wrapped. It goes away by itself.
    pub notice: Option<String>,
    /// Beside a page, the game that its selected row stands for. Leave it out where there is no room.
    pub preview: Option<Preview<'a>>,
    /// The field of the game or the replay that is open, also while one of its pages shows.
    pub field: Option<Size>,
    /// Whether the player wants a line around food and heads, to find them without colour.
    pub outlines: bool,
    /// The language of its texts.
    pub language: Language,
    /// Whether it is for a touch screen, and needs buttons that a finger can hit.
    pub is_for_touch: bool,
}

/// A game as it would begin.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Preview<'a> {
    /// The field.
    pub board: Board<'a>,
    /// The look that the game would have, which may differ from the page's.
    pub skin: Skin,
    /// A short line with the best result.
    pub caption: String,
}

/// The two kinds of screen. Every later screen will be one of them too.
#[derive(Clone, Debug)]
#[allow(clippy::large_enum_variant, reason = "a frame has one, and frontends match on it")]
pub enum Content<'a> {
    /// Text and rows.
    Page(Page),
    /// A board, live or replayed.
    Scene(Scene<'a>),
}

impl<'a> Frame<'a> {
    pub(crate) fn new(content: Content<'a>, skin: Skin, language: Language) -> Self {
        Self {
            skin,
            title: language.text(Text::Title),
            content,
            buttons: Vec::new(),
            notice: None,
            preview: None,
            field: None,
            outlines: false,
            language,
            is_for_touch: false,
        }
    }
}
