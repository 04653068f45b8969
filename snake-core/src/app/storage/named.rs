//! Slots in a store of texts by name.

use alloc::{format, string::String, vec::Vec};
use core::fmt::Display;

use super::saver::Slots;
use crate::app::profile::request::Slot;

/// Texts by name, such as a browser's `localStorage`, for a [`StoredApp`](super::StoredApp).
///
/// The names are those of a player's files, such as `settings.toml` and `records/ID.json`.
pub trait Storage {
    /// Why the storage failed, in a few words for the player.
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
}

pub(super) struct Named<S>(pub(super) S);

impl<S: Storage> Named<S> {
    /// The ids of all texts in the slots that `slot` makes, in order.
    pub(super) fn ids(&self, slot: fn(String) -> Slot) -> Vec<String> {
        let id = |name: String| {
            let id = String::from(name.split_once('/')?.1.strip_suffix(".json")?);
            (slot(id.clone()).name() == name).then_some(id)
        };
        let mut ids = Vec::from_iter(self.0.names().into_iter().flatten().filter_map(id));
        ids.sort();
        ids
    }

    /// Moves the `text` in `slot` to a name that nothing loads, and returns that name.
    pub(super) fn set_aside(&mut self, slot: &Slot, text: &str) -> Result<String, S::Error> {
        let taken = self.0.names()?;
        let mut names =
            (1..=taken.len() + 1).map(|count| format!("{}.damaged-{count}", slot.name()));
        let aside = names.find(|name| !taken.contains(name)).expect("one more than are taken");
        self.0.write(&aside, text)?;
        self.remove(slot).map(|()| aside)
    }
}

impl<S: Storage> Slots for Named<S> {
    type Error = S::Error;

    fn read(&self, slot: &Slot) -> Result<Option<String>, S::Error> {
        self.0.read(&slot.name())
    }

    fn write(&mut self, slot: &Slot, text: &str) -> Result<(), S::Error> {
        self.0.write(&slot.name(), text)
    }

    fn remove(&mut self, slot: &Slot) -> Result<(), S::Error> {
        self.0.remove(&slot.name())
    }

    fn older_game_ids(&self) -> Vec<String> {
        self.ids(Slot::OlderGame)
    }
}
