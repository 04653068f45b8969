use std::path::{Path, PathBuf};
use std::{format, fs, vec::Vec};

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

    // A file for each record, so that games which run at once never write to the same one.
    pub(super) fn path(&self, slot: &Slot) -> PathBuf {
        match slot {
            Slot::Settings => self.config.join("settings.toml"),
            Slot::SavedGame => self.data.join("game.json"),
            Slot::Record(id) => self.records().join(format!("{id}.json")),
            Slot::RecordReplay(id) => self.data.join("replays").join(format!("{id}.json")),
        }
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
