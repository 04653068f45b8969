//! Changing a player's files: what is damaged is set aside, what is not understood is left alone,
//! and settings keep their comments.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::string::String;
use std::{format, fs, vec::Vec};

use super::folder::{Folder, ids_in};
use super::loading::{Loaded, Problem};
use super::{disk, settings_file};
use crate::app::{Language, Profile, Saver, Slot, Slots, Text};

pub(super) struct Files {
    pub(super) folder: Folder,
    /// The settings as this run last stored or loaded them.
    settings: String,
}

impl Saver<Files> {
    pub(super) fn of(folder: Folder, loaded: &mut Loaded) -> Self {
        let files = Files { folder, settings: loaded.profile.settings_text() };
        Self::new(files, loaded.saved_game.take())
    }

    /// Makes sure that the file at fault is never overwritten, and says so in a line.
    pub(super) fn settle(&mut self, problem: Problem, language: Language) -> String {
        let name =
            |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let files = &self.slots;
        let mut error = files.folder.describe(&problem);
        error.file = error.file.map(|path| files.folder.shorten(&path).into());
        let (slot, line) = match problem {
            Problem::Level(_) => return language.fill(Text::CannotRead, &[&error]),
            // If it is the newest saved game, the next save moves it among the older ones.
            Problem::NeedsTwist(_, error) => return language.resume_error(&error),
            Problem::Damaged(ref slot, ref reason) if let Ok(aside) = files.set_aside(slot) => {
                let file = name(&files.folder.path(slot));
                return language.fill(Text::SetAside, &[&file, &name(&aside), reason]);
            }
            Problem::Newer(slot) => {
                let file = name(&files.folder.path(&slot));
                (slot, language.fill(Text::FromNewerRelease, &[&file]))
            }
            Problem::Damaged(slot, _) | Problem::Unreadable(slot, _) => {
                (slot, language.fill(Text::CannotRead, &[&error]))
            }
        };
        self.spared.push(slot);
        line
    }
}

impl Slots for Files {
    type Error = io::Error;

    fn read(&self, slot: &Slot) -> io::Result<Option<String>> {
        self.folder.read(slot).map_err(|problem| self.as_io_error(problem))
    }

    fn write(&mut self, slot: &Slot, text: &str) -> io::Result<()> {
        if *slot == Slot::Settings { self.write_settings(text) } else { self.put(slot, text) }
    }

    fn remove(&mut self, slot: &Slot) -> io::Result<()> {
        disk::remove(&self.folder.path(slot))
    }

    fn older_game_ids(&self) -> Vec<String> {
        ids_in(&self.folder.older_games())
    }
}

impl Files {
    /// Clears what killed runs left, and makes the folder that shows a new player where levels go.
    pub(super) fn prepare(&self) -> io::Result<()> {
        self.folder.written().iter().for_each(|dir| disk::clear_drafts(dir));
        fs::create_dir_all(self.folder.levels())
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
