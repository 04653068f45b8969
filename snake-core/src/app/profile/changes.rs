//! The changes to a player's texts. Each is a few steps, in an order that loses nothing and doubles
//! nothing wherever the program stops.

use alloc::string::{String, ToString};
use alloc::{boxed::Box, format, vec::Vec};

use super::names::{
    NEWEST_GAME, SETTINGS, game_names, hash, older_game_name, record_name, replay_name, serial,
};
use super::problem::Fault;
use super::settings::Entry;
use super::storage::Storage;
use super::{layouts, settings_text};
use crate::twist::Twists;

pub(super) struct RecordTexts {
    pub(super) id: String,
    pub(super) claim: String,
    pub(super) replay: String,
}

/// A saved game goes by its text, since its name changes as newer ones come.
pub(super) enum Change {
    Settings(Vec<Entry>),
    /// Makes `text` the newest saved game, in place of its `earlier` state.
    Save {
        text: String,
        earlier: Option<String>,
    },
    /// A game is over. Its record takes the place of its save, and of the one with the other id.
    End {
        record: Option<RecordTexts>,
        save: Option<String>,
        pushed_out: Option<String>,
    },
    /// Drops a saved game.
    Delete(String),
    /// Drops all but one of the copies of a saved game, which a rename that was cut short leaves.
    DropCopies(String),
    Write {
        name: String,
        text: String,
    },
    SetAside {
        name: String,
        aside: String,
    },
}

impl Change {
    /// The text that it is mainly about.
    pub(super) fn name(&self) -> String {
        match self {
            Self::Settings(_) => SETTINGS.into(),
            Self::End { record: Some(record), .. } => record_name(&record.id),
            Self::Write { name, .. } | Self::SetAside { name, .. } => name.clone(),
            _ => NEWEST_GAME.into(),
        }
    }
}

/// The texts as they are stored just now.
pub(super) struct Stored(pub(super) Box<dyn Storage<Error = String> + Send>);

impl Stored {
    pub(super) fn make(&mut self, change: &Change) -> Result<(), String> {
        match change {
            Change::Settings(changes) => self.edit_settings(changes),
            Change::Save { text, earlier } => self.save(text, earlier.as_deref()),
            Change::End { record, save, pushed_out } => {
                self.end(record.as_ref(), save.as_deref())?;
                // The replay goes last, so that no record is ever without it.
                let names = pushed_out.iter().flat_map(|id| [record_name(id), replay_name(id)]);
                names.into_iter().try_for_each(|name| self.0.remove(&name))
            }
            Change::Delete(save) => self.end(None, Some(save)),
            Change::DropCopies(save) => self.without_copies(Some(save)).map(drop),
            Change::Write { name, text } => self.0.write(name, text),
            Change::SetAside { name, aside } => self.0.rename(name, aside),
        }
    }

    fn edit_settings(&mut self, changes: &[Entry]) -> Result<(), String> {
        let text = self.0.read(SETTINGS)?.unwrap_or_default();
        let edited = match settings_text::edited(&text, changes) {
            // The player has been told that those are left alone.
            Err(Fault::Newer) => return Ok(()),
            edited => edited.map_err(|fault| fault.to_string())?,
        };
        if text.contains(char::REPLACEMENT_CHARACTER) {
            // It has bytes that could not be read, and that would not be written back.
            self.0.rename(SETTINGS, &self.free_name_beside(SETTINGS))?;
            return self.0.write(SETTINGS, &edited.replace(char::REPLACEMENT_CHARACTER, "?"));
        }
        self.0.write(SETTINGS, &edited)
    }

    fn save(&mut self, text: &str, earlier: Option<&str>) -> Result<(), String> {
        let is_newer = |text| matches!(layouts::read_save(text, &Twists::new()), Err(Fault::Newer));
        let newest = self.0.read(NEWEST_GAME);
        // This is every save during play, so it looks at nothing else.
        if earlier.is_some() && newest.as_ref().is_ok_and(|found| found.as_deref() == earlier) {
            return self.0.write(NEWEST_GAME, text);
        }
        let old = self.without_copies(earlier)?;
        let name = match &newest {
            Ok(Some(found)) if found != text && !is_newer(found) => {
                self.0.rename(NEWEST_GAME, &self.next_game_name(found)?)?;
                NEWEST_GAME.into()
            }
            Ok(found) if found.as_ref().is_none_or(|found| found == text) => NEWEST_GAME.into(),
            // What this release cannot read stays where it is.
            _ => self.next_game_name(text)?,
        };
        if let Some(old) = old {
            self.0.rename(&old, &name)?;
        }
        self.0.write(&name, text)
    }

    fn end(&mut self, record: Option<&RecordTexts>, save: Option<&str>) -> Result<(), String> {
        let mut save = self.without_copies(save)?;
        if let Some(RecordTexts { id, claim, replay }) = record {
            self.0.write(&replay_name(id), replay)?;
            // Under the record's id, the save counts as ended from the moment that the record is there.
            if let Some(name) = save.as_mut().filter(|name| **name != older_game_name(id)) {
                self.0.rename(name, &older_game_name(id))?;
                *name = older_game_name(id);
            }
            self.0.write(&record_name(id), claim)?;
        }
        let Some(name) = save else { return Ok(()) };
        self.0.remove(&name)?;
        match game_names(&self.0.names()?).first() {
            // A game that stays among the older ones is found all the same.
            Some(next) if next != NEWEST_GAME => _ = self.0.rename(next, NEWEST_GAME),
            _ => {}
        }
        Ok(())
    }

    /// The names of the saved games with this text, the newest first.
    pub(super) fn find_game(&self, text: &str) -> Result<Vec<String>, String> {
        let has_it = |name: &String| self.0.read(name).ok().flatten().as_deref() == Some(text);
        Ok(game_names(&self.0.names()?).into_iter().filter(has_it).collect())
    }

    /// The one name that the saved game with this text keeps, if it is there.
    fn without_copies(&mut self, text: Option<&str>) -> Result<Option<String>, String> {
        let mut names = text.map_or(Ok(Vec::new()), |text| self.find_game(text))?.into_iter();
        let kept = names.next();
        names.try_for_each(|copy| self.0.remove(&copy)).map(|()| kept)
    }

    /// A name that is newer than all others. Two runs that move the same game agree on it.
    fn next_game_name(&self, text: &str) -> Result<String, String> {
        let last = self.0.names()?.iter().filter_map(|name| serial(name)).max();
        Ok(older_game_name(&format!("{}-{:016x}", last.unwrap_or(0).saturating_add(1), hash(text))))
    }

    pub(super) fn free_name_beside(&self, name: &str) -> String {
        let taken = self.0.names().unwrap_or_default();
        let mut names = (1..).map(|count: u32| format!("{name}.damaged-{count}"));
        names.find(|name| !taken.contains(name)).expect("only so many are taken")
    }
}
