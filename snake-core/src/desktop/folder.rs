use std::path::{Path, PathBuf};
use std::{fs, string::String, vec::Vec};

use etcetera::BaseStrategy;

use crate::app::{Record, Slot};

const NAME: &str = "snake";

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
        self.path(&Slot::RecordReplay(record.id().into()))
    }

    pub(super) fn levels(&self) -> PathBuf {
        self.data.join("levels")
    }

    pub(super) fn records(&self) -> PathBuf {
        self.data.join("records")
    }

    pub(super) fn older_games(&self) -> PathBuf {
        self.data.join("games")
    }

    /// Every folder that the game writes to.
    pub(super) fn written(&self) -> [PathBuf; 5] {
        [self.config.clone(), self.data.clone(), self.older_games(), self.records(), self.replays()]
    }

    /// `path` from the data folder on, since the whole of it would bury a message.
    pub(super) fn shorten<'path>(&self, path: &'path Path) -> &'path Path {
        path.strip_prefix(&self.data).unwrap_or(path)
    }

    fn replays(&self) -> PathBuf {
        self.data.join("replays")
    }

    pub(super) fn path(&self, slot: &Slot) -> PathBuf {
        let mut path = if *slot == Slot::Settings { &self.config } else { &self.data }.clone();
        path.extend(slot.name().split('/'));
        path
    }
}

/// The files in `dir` by name, without hidden ones and editors' backups.
pub(super) fn files_in(dir: &Path) -> Vec<PathBuf> {
    let is_meant = |name: &str| !name.starts_with('.') && !name.ends_with('~');
    let entries = fs::read_dir(dir).into_iter().flatten().flatten();
    let meant = entries.filter(|entry| is_meant(&entry.file_name().to_string_lossy()));
    let mut files: Vec<_> = meant.map(|entry| entry.path()).filter(|path| path.is_file()).collect();
    files.sort();
    files
}

/// The names of the JSON files in `dir`, without their ending.
pub(super) fn ids_in(dir: &Path) -> Vec<String> {
    let id = |path: &PathBuf| Some(path.file_name()?.to_str()?.strip_suffix(".json")?.into());
    files_in(dir).iter().filter_map(id).collect()
}
