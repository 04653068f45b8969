//! Reading a player's files into a profile. Nothing here changes a file.

use std::{io, path::Path, string::String, vec::Vec};

use super::disk::{ReadError, is_absent, read_text};
use super::error::Error;
use super::folder::{Folder, files_in, ids_in};
use super::named_files::read_level;
use crate::app::{LoadError, Profile, Slot};
use crate::replay::Replay;
use crate::rules::Rules;
use crate::twist::{ResumeError, Twists};

/// A file that did not load. Only a damaged one may be renamed.
pub(super) enum Problem {
    Damaged(Slot, String),
    Newer(Slot),
    NeedsTwist(Slot, ResumeError),
    Unreadable(Slot, io::Error),
    Level(Error),
}

pub(super) struct Loaded {
    pub(super) profile: Profile,
    pub(super) problems: Vec<Problem>,
    /// The text of the newest saved game.
    pub(super) saved_game: Option<String>,
}

impl Loaded {
    /// A user with no home has no folder, and is a new player each time.
    pub(super) fn of(folder: Option<&Folder>, own_twists: &Twists) -> Self {
        let nothing = || Self {
            profile: Profile::with_twists(own_twists),
            problems: Vec::new(),
            saved_game: None,
        };
        folder.map_or_else(nothing, |folder| folder.load(own_twists))
    }
}

impl Folder {
    pub(super) fn load(&self, own_twists: &Twists) -> Loaded {
        let (mut profile, mut saved_game) = (Profile::with_twists(own_twists), None);
        let mut results = Vec::from([
            self.load_settings(&mut profile).map(drop),
            self.load_slot(Slot::SavedGame, |text| profile.load_saved_game(text))
                .map(|text| saved_game = text),
        ]);
        for id in ids_in(&self.older_games()) {
            let load = |text: &str| profile.load_older_game(&id, text);
            results.push(self.load_slot(Slot::OlderGame(id.clone()), load).map(drop));
        }
        results.extend(ids_in(&self.records()).iter().map(|id| self.load_record(id, &mut profile)));
        results.extend(files_in(&self.levels()).iter().map(|path| add_level(path, &mut profile)));
        let problems = results.into_iter().filter_map(Result::err).collect();
        Loaded { profile, problems, saved_game }
    }

    /// Returns their text, if there is a file.
    pub(super) fn load_settings(&self, profile: &mut Profile) -> Result<Option<String>, Problem> {
        self.load_slot(Slot::Settings, |text| profile.load_settings(text))
    }

    pub(super) fn describe(&self, problem: &Problem) -> Error {
        match problem {
            Problem::Damaged(slot, reason) => Error::at(&self.path(slot), reason),
            Problem::Newer(slot) => Error::at(&self.path(slot), LoadError::Newer),
            Problem::NeedsTwist(slot, error) => Error::at(&self.path(slot), error),
            Problem::Unreadable(slot, error) => Error::at(&self.path(slot), error),
            Problem::Level(error) => error.clone(),
        }
    }

    pub(super) fn read(&self, slot: &Slot) -> Result<Option<String>, Problem> {
        let limit = if *slot == Slot::Settings { Rules::MAX_TOML_BYTES } else { Replay::MAX_BYTES };
        match read_text(&self.path(slot), limit) {
            Ok(text) => Ok(Some(text)),
            Err(ReadError::Unreadable(error)) if is_absent(&error) => Ok(None),
            Err(ReadError::Unreadable(error)) => Err(Problem::Unreadable(slot.clone(), error)),
            Err(damage) => Err(Problem::Damaged(slot.clone(), std::format!("{damage}"))),
        }
    }

    fn load_slot(
        &self,
        slot: Slot,
        load: impl FnOnce(&str) -> Result<(), LoadError>,
    ) -> Result<Option<String>, Problem> {
        let text = self.read(&slot)?;
        match text.as_deref().map_or(Ok(()), load) {
            Ok(()) => Ok(text),
            Err(LoadError::Newer) => Err(Problem::Newer(slot)),
            Err(LoadError::Twist(error)) => Err(Problem::NeedsTwist(slot, error)),
            Err(LoadError::Damaged { reason }) => Err(Problem::Damaged(slot, reason)),
        }
    }

    fn load_record(&self, id: &str, profile: &mut Profile) -> Result<(), Problem> {
        // In this order, a record that another run is dropping just now is not taken for damaged.
        let replay = self.read(&Slot::RecordReplay(id.into()));
        if let Err(problem @ Problem::Unreadable(..)) = replay {
            return Err(problem);
        }
        let replay = replay.ok().flatten().unwrap_or_default();
        let load = |record: &str| profile.load_record(id, record, &replay);
        self.load_slot(Slot::Record(id.into()), load).map(drop)
    }
}

/// A copy that kept its `name` line goes by its file, so that neither hides the other.
fn add_level(path: &Path, profile: &mut Profile) -> Result<(), Problem> {
    let mut level = read_level(path).map_err(Problem::Level)?;
    for spare_name in [path.file_stem(), path.file_name()].into_iter().flatten() {
        if level.name().is_some_and(|name| profile.own_level(name).is_some()) {
            level = level.with_name(&spare_name.to_string_lossy());
        }
    }
    profile.add_level(level);
    Ok(())
}
