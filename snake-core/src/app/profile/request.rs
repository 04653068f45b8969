use alloc::{boxed::Box, format, string::String};

use crate::replay::Replay;

/// Something that an [`App`](crate::app::App) asks its host to do. Carry them out in order.
///
/// What replaces a text is stored before that text is removed. So after a failed
/// [`Store`](Self::Store), a host should hold back the requests that follow it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Request {
    /// Keep this text, and give it to the next run's [`Profile`](crate::app::Profile).
    Store(Slot, String),
    /// Forget what was kept.
    Remove(Slot),
    /// A game has ended or was left, and this is its replay.
    Played(Box<Replay>),
    /// The player has quit, and everything is stored.
    Quit,
    /// In a [`Browser`](crate::app::Host::Browser): give the player this text as a file.
    #[non_exhaustive]
    Download {
        /// The name to offer for the file.
        name: String,
        /// A replay, as JSON.
        text: String,
    },
    /// In a [`Browser`](crate::app::Host::Browser): let the player choose a file, and pass it to
    /// [`App::open_replay`](crate::app::App::open_replay).
    ChooseReplay,
}

/// One of the texts that a host keeps between runs.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Slot {
    /// The settings, as TOML.
    Settings,
    /// The newest game in progress, as JSON.
    SavedGame,
    /// The record with this [`id`](crate::app::Record::id), as JSON.
    Record(String),
    /// The replay that proves that record, as JSON.
    RecordReplay(String),
    /// An older game in progress, as JSON. Its id is fit for a file.
    OlderGame(String),
}

impl Slot {
    /// Its name in a storage, and its path in a player's folder.
    // Each record has its own, so that games which run at once never write to the same one.
    pub(crate) fn name(&self) -> String {
        match self {
            Self::Settings => "settings.toml".into(),
            Self::SavedGame => "game.json".into(),
            Self::Record(id) => format!("records/{id}.json"),
            Self::RecordReplay(id) => format!("replays/{id}.json"),
            Self::OlderGame(id) => format!("games/{id}.json"),
        }
    }
}
