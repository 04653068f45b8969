//! What the game needs to know from its host.

use alloc::{string::String, sync::Arc};
use core::fmt;

use crate::app::keys::keyboard::Keyboard;
use crate::app::recipe::date::Date;
use crate::app::skin::Skin;
use crate::app::text::Language;

/// Tells the date in the player's own time zone. A function that gives a [`Date`] is one, and so
/// is a `Date` itself, for a day that never ends.
pub trait Calendar: Send + Sync + 'static {
    /// Today. The game asks whenever it is told anything, so this should be quick.
    fn today(&self) -> Date;
}

impl Calendar for Date {
    fn today(&self) -> Date {
        *self
    }
}

impl<F: Fn() -> Date + Send + Sync + 'static> Calendar for F {
    fn today(&self) -> Date {
        self()
    }
}

impl fmt::Debug for dyn Calendar {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.today().fmt(f)
    }
}

/// The kind of program that the game runs in. The menus offer what suits it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Host {
    /// A program of its own, which the player quits, with flags and a folder of files.
    #[default]
    Desktop,
    /// A page. It cannot be quit, and files come and go through
    /// [`HostRequest`](crate::app::HostRequest)s. Keys go by position, under the names that a US
    /// keyboard has there.
    Browser,
}

/// What a frontend can make sounds with; see [`App::set_audio`](crate::app::App::set_audio).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Audio {
    /// A sound for each cue, at the player's volume. It is on unless they mute it.
    Speaker,
    /// One sound for all, as in a terminal. It is off unless the player turns it on.
    Bell,
}

/// What an [`App`](crate::app::App) needs to know from its host.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// The seed of the first game. Each further game takes the next one.
    pub seed: Option<u64>,
    /// The system's language.
    pub locale: Language,
    /// A language that overrules the settings for this run.
    pub language: Option<Language>,
    /// A skin that overrules the settings for this run.
    pub skin: Option<Skin>,
    /// The name on records until the player chooses one.
    pub user: Option<String>,
    /// A name that overrules the settings in the rooms of this run.
    pub name: Option<String>,
    /// The kind of program that the game runs in.
    pub host: Host,
    /// Where the game's page is. With it, a result that is copied has a link to the same game.
    pub address: Option<String>,
    /// The layout of the letter keys, as far as the host can tell.
    pub(crate) keyboard: Keyboard,
    pub(crate) audio: Option<Audio>,
    /// Whether the player uses a touch screen just now, and no keys.
    pub(crate) is_by_touch: bool,
    pub(crate) entropy: u64,
    pub(crate) calendar: Arc<dyn Calendar>,
}

impl Options {
    /// `entropy` is a number that differs from run to run: seeds and the ids of records are drawn
    /// from it. The `calendar` gives the daily challenge, and the dates of records.
    pub fn new(entropy: u64, calendar: impl Calendar) -> Self {
        Self {
            seed: None,
            locale: Language::default(),
            language: None,
            skin: None,
            user: None,
            name: None,
            host: Host::default(),
            address: None,
            keyboard: Keyboard::default(),
            audio: None,
            is_by_touch: false,
            entropy,
            calendar: Arc::new(calendar),
        }
    }
}
