//! Texts by name: what files and a browser's `localStorage` have in common.

use alloc::string::{String, ToString};
use alloc::{collections::BTreeMap, vec::Vec};
use core::{convert::Infallible, fmt::Display};

/// Texts by name, in which a [`Profile`](crate::app::Profile) keeps everything.
///
/// The names are those of a player's files, such as `settings.toml` and `records/ID.json`. Other
/// runs of the game may change the texts at any time.
pub trait Storage {
    /// Why the storage failed, in a few words for the player. The game translates the English of
    /// [`Message::StorageFull`](crate::app::Message::StorageFull) and `NoStorage`.
    type Error: Display;

    /// The name of every text, in any order.
    ///
    /// # Errors
    ///
    /// If the storage cannot be used.
    fn names(&self) -> Result<Vec<String>, Self::Error>;

    /// The text called `name`, if there is one.
    ///
    /// # Errors
    ///
    /// If the storage cannot be used.
    fn read(&self, name: &str) -> Result<Option<String>, Self::Error>;

    /// Replaces the text called `name`.
    ///
    /// # Errors
    ///
    /// If the storage is full or cannot be used. The old text must then stay as it was.
    fn write(&mut self, name: &str, text: &str) -> Result<(), Self::Error>;

    /// Forgets the text called `name`, if there is one.
    ///
    /// # Errors
    ///
    /// If the storage cannot be used.
    fn remove(&mut self, name: &str) -> Result<(), Self::Error>;

    /// Gives the text called `from` the name `to`, if there is one. By default it copies the text
    /// and then removes it.
    ///
    /// # Errors
    ///
    /// If the storage is full or cannot be used.
    fn rename(&mut self, from: &str, to: &str) -> Result<(), Self::Error> {
        let Some(text) = self.read(from)? else { return Ok(()) };
        self.write(to, &text)?;
        self.remove(from)
    }

    /// A number that changes whenever the text called `name` does, if the storage can tell that
    /// without reading it. Records with a stamp count at once, and others a moment after the start.
    fn stamp(&self, name: &str) -> Option<u64> {
        _ = name;
        None
    }
}

/// Texts that last only as long as the program runs.
impl Storage for BTreeMap<String, String> {
    type Error = Infallible;

    fn names(&self) -> Result<Vec<String>, Infallible> {
        Ok(self.keys().cloned().collect())
    }

    fn read(&self, name: &str) -> Result<Option<String>, Infallible> {
        Ok(self.get(name).cloned())
    }

    fn write(&mut self, name: &str, text: &str) -> Result<(), Infallible> {
        self.insert(name.into(), text.into());
        Ok(())
    }

    fn remove(&mut self, name: &str) -> Result<(), Infallible> {
        BTreeMap::remove(self, name);
        Ok(())
    }
}

/// Any storage, with its errors as words.
pub(super) struct Worded<S>(pub(super) S);

impl<S: Storage> Storage for Worded<S> {
    type Error = String;

    fn names(&self) -> Result<Vec<String>, String> {
        self.0.names().map_err(|error| error.to_string())
    }

    fn read(&self, name: &str) -> Result<Option<String>, String> {
        self.0.read(name).map_err(|error| error.to_string())
    }

    fn write(&mut self, name: &str, text: &str) -> Result<(), String> {
        self.0.write(name, text).map_err(|error| error.to_string())
    }

    fn remove(&mut self, name: &str) -> Result<(), String> {
        self.0.remove(name).map_err(|error| error.to_string())
    }

    fn rename(&mut self, from: &str, to: &str) -> Result<(), String> {
        self.0.rename(from, to).map_err(|error| error.to_string())
    }

    fn stamp(&self, name: &str) -> Option<u64> {
        self.0.stamp(name)
    }
}
