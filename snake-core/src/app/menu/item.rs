//! What the pages of the menu are made of.

use alloc::{string::String, vec, vec::Vec};

use crate::app::context::Context;
use crate::app::keys::action::Step;
use crate::app::keys::bindings::Command;
use crate::app::text::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum PageId {
    Front,
    /// The games in progress.
    Saves,
    NewGame,
    Records,
    /// The table of records with this index.
    Table(usize),
    Settings,
    Keys,
    Help,
}

/// What a row does.
#[derive(Clone, Copy)]
pub(super) enum Effect {
    Nothing,
    Open(PageId),
    /// Gives a setting its next or its previous value.
    Choose(fn(&mut Context, Step)),
    /// The game in progress with this index.
    Continue(usize),
    Play,
    Daily,
    Watch {
        table: usize,
        place: usize,
    },
    Rename,
    Rebind(Command),
    ResetKeys,
    Quit,
}

pub(super) struct Item {
    pub(super) cells: Vec<String>,
    pub(super) effect: Effect,
    pub(super) hint: Option<String>,
}

impl Item {
    pub(super) fn new(label: String, effect: Effect) -> Self {
        Self { cells: vec![label], effect, hint: None }
    }

    pub(super) fn value(mut self, value: impl Into<String>) -> Self {
        self.cells.push(value.into());
        self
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
}

impl Sheet {
    pub(super) fn new(heading: Text, items: impl IntoIterator<Item = Item>) -> Self {
        Self { heading, text: Vec::new(), columns: Vec::new(), items: items.into_iter().collect() }
    }
}
