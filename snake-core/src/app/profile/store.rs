//! The one way in which a player's texts are changed. A change that fails waits, and is tried
//! again. Reading sees the waiting changes as made.

use alloc::{boxed::Box, collections::BTreeSet, string::String, vec::Vec};

use super::changes::{Change, RecordTexts, Stored};
use super::names::{NEWEST_GAME, SETTINGS, game_names, id_in, record_name, replay_name};
use super::problem::{Fault, Problem, Problems};
use super::settings_text;
use super::storage::{Storage, Worded};

pub(super) struct Store {
    stored: Stored,
    /// Each with its last failure, unless it has not been tried.
    waiting: Vec<(Change, Option<Problem>)>,
    pub(super) problems: Problems,
}

impl Store {
    pub(super) fn new(storage: impl Storage + Send + 'static) -> Self {
        let stored = Stored(Box::new(Worded(storage)));
        Self { stored, waiting: Vec::new(), problems: Problems::default() }
    }

    pub(super) fn names(&self) -> Result<BTreeSet<String>, String> {
        let waiting = self.waiting_texts().map(|(name, _)| name);
        Ok(self.stored.0.names()?.into_iter().chain(waiting).collect())
    }

    /// For any text but a saved game.
    pub(super) fn read(&self, name: &str) -> Result<Option<String>, Fault> {
        if let Some((_, text)) = self.waiting_texts().find(|(own, _)| own == name) {
            return Ok(Some(text.into()));
        }
        let text = self.stored.0.read(name).map_err(Fault::Unusable);
        match self.waiting.iter().find_map(|(change, _)| match change {
            Change::Settings(changes) if name == SETTINGS => Some(changes),
            _ => None,
        }) {
            Some(changes) => {
                settings_text::edited(&text.ok().flatten().unwrap_or_default(), changes).map(Some)
            }
            None => text,
        }
    }

    pub(super) fn stamp(&self, name: &str) -> Option<u64> {
        self.stored.0.stamp(name).filter(|_| self.waiting_texts().all(|(own, _)| own != name))
    }

    /// The name and the text of each saved game, the newest first.
    pub(super) fn saved_games(&mut self) -> Vec<(String, String)> {
        let (mut games, names) = (Vec::new(), self.stored.0.names().unwrap_or_default());
        for name in game_names(&names) {
            let record = id_in("games", &name).map(record_name);
            match self.stored.0.read(&name) {
                // The program stopped between writing its record and removing it.
                Ok(Some(save)) if record.is_some_and(|record| names.contains(&record)) => {
                    self.queue(Change::Delete(save))
                }
                Ok(Some(text)) if games.iter().any(|(_, own)| *own == text) => {
                    self.queue(Change::DropCopies(text))
                }
                Ok(text) => games.extend(text.map(|text| (name, text))),
                Err(reason) => self.complain(&name, Fault::Unusable(reason)),
            }
        }
        for (change, _) in &self.waiting {
            if let Change::Save { earlier: Some(gone), .. }
            | Change::End { save: Some(gone), .. }
            | Change::Delete(gone) = change
            {
                games.retain(|(_, text)| text != gone);
            }
            if let Change::Save { text, .. } = change {
                games.insert(0, (NEWEST_GAME.into(), text.clone()));
            }
        }
        games
    }

    /// Whether the saved game with this text is still there, as far as can be told.
    pub(super) fn has_saved_game(&self, text: &str) -> bool {
        let waits =
            |change: &Change| matches!(change, Change::Save { text: own, .. } if own == text);
        self.waiting.iter().any(|(change, _)| waits(change))
            || self.stored.0.read(NEWEST_GAME).is_ok_and(|found| found.as_deref() == Some(text))
            || self.stored.find_game(text) != Ok(Vec::new())
    }

    /// Notes what is wrong with a text. One that is damaged is set aside with the next flush.
    pub(super) fn complain(&mut self, name: &str, fault: Fault) {
        let is_on_its_way = |(change, _): &(Change, _)| matches!(change, Change::SetAside { name: own, .. } if own == name);
        if self.waiting.iter().any(is_on_its_way) {
            return;
        }
        let aside = matches!(fault, Fault::Damaged(_)).then(|| self.stored.free_name_beside(name));
        if let Some(aside) = aside.clone() {
            self.queue(Change::SetAside { name: name.into(), aside });
        }
        self.problems.add(Problem::new(name, fault, aside));
    }

    /// Makes a change now, if it can be made, and tries those that wait.
    pub(super) fn change(&mut self, change: Change) {
        self.queue(change);
        self.flush();
    }

    /// Lets a change wait for the next flush. It takes in any waiting one that it outdates.
    pub(super) fn queue(&mut self, mut change: Change) {
        let mut is_needed = true;
        self.waiting.retain_mut(|(old, _)| match (old, &mut change) {
            (Change::Settings(old), Change::Settings(new)) => {
                old.retain(|old| new.iter().all(|new| new.key != old.key));
                new.splice(..0, old.drain(..));
                false
            }
            (
                Change::Save { text, earlier: stored },
                Change::Save { earlier, .. } | Change::End { save: earlier, .. },
            ) if earlier.as_ref() == Some(text) => {
                *earlier = stored.take();
                false
            }
            (Change::Save { text, earlier: stored }, Change::Delete(gone)) if gone == text => {
                is_needed = stored.take().map(|stored| *gone = stored).is_some();
                false
            }
            (Change::End { record: Some(record), .. }, Change::Write { name, text })
                if *name == record_name(&record.id) =>
            {
                (record.claim, is_needed) = (text.clone(), false);
                true
            }
            (Change::Write { name: old, .. }, Change::Write { name, .. }) => old != name,
            _ => true,
        });
        self.waiting.extend(is_needed.then_some((change, None)));
    }

    pub(super) fn flush(&mut self) {
        // A game may have missed its table, or pushed another out, because of an earlier record. So
        // while that is unwritten, no later game ends.
        let mut records = Ok(());
        for (change, _) in core::mem::take(&mut self.waiting) {
            let made = match change {
                Change::End { .. } => {
                    records = records.and_then(|()| self.stored.make(&change));
                    records.clone()
                }
                _ => self.stored.make(&change),
            };
            match (made, change) {
                // A damaged text that stays where it is does no harm.
                (Ok(()), _) | (_, Change::SetAside { .. }) => {}
                (Err(reason), change) => {
                    let failure = Problem::new(&change.name(), Fault::Unwritten(reason), None);
                    self.waiting.push((change, Some(failure)));
                }
            }
        }
    }

    pub(super) fn has_untried(&self) -> bool {
        self.waiting.iter().any(|(_, failure)| failure.is_none())
    }

    pub(super) fn unwritten(&self) -> Option<&Problem> {
        self.waiting.iter().find_map(|(_, failure)| failure.as_ref())
    }

    /// For a text that can be made again, so that a failure needs no word.
    pub(super) fn write_if_possible(&mut self, name: &str, text: &str) {
        _ = self.stored.0.write(name, text);
    }

    fn waiting_texts(&self) -> impl Iterator<Item = (String, &str)> {
        self.waiting.iter().flat_map(|(change, _)| match change {
            Change::End { record: Some(RecordTexts { id, claim, replay }), .. } => {
                Vec::from([(record_name(id), &**claim), (replay_name(id), &**replay)])
            }
            Change::Write { name, text } => Vec::from([(name.clone(), &**text)]),
            _ => Vec::new(),
        })
    }
}
