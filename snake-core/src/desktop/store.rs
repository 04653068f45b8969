//! A player's files: what is damaged is set aside, and what is not understood is left alone.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::string::{String, ToString};
use std::{format, fs, vec::Vec};

use super::error::Error;
use super::files::{read_level, read_text, write_text};
use super::folder::{Folder, files_in};
use crate::app::{Language, LoadError, Profile, Slot, Text};
use crate::replay::Replay;
use crate::rules::Rules;

/// A file that did not load.
pub(super) enum Problem {
    Stored(Slot, LoadError),
    Unreadable(Slot, io::Error),
    Level(Error),
}

pub(super) struct Store {
    folder: Folder,
    /// The files that must not be replaced, since they hold something that could not be read.
    spared: Vec<Slot>,
    /// The saved game as this run last saw it. Any other belongs to a run beside this one.
    saved_game: Option<String>,
}

impl Store {
    pub(super) fn new(folder: Folder) -> Self {
        Self { folder, spared: Vec::new(), saved_game: None }
    }

    /// Reads everything, and changes nothing.
    pub(super) fn load(&mut self) -> (Profile, Vec<Problem>) {
        let mut profile = Profile::default();
        let mut results = Vec::from([
            self.load_settings(&mut profile),
            self.load_slot(Slot::SavedGame, |text| profile.load_saved_game(text))
                .map(|text| self.saved_game = text),
        ]);
        for path in files_in(&self.folder.records()) {
            if let Some(id) = path.file_name().and_then(|name| name.to_str()?.strip_suffix(".json"))
            {
                results.push(self.load_record(id, &mut profile));
            }
        }
        for path in files_in(&self.folder.levels()) {
            results.push(add_level(&path, &mut profile));
        }
        (profile, results.into_iter().filter_map(Result::err).collect())
    }

    pub(super) fn load_settings(&self, profile: &mut Profile) -> Result<(), Problem> {
        self.load_slot(Slot::Settings, |text| profile.load_settings(text)).map(drop)
    }

    /// Makes sure that the file at fault is never overwritten, and says so in a line.
    pub(super) fn settle(&mut self, problem: Problem, language: Language) -> String {
        let name =
            |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let (slot, line) = match &problem {
            Problem::Level(error) => {
                // The whole path would leave no room on the line for the mistake.
                let (error, levels) =
                    (error.to_string(), self.folder.levels().display().to_string());
                return language.fill(Text::CannotRead, &[&error.replacen(&levels, "levels", 1)]);
            }
            Problem::Stored(slot, LoadError::Damaged { reason })
                if let Ok(aside) = self.set_aside(slot) =>
            {
                return language.fill(
                    Text::SetAside,
                    &[&name(&self.folder.path(slot)), &name(&aside), reason],
                );
            }
            Problem::Stored(slot, LoadError::Newer) => {
                (slot, language.fill(Text::FromNewerRelease, &[&name(&self.folder.path(slot))]))
            }
            Problem::Stored(slot, _) | Problem::Unreadable(slot, _) => {
                (slot, language.fill(Text::CannotRead, &[&self.describe(&problem)]))
            }
        };
        self.spared.push(slot.clone());
        line
    }

    pub(super) fn describe(&self, problem: &Problem) -> Error {
        match problem {
            Problem::Stored(slot, error) => Error::at(&self.folder.path(slot), error),
            Problem::Unreadable(slot, error) => Error::at(&self.folder.path(slot), error),
            Problem::Level(error) => error.clone(),
        }
    }

    /// Makes the folders, which also shows a new player where their levels go.
    pub(super) fn prepare(&self) -> io::Result<()> {
        fs::create_dir_all(self.folder.levels())
    }

    pub(super) fn write(&mut self, slot: &Slot, text: String) -> io::Result<()> {
        if self.spared.contains(slot) {
            return Ok(());
        }
        let path = self.folder.path(slot);
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        write_text(&path, &text)?;
        if *slot == Slot::SavedGame {
            self.saved_game = Some(text);
        }
        Ok(())
    }

    pub(super) fn remove(&mut self, slot: &Slot) -> io::Result<()> {
        let is_ours =
            *slot != Slot::SavedGame || self.read(slot).is_ok_and(|text| text == self.saved_game);
        if !is_ours || self.spared.contains(slot) {
            return Ok(());
        }
        match fs::remove_file(self.folder.path(slot)) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            result => result,
        }
    }

    fn load_slot(
        &self,
        slot: Slot,
        load: impl FnOnce(&str) -> Result<(), LoadError>,
    ) -> Result<Option<String>, Problem> {
        let text = self.read(&slot)?;
        text.as_deref().map_or(Ok(()), load).map_err(|error| Problem::Stored(slot, error))?;
        Ok(text)
    }

    fn load_record(&self, id: &str, profile: &mut Profile) -> Result<(), Problem> {
        // In this order, a record that another run is dropping just now is not taken for damaged.
        let replay = self.read(&Slot::RecordReplay(id.into()));
        if let Err(problem @ Problem::Unreadable(..)) = replay {
            return Err(problem);
        }
        let load = |record: &str| match replay {
            Ok(Some(replay)) => profile.load_record(id, record, &replay),
            _ => profile.load_record(id, record, ""),
        };
        self.load_slot(Slot::Record(id.into()), load).map(drop)
    }

    fn read(&self, slot: &Slot) -> Result<Option<String>, Problem> {
        let limit = if *slot == Slot::Settings { Rules::MAX_TOML_BYTES } else { Replay::MAX_BYTES };
        match read_text(&self.folder.path(slot), limit) {
            Ok(text) => Ok(Some(text)),
            Err(error) => match error.kind() {
                ErrorKind::NotFound | ErrorKind::NotADirectory => Ok(None),
                ErrorKind::InvalidData => {
                    Err(Problem::Stored(slot.clone(), LoadError::damaged(error)))
                }
                _ => Err(Problem::Unreadable(slot.clone(), error)),
            },
        }
    }

    fn set_aside(&self, slot: &Slot) -> io::Result<PathBuf> {
        let path = self.folder.path(slot);
        let mut names =
            (1..).map(|count: u32| path.with_added_extension(format!("damaged-{count}")));
        let aside = names.find(|name| !name.exists()).ok_or(ErrorKind::AlreadyExists)?;
        fs::rename(&path, &aside)?;
        Ok(aside)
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
