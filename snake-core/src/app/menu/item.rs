//! What the pages of the menu are made of.

use alloc::{string::String, vec, vec::Vec};

use crate::app::context::Context;
use crate::app::keys::action::Step;
use crate::app::keys::bindings::Command;
use crate::app::text::Text;
use crate::{Preset, Tag};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum PageId {
    Front,
    /// The games in progress.
    Saves,
    NewGame,
    Modes,
    Levels,
    Twists,
    Campaign,
    Match,
    Records,
    /// The table of records with this index.
    Table(usize),
    Settings,
    Keys,
    Help,
}

/// What a row does.
#[derive(Clone)]
pub(super) enum Effect {
    /// A heading, or a row that is of no use just now. It cannot be selected.
    Unavailable,
    Nothing,
    Open(PageId),
    /// Gives a setting its next or its previous value.
    Choose(fn(&mut Context, Step)),
    /// The game in progress with this index.
    Continue(usize),
    Play,
    Daily,
    Arcade,
    Stage(u8),
    /// Against this many rivals, or else a second player.
    Match(u8),
    /// Takes a choice from a list, and goes back.
    Pick(Pick),
    Toggle(Tag),
    Watch {
        table: usize,
        place: usize,
    },
    /// The name of the player with this index.
    Rename(usize),
    Rebind(Command),
    ResetKeys,
    ChooseReplay,
    Quit,
}

#[derive(Clone, PartialEq)]
pub(super) enum Pick {
    Mode(Preset),
    Level(Option<String>),
}

pub(super) struct Item {
    pub(super) cells: Vec<String>,
    pub(super) effect: Effect,
    pub(super) hint: Option<String>,
    /// For a choice, the page that lists its values.
    pub(super) list: Option<PageId>,
}

impl Item {
    pub(super) fn new(label: String, effect: Effect) -> Self {
        Self { cells: vec![label], effect, hint: None, list: None }
    }

    pub(super) fn value(mut self, value: impl Into<String>) -> Self {
        self.cells.push(value.into());
        self
    }

    pub(super) fn list(self, page: PageId) -> Self {
        Self { list: Some(page), ..self }
    }

    pub(super) fn is_available(&self) -> bool {
        !matches!(self.effect, Effect::Unavailable)
    }

    pub(super) fn hint(self, hint: String) -> Self {
        Self { hint: Some(hint), ..self }
    }
}

/// A page, before it knows which row is selected.
pub(super) struct Sheet {
    pub(super) heading: Text,
    pub(super) text: Vec<String>,
    pub(super) columns: Vec<String>,
    pub(super) items: Vec<Item>,
    /// The row to select when the page opens, if not the first.
    pub(super) current: Option<usize>,
}

impl Sheet {
    pub(super) fn new(heading: Text, items: impl IntoIterator<Item = Item>) -> Self {
        Self {
            heading,
            text: Vec::new(),
            columns: Vec::new(),
            current: None,
            items: items.into_iter().collect(),
        }
    }
}
