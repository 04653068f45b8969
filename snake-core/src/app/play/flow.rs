//! How a game starts and ends, as data. The originals keep their own ways.

use core::time::Duration;

use crate::Preset;
use crate::app::keys::key::Key;

/// A page that is shown before each game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Intro {
    Welcome,
    Instructions,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AfterDeath {
    /// The result, with buttons.
    Offer,
    /// The bare crash for a moment, and then the result on a page of its own, until any key.
    AnyKey,
    /// The result, and a question to answer with yes or no.
    Ask,
    /// A new game, already moving, after this wait.
    Restart(Duration),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Flow {
    pub(crate) intro: &'static [Intro],
    /// Whether a page of its own waits for any key, in place of a board that waits for a direction.
    pub(crate) any_key_starts: bool,
    /// Whether the rules and the steering keys stay beside the board.
    pub(crate) reminds: bool,
    /// The keys for faster and slower that the original names.
    pub(crate) speed_keys: Option<[Key; 2]>,
    pub(crate) after_death: AfterDeath,
    /// Whether leaving is an end with a cause, which the player gets to read.
    pub(crate) announces_leaving: bool,
    /// An original saves the player from no fatal move, and has no menu behind it unless it came from one.
    pub(crate) is_original: bool,
}

impl Flow {
    pub(crate) fn of(preset: Option<Preset>) -> Self {
        let original = Self {
            intro: &[],
            any_key_starts: false,
            reminds: false,
            speed_keys: None,
            after_death: AfterDeath::Offer,
            announces_leaving: false,
            is_original: true,
        };
        match preset {
            Some(Preset::Curses) => {
                Self { after_death: AfterDeath::Restart(Duration::ZERO), ..original }
            }
            Some(Preset::Turbo) => Self {
                any_key_starts: true,
                speed_keys: Some([Key::PageUp, Key::PageDown]),
                after_death: AfterDeath::AnyKey,
                ..original
            },
            Some(Preset::Console) => Self {
                intro: &[Intro::Welcome, Intro::Instructions],
                speed_keys: Some([Key::Function(1), Key::Function(2)]),
                after_death: AfterDeath::Ask,
                announces_leaving: true,
                reminds: true,
                ..original
            },
            Some(Preset::Orchard) => original,
            Some(Preset::Pastel) => {
                Self { after_death: AfterDeath::Restart(Duration::from_secs(1)), ..original }
            }
            _ => Self { is_original: false, ..original },
        }
    }
}
