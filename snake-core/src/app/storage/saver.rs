//! Changes to a player's texts that keep what another run has saved.

use alloc::{string::String, vec::Vec};

use crate::app::profile::request::Slot;
use crate::app::profile::saves::{fingerprint, next_id};

/// Ends the id of an older game that was moved there here, and not at the request of the game.
const SHELVED: &str = "-shelved";

/// A place with a text in each slot, which other runs may change at any time.
pub(crate) trait Slots {
    type Error;

    fn read(&self, slot: &Slot) -> Result<Option<String>, Self::Error>;
    fn write(&mut self, slot: &Slot, text: &str) -> Result<(), Self::Error>;
    fn remove(&mut self, slot: &Slot) -> Result<(), Self::Error>;
    fn older_game_ids(&self) -> Vec<String>;
}

pub(crate) struct Saver<S> {
    pub(crate) slots: S,
    /// The slots that must not be replaced, since they hold something that could not be read.
    pub(crate) spared: Vec<Slot>,
    /// The saved game that this run may replace. Any other belongs to a run beside this one.
    saved_game: Option<String>,
}

impl<S: Slots> Saver<S> {
    pub(crate) fn new(slots: S, saved_game: Option<String>) -> Self {
        Self { slots, spared: Vec::new(), saved_game }
    }

    pub(super) fn write(&mut self, slot: &Slot, text: &str) -> Result<(), S::Error> {
        match slot {
            Slot::SavedGame => self.write_saved_game(text),
            Slot::Settings if self.spared.contains(slot) => Ok(()),
            _ => self.slots.write(slot, text),
        }
    }

    pub(super) fn remove(&mut self, slot: &Slot) -> Result<(), S::Error> {
        if *slot != Slot::SavedGame {
            return self.slots.remove(slot);
        }
        if self.saved_game.is_some()
            && self.slots.read(slot).is_ok_and(|text| text == self.saved_game)
        {
            self.slots.remove(slot)?;
        }
        self.forget_saved_game()
    }

    /// From now on the stored saved game is kept, as if another run had written it.
    pub(super) fn disown_saved_game(&mut self) {
        self.saved_game = None;
    }

    fn write_saved_game(&mut self, text: &str) -> Result<(), S::Error> {
        if self.spared.contains(&Slot::SavedGame) {
            self.shelve(text)?;
        } else {
            let found = self.slots.read(&Slot::SavedGame)?;
            if let Some(other) = found.filter(|found| Some(found) != self.saved_game.as_ref()) {
                self.shelve(&other)?;
            }
            self.slots.write(&Slot::SavedGame, text)?;
        }
        if self.saved_game.as_deref() != Some(text) {
            // An outdated copy that stays behind loses nothing.
            _ = self.forget_saved_game();
            self.saved_game = Some(text.into());
        }
        Ok(())
    }

    /// Keeps a newest game that cannot stay in its own slot among the older ones. The run that is
    /// playing it finds it there by its text, and removes it once it has a later state.
    fn shelve(&mut self, text: &str) -> Result<(), S::Error> {
        if self.shelved(text).is_some() {
            return Ok(());
        }
        let ids = self.slots.older_game_ids();
        let id = next_id(ids.iter().map(String::as_str), text) + SHELVED;
        self.slots.write(&Slot::OlderGame(id), text)
    }

    fn shelved(&self, text: &str) -> Option<Slot> {
        let ending = fingerprint(text) + SHELVED;
        let id = self.slots.older_game_ids().into_iter().find(|id| id.ends_with(&ending));
        id.map(Slot::OlderGame)
    }

    fn forget_saved_game(&mut self) -> Result<(), S::Error> {
        let shelved = self.saved_game.take().and_then(|text| self.shelved(&text));
        shelved.map_or(Ok(()), |slot| self.slots.remove(&slot))
    }
}
