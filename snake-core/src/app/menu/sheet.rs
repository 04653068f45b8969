//! What the pages of the menu are made of.

use alloc::{string::String, sync::Arc, vec, vec::Vec};

use super::prompt::Question;
use crate::Look;
use crate::app::context::Context;
use crate::app::keys::action::Step;
use crate::app::keys::bindings::Command;
use crate::app::keys::key::Key;
use crate::app::recipe::description::Recipe;
use crate::app::recipe::seats::Person;
use crate::app::screen::Route;
use crate::app::text::Text;
use crate::app::view::qr_code::QrCode;
use crate::app::view::stars::Stars;

pub(super) type Deed = Arc<dyn Fn(&mut Context) -> Option<Route> + Send + Sync>;
/// Gives a setting its next or its previous value.
pub(super) type Adjust = Arc<dyn Fn(&mut Context, Step) + Send + Sync>;
/// The game that a row stands for.
pub(super) type Sample = Arc<dyn Fn(&Context) -> Option<Recipe> + Send + Sync>;

/// What Enter does on a row.
#[derive(Clone)]
pub(super) enum Effect {
    /// It names a group of rows, and cannot be selected.
    Heading,
    /// It is of no use just now, and cannot be selected.
    Unavailable,
    /// What the sheet says, or else the next value.
    Usual,
    Run(Deed),
    Rename(Person),
    Rebind(Command),
    Ask(Question),
}

#[derive(Clone)]
pub(super) struct Entry {
    pub(super) cells: Vec<String>,
    pub(super) effect: Effect,
    pub(super) adjust: Option<Adjust>,
    pub(super) hint: Option<String>,
    pub(super) sample: Option<Sample>,
    /// What the sheet's extra button does while this row is selected.
    pub(super) extra: Option<Deed>,
    pub(super) look: Option<Look>,
    pub(super) stars: Option<Stars>,
}

impl Entry {
    pub(super) fn with(label: String, effect: Effect) -> Self {
        Self {
            cells: vec![label],
            effect,
            adjust: None,
            hint: None,
            sample: None,
            extra: None,
            look: None,
            stars: None,
        }
    }

    pub(super) fn new(
        label: String,
        deed: impl Fn(&mut Context) -> Option<Route> + Send + Sync + 'static,
    ) -> Self {
        Self::with(label, Effect::Run(Arc::new(deed)))
    }

    pub(super) fn choice(
        label: String,
        adjust: impl Fn(&mut Context, Step) + Send + Sync + 'static,
    ) -> Self {
        Self { adjust: Some(Arc::new(adjust)), ..Self::with(label, Effect::Usual) }
    }

    pub(super) fn value(mut self, value: impl Into<String>) -> Self {
        self.cells.push(value.into());
        self
    }

    pub(super) fn hint(self, hint: String) -> Self {
        Self { hint: Some(hint), ..self }
    }

    pub(super) fn sample(
        self,
        sample: impl Fn(&Context) -> Option<Recipe> + Send + Sync + 'static,
    ) -> Self {
        Self { sample: Some(Arc::new(sample)), ..self }
    }

    pub(super) fn extra(
        self,
        deed: impl Fn(&mut Context) -> Option<Route> + Send + Sync + 'static,
    ) -> Self {
        Self { extra: Some(Arc::new(deed)), ..self }
    }

    pub(super) fn is_available(&self) -> bool {
        !matches!(self.effect, Effect::Heading | Effect::Unavailable)
    }
}

/// A page, before it knows which row is selected.
pub(super) struct Sheet {
    pub(super) heading: Text,
    pub(super) text: Vec<String>,
    pub(super) columns: Vec<String>,
    pub(super) entries: Vec<Entry>,
    /// Why the choices come to no game. It stands in for every row's hint.
    pub(super) misfit: Option<String>,
    /// The row to select when the page opens, if not the first.
    pub(super) current: Option<usize>,
    /// What the button for Enter says, if there is one.
    pub(super) enter: Option<Text>,
    /// What Enter does on a choice in place of changing it, and what its button then says.
    pub(super) usual: Option<(Text, Deed)>,
    /// For a row without a sample of its own.
    pub(super) sample: Option<Sample>,
    /// One more button, with its key. Without a deed here, it acts on the selected row.
    pub(super) extra: Option<(Text, Key, Option<Deed>)>,
    pub(super) qr_code: Option<QrCode>,
}

impl Sheet {
    pub(super) fn new(heading: Text, entries: impl IntoIterator<Item = Entry>) -> Self {
        let entries = Vec::from_iter(entries);
        Self {
            heading,
            text: Vec::new(),
            columns: Vec::new(),
            enter: (!entries.is_empty()).then_some(Text::Select),
            entries,
            misfit: None,
            current: None,
            usual: None,
            sample: None,
            extra: None,
            qr_code: None,
        }
    }

    pub(super) fn sample(
        self,
        sample: impl Fn(&Context) -> Option<Recipe> + Send + Sync + 'static,
    ) -> Self {
        Self { sample: Some(Arc::new(sample)), ..self }
    }

    pub(super) fn is_front(&self) -> bool {
        self.heading == Text::Title
    }

    /// Whether a button acts on the selected row. The mouse must then be able to reach that button
    /// without selecting the rows on its way, so it selects by a click.
    pub(super) fn selects_by_click(&self) -> bool {
        matches!(self.extra, Some((.., None)))
    }
}
