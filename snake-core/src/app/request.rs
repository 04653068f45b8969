use alloc::{boxed::Box, string::String};

use crate::Replay;

/// Something that an [`App`](crate::app::App) asks its host to do. None of them stores anything:
/// the app does that itself.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum HostRequest {
    /// A game has ended or was left, and this is its replay.
    Played(Box<Replay>),
    /// The player has quit.
    Quit,
    /// Give the player this text as a file.
    #[non_exhaustive]
    Download {
        /// The name to offer for the file.
        name: String,
        /// A replay, a Battlesnake request, or in a browser also a backup, as JSON.
        text: String,
    },
    /// In a [`Browser`](crate::app::Host::Browser): let the player choose a file, and pass it to
    /// [`App::open_file`](crate::app::App::open_file).
    ChooseFile,
}
