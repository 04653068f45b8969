//! Changing a player's files: what is damaged is set aside, what is not understood is left alone,
//! and what another run wrote is kept.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::string::String;
use std::{format, fs, vec::Vec};

use super::folder::{Folder, ids_in};
use super::loading::{Loaded, Problem};
use super::{disk, settings_file};
use crate::app::{Language, Profile, Slot, Text, fingerprint, next_id};

/// Ends the id of an older game that was moved there here, and not at the request of the game.
const SHELVED: &str = "-shelved";

pub(super) struct Saver {
    pub(super) folder: Folder,
    /// The files that must not be replaced, since they hold something that could not be read.
    spared: Vec<Slot>,
    /// The settings as this run last stored or loaded them.
    settings: String,
    /// The saved game that this run may replace. Any other belongs to a run beside this one.
    saved_game: Option<String>,
}

impl Saver {
    pub(super) fn new(folder: Folder, loaded: &mut Loaded) -> Self {
        let (settings, saved_game) = (loaded.profile.settings_text(), loaded.saved_game.take());
        Self { folder, spared: Vec::new(), settings, saved_game }
    }

    /// Makes sure that the file at fault is never overwritten, and says so in a line.
    pub(super) fn settle(&mut self, problem: Problem, language: Language) -> String {
        let name =
            |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let mut error = self.folder.describe(&problem);
        error.file = error.file.map(|path| self.folder.shorten(&path).into());
        let (slot, line) = match problem {
            Problem::Level(_) => return language.fill(Text::CannotRead, &[&error]),
            // If it is the newest saved game, the next save moves it among the older ones.
            Problem::NeedsTwist(_, error) => return language.resume_error(&error),
            Problem::Damaged(ref slot, ref reason) if let Ok(aside) = self.set_aside(slot) => {
                let file = name(&self.folder.path(slot));
                return language.fill(Text::SetAside, &[&file, &name(&aside), reason]);
            }
            Problem::Newer(slot) => {
                let file = name(&self.folder.path(&slot));
                (slot, language.fill(Text::FromNewerRelease, &[&file]))
            }
            Problem::Damaged(slot, _) | Problem::Unreadable(slot, _) => {
                (slot, language.fill(Text::CannotRead, &[&error]))
            }
        };
        self.spared.push(slot);
        line
    }

    /// Clears what killed runs left, and makes the folder that shows a new player where levels go.
    pub(super) fn prepare(&self) -> io::Result<()> {
        self.folder.written().iter().for_each(|dir| disk::clear_drafts(dir));
        fs::create_dir_all(self.folder.levels())
    }

    pub(super) fn write(&mut self, slot: &Slot, text: &str) -> io::Result<()> {
        match slot {
            Slot::SavedGame => self.write_saved_game(text),
            Slot::Settings if self.spared.contains(slot) => Ok(()),
            Slot::Settings => self.write_settings(text),
            _ => self.put(slot, text),
        }
    }

    pub(super) fn remove(&mut self, slot: &Slot) -> io::Result<()> {
        if *slot != Slot::SavedGame {
            return disk::remove(&self.folder.path(slot));
        }
        if self.saved_game.is_some()
            && self.folder.read(slot).is_ok_and(|text| text == self.saved_game)
        {
            disk::remove(&self.folder.path(slot))?;
        }
        self.forget_saved_game()
    }

    /// From now on the saved game on disk is kept, as if another run had written it.
    pub(super) fn disown_saved_game(&mut self) {
        self.saved_game = None;
    }

    fn write_settings(&mut self, text: &str) -> io::Result<()> {
        let current = self.folder.load_settings(&mut Profile::default());
        let edited = match current.map_err(|problem| self.as_io_error(problem))? {
            Some(current) => settings_file::edited(&current, &self.settings, text),
            None => Ok(text.into()),
        };
        self.put(&Slot::Settings, &edited.map_err(io::Error::other)?)?;
        self.settings = text.into();
        Ok(())
    }

    fn write_saved_game(&mut self, text: &str) -> io::Result<()> {
        if self.spared.contains(&Slot::SavedGame) {
            self.shelve(text)?;
        } else {
            let found = self.folder.read(&Slot::SavedGame);
            let found = found.map_err(|problem| self.as_io_error(problem))?;
            if let Some(other) = found.filter(|found| Some(found) != self.saved_game.as_ref()) {
                self.shelve(&other)?;
            }
            self.put(&Slot::SavedGame, text)?;
        }
        if self.saved_game.as_deref() != Some(text) {
            // An outdated copy that stays behind loses nothing.
            _ = self.forget_saved_game();
            self.saved_game = Some(text.into());
        }
        Ok(())
    }

    /// Keeps a newest game that cannot stay in its own file among the older ones. The run that is
    /// playing it finds it there by its text, and removes it once it has a later state.
    fn shelve(&self, text: &str) -> io::Result<()> {
        if self.shelved(text).is_some() {
            return Ok(());
        }
        let ids = ids_in(&self.folder.older_games());
        let id = next_id(ids.iter().map(String::as_str), text) + SHELVED;
        self.put(&Slot::OlderGame(id), text)
    }

    fn shelved(&self, text: &str) -> Option<Slot> {
        let ending = fingerprint(text) + SHELVED;
        let id = ids_in(&self.folder.older_games()).into_iter().find(|id| id.ends_with(&ending));
        id.map(Slot::OlderGame)
    }

    fn forget_saved_game(&mut self) -> io::Result<()> {
        let shelved = self.saved_game.take().and_then(|text| self.shelved(&text));
        shelved.map_or(Ok(()), |slot| disk::remove(&self.folder.path(&slot)))
    }

    fn put(&self, slot: &Slot, text: &str) -> io::Result<()> {
        let path = self.folder.path(slot);
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        disk::write_text(&path, text)
    }

    fn as_io_error(&self, problem: Problem) -> io::Error {
        let mut error = self.folder.describe(&problem);
        error.file = None;
        io::Error::other(error)
    }

    fn set_aside(&self, slot: &Slot) -> io::Result<PathBuf> {
        let path = self.folder.path(slot);
        let mut names =
            (1..).map(|count: u32| path.with_added_extension(format!("damaged-{count}")));
        let aside = names.find(|name| !name.exists()).ok_or(ErrorKind::AlreadyExists)?;
        disk::rename(&path, &aside)?;
        Ok(aside)
    }
}
