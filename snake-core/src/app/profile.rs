use alloc::vec::Vec;

use super::records::{Record, RecordTable, Records};
use super::settings::Settings;
use super::stored::{self, LoadError, SavedGame};
use super::text::Language;
use crate::level::Level;
use crate::replay::Replay;

/// What a player keeps between runs: settings, records, the game in progress and their own levels.
///
/// The default is that of a new player. Fill it with the texts that earlier runs asked to
/// [`Store`](super::Request::Store). A text that fails to load changes nothing.
#[derive(Clone, Debug, Default)]
pub struct Profile {
    pub(super) settings: Settings,
    pub(super) records: Records,
    pub(super) saved: Option<SavedGame>,
    own_levels: Vec<Level>,
}

impl Profile {
    /// Takes the text of [`Slot::Settings`](super::Slot::Settings).
    ///
    /// # Errors
    ///
    /// If it is damaged, or from a newer release.
    pub fn load_settings(&mut self, text: &str) -> Result<(), LoadError> {
        self.settings = Settings::from_toml(text)?;
        Ok(())
    }

    /// Takes the text of [`Slot::SavedGame`](super::Slot::SavedGame).
    ///
    /// # Errors
    ///
    /// If it is damaged, or from a newer release.
    pub fn load_saved_game(&mut self, text: &str) -> Result<(), LoadError> {
        let saved: SavedGame = stored::from_json(text)?;
        if saved.replay.verify().map_err(LoadError::damaged)?.is_over() {
            return Err(LoadError::damaged("the game in it has ended"));
        }
        self.saved = Some(saved);
        Ok(())
    }

    /// Takes the texts of [`Slot::Record`](super::Slot::Record) and
    /// [`Slot::RecordReplay`](super::Slot::RecordReplay) for `id`.
    ///
    /// # Errors
    ///
    /// If either is damaged or from a newer release, or the replay does not prove the record.
    pub fn load_record(&mut self, id: &str, record: &str, replay: &str) -> Result<(), LoadError> {
        let claim = stored::from_json(record)?;
        let replay: Replay = stored::from_json(replay).map_err(|error| match error {
            LoadError::Damaged { reason } => {
                LoadError::damaged(format_args!("in its replay, {reason}"))
            }
            newer => newer,
        })?;
        self.records.offer(Record::verified(id.into(), claim, replay)?);
        Ok(())
    }

    /// Lists a level after the built-in ones. The menu offers it by its name.
    pub fn add_level(&mut self, level: Level) {
        self.own_levels.push(level);
    }

    /// The built-in levels, then the player's own.
    pub fn levels(&self) -> impl Iterator<Item = Level> {
        Level::built_in_names().filter_map(Level::built_in).chain(self.own_levels.iter().cloned())
    }

    /// The level of this name, in any letter case. A player's own comes before a built-in one.
    pub fn level(&self, name: &str) -> Option<Level> {
        self.own_level(name).cloned().or_else(|| Level::built_in(name))
    }

    pub(crate) fn own_level(&self, name: &str) -> Option<&Level> {
        let name = name.trim().to_lowercase();
        self.own_levels
            .iter()
            .find(|level| level.name().is_some_and(|own| own.to_lowercase() == name))
    }

    /// The tables of records.
    pub fn records(&self) -> &[RecordTable] {
        self.records.tables()
    }

    /// The language that the player chose in the settings.
    pub fn language(&self) -> Option<Language> {
        self.settings.language
    }
}
