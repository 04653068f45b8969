//! How a game starts and ends, as data. The originals keep their own ways.

use core::time::Duration;

use super::key::Key;

/// A page that is shown before the first game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Intro {
    Welcome,
    Instructions,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum AfterDeath {
    /// The result, with buttons.
    Offer,
    /// The result, until any key.
    AnyKey,
    /// The result, and a question to answer with yes or no.
    Ask,
    /// A new game, already moving, after this wait.
    Restart(Duration),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Flow {
    pub(super) intro: &'static [Intro],
    pub(super) any_key_starts: bool,
    /// The keys for faster and slower that the original names.
    pub(super) speed_keys: Option<[Key; 2]>,
    pub(super) after_death: AfterDeath,
    /// Whether leaving is an end with a cause, which the player gets to read.
    pub(super) announces_leaving: bool,
    /// An original has no grace before a fatal move, and no menu behind it unless it came from one.
    pub(super) is_original: bool,
}

impl Flow {
    pub(super) fn of(mode: &str) -> Self {
        let original = Self {
            intro: &[],
            any_key_starts: false,
            speed_keys: None,
            after_death: AfterDeath::Offer,
            announces_leaving: false,
            is_original: true,
        };
        match mode {
            "curses" => Self { after_death: AfterDeath::Restart(Duration::ZERO), ..original },
            "turbo" => Self {
                any_key_starts: true,
                speed_keys: Some([Key::PageUp, Key::PageDown]),
                after_death: AfterDeath::AnyKey,
                ..original
            },
            "console" => Self {
                intro: &[Intro::Welcome, Intro::Instructions],
                speed_keys: Some([Key::Function(1), Key::Function(2)]),
                after_death: AfterDeath::Ask,
                announces_leaving: true,
                ..original
            },
            "orchard" => original,
            "pastel" => {
                Self { after_death: AfterDeath::Restart(Duration::from_secs(1)), ..original }
            }
            _ => Self { is_original: false, ..original },
        }
    }
}
