//! What a player keeps between runs, as texts that a host stores.

pub(super) mod loading;
pub(super) mod records;
pub(super) mod request;
pub(super) mod saves;
pub(super) mod settings;
mod volume;

use alloc::{collections::BTreeMap, string::String, vec::Vec};

use crate::app::profile::loading::LoadError;
use crate::app::profile::records::{CLAIM, Record, RecordTable, Records};
use crate::app::profile::request::Slot;
use crate::app::profile::saves::Saves;
use crate::app::profile::settings::Settings;
use crate::app::skin::Skin;
use crate::app::text::Language;
use crate::app::ways::goal::Goal;
use crate::file_text::REPLAY;
use crate::level::Level;
use crate::replay::Replay;
use crate::twist::Twists;

/// What a player keeps between runs: settings, records, the games in progress and their own levels.
///
/// The default is that of a new player. Fill it with the texts that earlier runs asked to
/// [`Store`](crate::app::Request::Store). A text that fails to load changes nothing.
#[derive(Clone, Debug)]
pub struct Profile {
    /// The twists that menus and flags offer.
    twists: Twists,
    pub(in crate::app) settings: Settings,
    pub(in crate::app) records: Records,
    pub(in crate::app) saves: Saves,
    own_levels: Vec<Level>,
    /// The index of the first own level of each name, in lower case.
    own_names: BTreeMap<String, usize>,
}

impl Default for Profile {
    fn default() -> Self {
        Self::with_twists(&Twists::new())
    }
}

impl Profile {
    /// A new player's profile, in a program that has twists of its own. The menu lists them after
    /// the built-in ones, and the games and records that need them can then be loaded.
    pub fn with_twists(own: &Twists) -> Self {
        Self {
            twists: Twists::built_in().with_all(own),
            settings: Settings::default(),
            records: Records::default(),
            saves: Saves::default(),
            own_levels: Vec::new(),
            own_names: BTreeMap::new(),
        }
    }

    /// The built-in twists, then the program's own.
    pub fn twists(&self) -> &Twists {
        &self.twists
    }

    /// Every twist that a stored game may need.
    pub(in crate::app) fn known_twists(&self) -> Twists {
        self.twists.clone().with(Goal(0))
    }

    /// Takes the text of [`Slot::Settings`].
    ///
    /// # Errors
    ///
    /// If it is damaged, or from a newer release.
    pub fn load_settings(&mut self, text: &str) -> Result<(), LoadError> {
        self.settings = Settings::from_toml(text)?;
        Ok(())
    }

    /// Takes the text of [`Slot::SavedGame`].
    ///
    /// # Errors
    ///
    /// If it is damaged, is from a newer release, or needs a twist.
    pub fn load_saved_game(&mut self, text: &str) -> Result<(), LoadError> {
        self.saves.load(Slot::SavedGame, text, &self.known_twists())
    }

    /// Takes the text of [`Slot::OlderGame`] for `id`.
    ///
    /// # Errors
    ///
    /// If it is damaged, is from a newer release, or needs a twist.
    pub fn load_older_game(&mut self, id: &str, text: &str) -> Result<(), LoadError> {
        self.saves.load(Slot::OlderGame(id.into()), text, &self.known_twists())
    }

    /// Takes the texts of [`Slot::Record`] and
    /// [`Slot::RecordReplay`] for `id`.
    ///
    /// # Errors
    ///
    /// If either is damaged, is from a newer release or needs a twist, or the replay does not prove the record.
    pub fn load_record(&mut self, id: &str, record: &str, replay: &str) -> Result<(), LoadError> {
        let claim = loading::from_json(record, &CLAIM)?;
        let replay: Replay = loading::from_json(replay, &REPLAY).map_err(|error| match error {
            LoadError::Damaged { reason } => {
                LoadError::damaged(format_args!("in its replay, {reason}"))
            }
            newer => newer,
        })?;
        self.records.offer(Record::verified(id.into(), claim, replay, &self.known_twists())?);
        Ok(())
    }

    /// Lists a level after the built-in ones. The menu offers it by its name.
    pub fn add_level(&mut self, level: Level) {
        if let Some(name) = level.name() {
            self.own_names.entry(name.to_lowercase()).or_insert(self.own_levels.len());
        }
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
        self.own_names.get(&name.trim().to_lowercase()).map(|&index| &self.own_levels[index])
    }

    /// The names of [`levels`](Self::levels), without a copy of each.
    pub(crate) fn level_names(&self) -> impl DoubleEndedIterator<Item = String> {
        let built_in = Level::built_in_names().filter_map(Level::built_in);
        let built_in: Vec<_> =
            built_in.filter_map(|level| level.name().map(String::from)).collect();
        built_in.into_iter().chain(self.own_levels.iter().filter_map(Level::name).map(String::from))
    }

    /// The tables of records.
    pub fn records(&self) -> &[RecordTable] {
        self.records.tables()
    }

    /// The language that the player chose in the settings.
    pub fn language(&self) -> Option<Language> {
        self.settings.language
    }

    /// The skin that the player chose in the settings.
    pub fn skin(&self) -> Option<Skin> {
        self.settings.skin
    }

    /// The settings as they would be stored.
    #[cfg(feature = "desktop")]
    pub(crate) fn settings_text(&self) -> String {
        self.settings.to_toml()
    }
}
