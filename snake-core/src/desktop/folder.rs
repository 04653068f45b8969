//! A player's folder as a storage.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{format, fs, string::String, vec::Vec};

use etcetera::BaseStrategy;

use super::disk;
use crate::Replay;
use crate::app::{Record, Storage};

const NAME: &str = "snake";
const SETTINGS: &str = "settings.toml";
const LEVELS: &str = "levels";
const SUBFOLDERS: [&str; 4] = ["games", "records", "replays", LEVELS];

/// Where a player's files live.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Folder {
    config: PathBuf,
    data: PathBuf,
}

impl Folder {
    /// The platform's usual folders, if this user has a home.
    pub(super) fn usual() -> Option<Self> {
        let base = etcetera::base_strategy::choose_native_strategy().ok()?;
        Some(Self { config: base.config_dir().join(NAME), data: base.data_dir().join(NAME) })
    }

    pub(super) fn all_in(dir: &Path) -> Self {
        let dir = std::path::absolute(dir).unwrap_or_else(|_| dir.into());
        Self { config: dir.clone(), data: dir }
    }

    /// The file that holds the replay of `record`.
    pub fn replay_of(&self, record: &Record) -> PathBuf {
        self.path(&format!("replays/{}.json", record.id()))
    }

    pub(super) fn level_files(&self) -> impl Iterator<Item = PathBuf> + use<> {
        let levels = self.data.join(LEVELS);
        files_in(&levels).into_iter().map(move |name| levels.join(name))
    }

    /// Clears what killed runs left, and makes the folder that shows a new player where levels go.
    pub(super) fn prepare(&self) -> io::Result<()> {
        let subfolders = SUBFOLDERS.map(|name| self.data.join(name));
        [&self.config, &self.data]
            .into_iter()
            .chain(&subfolders)
            .for_each(|it| disk::clear_drafts(it));
        fs::create_dir_all(self.data.join(LEVELS))
    }

    pub(super) fn path(&self, name: &str) -> PathBuf {
        let mut path = if name.starts_with(SETTINGS) { &self.config } else { &self.data }.clone();
        path.extend(name.split('/'));
        path
    }

    fn path_in_its_folder(&self, name: &str) -> io::Result<PathBuf> {
        let path = self.path(name);
        path.parent().map_or(Ok(()), fs::create_dir_all).map(|()| path)
    }
}

impl Storage for Folder {
    type Error = io::Error;

    fn names(&self) -> io::Result<Vec<String>> {
        let on_top = |dir, is_settings| {
            files_in(dir).into_iter().filter(move |name| name.starts_with(SETTINGS) == is_settings)
        };
        let inside = |folder: &'static str| {
            files_in(&self.data.join(folder))
                .into_iter()
                .map(move |name| format!("{folder}/{name}"))
        };
        let on_top = on_top(&self.config, true).chain(on_top(&self.data, false));
        Ok(on_top.chain(SUBFOLDERS.into_iter().flat_map(inside)).collect())
    }

    fn read(&self, name: &str) -> io::Result<Option<String>> {
        disk::unless_absent(disk::read_text(&self.path(name), Replay::MAX_BYTES))
    }

    fn write(&mut self, name: &str, text: &str) -> io::Result<()> {
        disk::write_file(&self.path_in_its_folder(name)?, |file| file.write_all(text.as_bytes()))
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        disk::unless_absent(disk::patiently(|| fs::remove_file(self.path(name)))).map(drop)
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        let (from, to) = (self.path(from), self.path_in_its_folder(to)?);
        disk::unless_absent(disk::patiently(|| fs::rename(&from, &to))).map(drop)
    }

    fn stamp(&self, name: &str) -> Option<u64> {
        let (file, mut stamp) = (self.path(name).metadata().ok()?, DefaultHasher::new());
        (file.len(), file.modified().ok()?).hash(&mut stamp);
        // Unlike the time of the last write, this one cannot be set back.
        #[cfg(unix)]
        {
            use std::os::unix::fs::MetadataExt;
            (file.ctime(), file.ctime_nsec()).hash(&mut stamp);
        }
        Some(stamp.finish())
    }
}

/// The names of the files in `dir`, in order, without hidden ones and editors' backups.
fn files_in(dir: &Path) -> Vec<String> {
    let is_file = |entry: &fs::DirEntry| {
        entry.file_type().is_ok_and(|kind| kind.is_file()) || entry.path().is_file()
    };
    let files = fs::read_dir(dir).into_iter().flatten().flatten().filter(is_file);
    let names = files.filter_map(|entry| entry.file_name().into_string().ok());
    let mut names = Vec::from_iter(names.filter(|it| !it.starts_with('.') && !it.ends_with('~')));
    names.sort();
    names
}

/// The storage of a user who has no home, and has named no folder.
pub(super) struct Homeless;

impl Homeless {
    const TROUBLE: &str = "there is no home folder";
}

impl Storage for Homeless {
    type Error = &'static str;

    fn names(&self) -> Result<Vec<String>, Self::Error> {
        Err(Self::TROUBLE)
    }

    fn read(&self, _: &str) -> Result<Option<String>, Self::Error> {
        Ok(None)
    }

    fn write(&mut self, _: &str, _: &str) -> Result<(), Self::Error> {
        Err(Self::TROUBLE)
    }

    fn remove(&mut self, _: &str) -> Result<(), Self::Error> {
        Err(Self::TROUBLE)
    }
}
