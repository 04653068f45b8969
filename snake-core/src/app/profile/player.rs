//! A player's settings, records, games in progress and levels, over the storage that keeps them.

use alloc::string::{String, ToString};
use alloc::{collections::BTreeMap, format, sync::Arc, vec::Vec};
use core::fmt;

use super::backup::Backup;
use super::changes::Change;
use super::layouts::Claim;
use super::levels::Levels;
use super::names::{SETTINGS, hash, replay_name};
use super::problem::{Fault, Problem};
use super::progress::{Hands, Progress};
use super::record::{Facts, Record};
use super::records::Records;
use super::saves::{SavedGame, Saves};
use super::settings::{Catalog, Entry, Settings};
use super::settings_text;
use super::storage::Storage;
use super::store::Store;
use super::tables::{RecordTable, Tables};
use crate::app::recipe::date::Date;
use crate::app::recipe::description::{Recipe, RecipeError};
use crate::app::skin::Skin;
use crate::app::text::Language;
use crate::app::together::network::HostSettings;
use crate::app::ways::goal::Goal;
use crate::app::ways::recognition;
use crate::twist::Twists;
use crate::{Level, Replay, World};

/// A few milliseconds of checking, in bytes of replay.
const CHORE_BYTES: usize = 300_000;

/// What a player keeps between runs: settings, records, the games in progress and their own levels.
///
/// An [`App`](crate::app::App) writes each change to the profile's [`Storage`] at once. Trouble
/// with that never stops a game: it shows as a notice, and what failed is tried again. Several
/// runs may share one storage, as the tabs of a browser do.
///
/// The default is a new player who is forgotten when the program ends.
///
/// ```
/// use std::collections::BTreeMap;
///
/// use snake_core::app::{Language, Profile};
/// use snake_core::twist::Twists;
///
/// let texts = BTreeMap::from([("settings.toml".to_owned(), "language = 'zh'".to_owned())]);
/// assert_eq!(Profile::open(texts, &Twists::new()).language(), Some(Language::Chinese));
/// ```
pub struct Profile {
    /// The twists that menus and flags offer.
    offered: Twists,
    /// Every twist that a stored game may need.
    pub(crate) known_twists: Twists,
    settings: Settings,
    /// The game that the settings come to, once it has been played.
    built_game: Option<Recipe>,
    records: Records,
    saves: Saves,
    /// The games from earlier runs that may have a record already.
    suspects: Vec<Arc<SavedGame>>,
    levels: Levels,
    store: Store,
}

/// A game that has ended.
pub(crate) struct Ending<'game> {
    pub(crate) progress: &'game Progress,
    pub(crate) replay: &'game Replay,
    pub(crate) world: &'game World,
    pub(crate) save: Option<&'game SavedGame>,
}

impl Profile {
    /// Reads what `storage` holds, and changes nothing there. The menu lists the program's `own`
    /// twists after the built-in ones, and the games and records that need them can be loaded.
    pub fn open(storage: impl Storage + Send + 'static, own: &Twists) -> Self {
        let (offered, store) = (Twists::built_in().with_all(own), Store::new(storage));
        let mut profile = Self {
            known_twists: offered.clone().with(Goal(0)),
            offered,
            settings: Settings::default(),
            built_game: None,
            records: Records::open(&store),
            saves: Saves::default(),
            suspects: Vec::new(),
            levels: Levels::default(),
            store,
        };
        profile.scan();
        // A daily or a race often begins exactly as an earlier game did.
        let is_unique = |it: &Progress| it.recipe.daily().is_none() && it.ghost.is_none();
        let saves = profile.saves.0.iter().filter(|save| save.progress.hands == Hands::People);
        profile.suspects = saves.filter(|save| is_unique(&save.progress)).cloned().collect();
        profile
    }

    /// A new player who is forgotten when the program ends, in a program with its `own` twists.
    pub fn with_twists(own: &Twists) -> Self {
        Self::open(BTreeMap::new(), own)
    }

    /// The built-in twists, then the program's own.
    pub fn twists(&self) -> &Twists {
        &self.offered
    }

    /// Lists a level after the built-in ones for this run. The menu offers it by its name.
    pub fn add_level(&mut self, level: Level) {
        self.levels.add(level);
    }

    /// The built-in levels, then the player's own.
    pub fn levels(&self) -> impl Iterator<Item = Level> {
        self.levels.all()
    }

    /// The player's own level of this name, in any letter case.
    pub fn own_level(&self, name: &str) -> Option<&Level> {
        self.levels.own(name)
    }

    /// The tables of records, the one that was added to last first. It checks any record that is
    /// new or has changed, which an app does bit by bit while its menu shows.
    pub fn records(&mut self) -> Vec<RecordTable> {
        self.check_records();
        self.listed_tables()
    }

    /// What the settings say about hosting a room.
    pub fn host_settings(&self) -> &HostSettings {
        &self.settings.host
    }

    /// The language that the player chose in the settings.
    pub fn language(&self) -> Option<Language> {
        self.settings.language
    }

    /// The skin that the player chose in the settings.
    pub fn skin(&self) -> Option<Skin> {
        self.settings.skin
    }

    /// What has been found wrong with the stored texts since the last call.
    pub fn take_problems(&mut self) -> Vec<Problem> {
        self.store.problems.take()
    }

    /// Takes in what other runs have stored, and tries again what could not be.
    pub(crate) fn catch_up(&mut self) {
        self.store.flush();
        self.scan();
    }

    pub(crate) fn flush(&mut self) {
        self.store.flush();
    }

    pub(crate) fn unwritten(&self) -> Option<&Problem> {
        self.store.unwritten()
    }

    pub(crate) fn has_chores(&self) -> bool {
        self.records.has_unchecked() || !self.suspects.is_empty() || self.store.has_untried()
    }

    /// Does a few milliseconds of what a start has put off.
    pub(crate) fn do_chores(&mut self) {
        self.records.check(CHORE_BYTES, &mut self.store, &self.known_twists);
        if !self.records.has_unchecked() {
            for save in core::mem::take(&mut self.suspects) {
                if self.has_record_of(&save) {
                    self.delete(&save);
                }
            }
            self.store.flush();
            self.records.store_summaries(&mut self.store);
        }
    }

    pub(crate) fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Stores whichever keys `change` changes.
    pub(crate) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.entries();
        change(&mut self.settings);
        let text = |entry: &Entry| entry.value.as_ref().map(ToString::to_string);
        let entries = self.settings.entries().into_iter().zip(before);
        let changes = entries.filter(|(new, old)| text(new) != text(old)).map(|(new, _)| new);
        let changes = Vec::from_iter(changes);
        if !changes.is_empty() {
            self.built_game = None;
            self.store.change(Change::Settings(changes));
        }
    }

    /// The game that the settings come to. Its rules are built once while they stay the same.
    pub(crate) fn chosen_game(&mut self) -> Result<Recipe, RecipeError> {
        let built = self.built_game.take().map_or_else(|| self.settings.game.built(), Ok)?;
        Ok(self.built_game.insert(built).clone())
    }

    pub(crate) fn level(&self, name: &str) -> Option<Level> {
        self.levels.find(name)
    }

    /// Keeps the level in the `text` of a `file` among the player's own.
    pub(crate) fn import_level(&mut self, file: &str, text: &str) -> Result<Level, String> {
        let (level, name) = self.levels.import(file, text).map_err(|fault| fault.to_string())?;
        self.store.change(Change::Write { name, text: text.into() });
        self.built_game = None;
        Ok(level)
    }

    pub(crate) fn level_names(&self) -> Vec<String> {
        self.levels.names()
    }

    pub(crate) fn tables(&self) -> &Tables {
        &self.records.tables
    }

    pub(crate) fn listed_tables(&self) -> Vec<RecordTable> {
        self.tables().listed()
    }

    pub(crate) fn record(&mut self, id: &str) -> Option<&Record> {
        self.check_records();
        self.tables().records().map(|(_, record)| record).find(|record| record.id == id)
    }

    /// The replay of the record with this `id`, or why there is none to show.
    pub(crate) fn replay(&self, id: &str) -> Result<Replay, Problem> {
        let name = replay_name(id);
        let text = self.store.read(&name).and_then(|text| text.ok_or(Fault::NoReplay));
        let replay = text.and_then(|text| Replay::from_json(&text).map_err(Fault::of_file));
        let replay = replay.and_then(|it| it.verify().map(|_| it).map_err(Fault::damaged));
        replay.map_err(|fault| Problem::new(&name, fault, None))
    }

    /// The recipe of the record that `replay` proves, or else the likeliest.
    pub(crate) fn recipe_of(&self, replay: &Replay) -> Recipe {
        let ends = (replay.start().checksum(), replay.checksum());
        let mut records = self.tables().records();
        let found = records.find(|(_, record)| (record.facts.start, record.facts.end) == ends);
        found.map_or_else(|| recognition::recipe_of(replay, &self.known_twists), |it| it.0.clone())
    }

    /// The games that can go on, the newest first.
    pub(crate) fn saved_games(&self) -> impl Iterator<Item = &Arc<SavedGame>> {
        self.saves.0.iter().filter(|save| save.game.is_some())
    }

    /// A game that cannot go on because a twist has been corrected.
    pub(crate) fn outdated_game(&self) -> Option<Arc<SavedGame>> {
        self.saves.0.iter().find(|save| save.game.is_none()).cloned()
    }

    /// A game that has to end because there are too many.
    pub(crate) fn surplus_game(&self) -> Option<Arc<SavedGame>> {
        self.saves.surplus().cloned()
    }

    pub(crate) fn save(&mut self, game: Arc<SavedGame>, earlier: Option<&SavedGame>) {
        self.suspects.retain(|save| earlier.is_none_or(|earlier| earlier.text != save.text));
        self.saves.put(game, earlier, &mut self.store);
    }

    pub(crate) fn delete(&mut self, save: &SavedGame) {
        self.store.change(Change::Delete(self.saves.take(save)));
    }

    /// Whether another run has gone on from `save`, or finished it.
    pub(crate) fn has_gone_on(&mut self, save: &SavedGame) -> bool {
        if self.store.has_saved_game(&save.text) {
            return false;
        }
        self.scan();
        self.check_records();
        self.saves.0.iter().any(|later| save.leads_to(later)) || self.has_record_of(save)
    }

    /// Stores what is to be kept of a game. Gives its place in its table, from 0, and the record.
    ///
    /// `number` sets its id apart from others of that day. Without one, its save does.
    pub(crate) fn end(
        &mut self,
        Ending { progress, replay, world, save }: Ending,
        name: String,
        today: Date,
        number: Option<u64>,
    ) -> Option<(usize, Record)> {
        let (recipe, score) = (&progress.recipe, progress.score(world));
        let is_ranked = progress.hands == Hands::People && replay.ticks() > 0;
        let facts = is_ranked.then(|| Facts::of(progress, replay, world)).flatten();
        let Some(mut facts) = facts.filter(|facts| facts.is_worth_keeping(score, recipe.way))
        else {
            save.into_iter().for_each(|save| self.delete(save));
            return None;
        };
        facts.is_proved = save.is_none_or(|save| save.game.is_some());
        self.check_records();
        let date = recipe.daily().filter(|_| !progress.is_late).unwrap_or(today);
        let number = number.or(save.map(|save| hash(&save.text))).unwrap_or_default();
        let (id, claim) =
            (format!("{date}-{number:016x}"), Claim::new(name, date, score, progress));
        let (record, save) = (Record { id, claim, facts }, save.map(|save| self.saves.take(save)));
        let place = self.records.add((recipe, record.clone(), replay), save, &mut self.store)?;
        Some((place, record))
    }

    pub(crate) fn sign(&mut self, id: &str, name: String) {
        self.records.sign(id, name, &mut self.store, &self.known_twists);
    }

    pub(crate) fn backup(&mut self) -> String {
        Backup::of(&mut self.store)
    }

    /// Adds all that `backup` has, and takes its settings.
    pub(crate) fn restore(&mut self, backup: &Backup) {
        backup.add_to(&mut self.store);
        self.scan();
        if let Some(Ok((restored, _))) = backup.settings().map(|text| self.read_settings(text)) {
            self.change_settings(|settings| *settings = restored);
        }
    }

    fn check_records(&mut self) {
        self.records.check(usize::MAX, &mut self.store, &self.known_twists);
    }

    fn has_record_of(&self, save: &SavedGame) -> bool {
        let start = save.replay.start().checksum();
        let records = self.tables().records().map(|(_, record)| record);
        let mut alike = records.filter(|record| record.facts.start == start);
        alike.any(|record| {
            save.progress.ghost.as_ref() != Some(&record.id)
                && self.replay(&record.id).is_ok_and(|it| save.replay.is_beginning_of(&it))
        })
    }

    fn scan(&mut self) {
        let names = match self.store.names() {
            Ok(names) => names,
            Err(reason) => return self.store.complain("", Fault::Unwritten(reason)),
        };
        self.levels.scan(&names, &mut self.store);
        let text = self.store.read(SETTINGS).map(Option::unwrap_or_default);
        match text.and_then(|text| self.read_settings(&text)) {
            Ok((settings, mistakes)) => {
                let text = |it: &Settings| format!("{:?}", it.entries());
                self.built_game.take_if(|_| text(&settings) != text(&self.settings));
                self.settings = settings;
                mistakes
                    .into_iter()
                    .for_each(|it| self.store.complain(SETTINGS, Fault::Mistake(it)));
            }
            Err(fault) => self.store.complain(SETTINGS, fault),
        }
        self.saves.scan(&mut self.store, &self.known_twists);
        self.records.scan(&names, &mut self.store, &self.known_twists);
    }

    fn read_settings(&self, text: &str) -> Result<(Settings, Vec<String>), Fault> {
        let level = &|name: &str| self.levels.find(name);
        settings_text::read(text, &Catalog { level, twists: &self.offered })
    }
}

impl Default for Profile {
    fn default() -> Self {
        Self::with_twists(&Twists::new())
    }
}

impl fmt::Debug for Profile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Profile").field("settings", &self.settings).finish_non_exhaustive()
    }
}
