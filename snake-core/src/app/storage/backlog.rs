//! The changes to a player's texts that are not stored yet.
//!
//! What fails is tried again with each later change. Until then nothing is removed, since the
//! failed write may be what replaces it.

use alloc::{string::String, vec::Vec};

use super::saver::{Saver, Slots};
use crate::app::profile::request::Slot;

pub(crate) struct Backlog<S: Slots> {
    writes: Vec<Write<S::Error>>,
    removals: Vec<Slot>,
}

struct Write<E> {
    slot: Slot,
    text: String,
    error: Option<E>,
}

impl<S: Slots> Backlog<S> {
    pub(crate) fn new() -> Self {
        Self { writes: Vec::new(), removals: Vec::new() }
    }

    /// Takes the place of any earlier change to `slot`. Without a text, it is to be removed.
    pub(crate) fn add(&mut self, slot: Slot, text: Option<String>) {
        self.writes.retain(|write| write.slot != slot);
        self.removals.retain(|removal| *removal != slot);
        match text {
            Some(text) => self.writes.push(Write { slot, text, error: None }),
            None => self.removals.push(slot),
        }
    }

    /// The first write that has failed, and why.
    pub(crate) fn failure(&self) -> Option<(&Slot, &S::Error)> {
        self.writes.iter().find_map(|write| Some((&write.slot, write.error.as_ref()?)))
    }

    /// Does what can be done, and returns the removals that failed. They are not tried again.
    pub(crate) fn flush(&mut self, saver: &mut Saver<S>) -> Vec<(Slot, S::Error)> {
        for write in core::mem::take(&mut self.writes) {
            self.attempt(write, saver);
        }
        let mut failed = Vec::new();
        if self.writes.iter().all(|write| write.slot == Slot::Settings) {
            for slot in self.removals.drain(..) {
                let is_needed =
                    failed.iter().any(|(kept, _)| proof_of(kept).as_ref() == Some(&slot));
                if !is_needed && let Err(error) = saver.remove(&slot) {
                    failed.push((slot, error));
                }
            }
        }
        failed
    }

    fn attempt(&mut self, mut write: Write<S::Error>, saver: &mut Saver<S>) {
        let proof = proof_of(&write.slot);
        if self.writes.iter().all(|failed| Some(&failed.slot) != proof.as_ref()) {
            let Err(error) = saver.write(&write.slot, &write.text) else { return };
            // This may be the record or the older copy of the saved game, which is next to be replaced.
            if write.error.is_none() && !matches!(write.slot, Slot::Settings | Slot::SavedGame) {
                saver.disown_saved_game();
            }
            write.error = Some(error);
        }
        self.writes.push(write);
    }
}

/// A record is never stored without its replay.
fn proof_of(slot: &Slot) -> Option<Slot> {
    if let Slot::Record(id) = slot { Some(Slot::RecordReplay(id.clone())) } else { None }
}
