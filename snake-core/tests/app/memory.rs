//! A storage in memory, which runs share, and which can fill up or stop in the middle of a change.

use std::collections::BTreeMap;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard};

use snake_core::app::Storage;

#[derive(Clone, Default)]
pub(crate) struct Memory(Arc<Mutex<State>>);

#[derive(Default)]
pub(crate) struct State {
    pub(crate) texts: BTreeMap<String, String>,
    pub(crate) is_full: bool,
    /// Whether it tells changes without a read, as files do.
    pub(crate) has_stamps: bool,
    /// The name of every text that was read.
    pub(crate) reads: Vec<String>,
    /// Sees the texts before each change, and says whether that change fails.
    pub(crate) saboteur: Option<Saboteur>,
}

pub(crate) type Saboteur = Box<dyn FnMut(&BTreeMap<String, String>) -> bool + Send>;

impl Memory {
    pub(crate) fn with<'a>(texts: impl IntoIterator<Item = (&'a str, &'a str)>) -> Self {
        let memory = Self::default();
        texts.into_iter().for_each(|(name, text)| memory.set(name, text));
        memory
    }

    /// The files of a folder in `fixtures`, and of the folders in that.
    pub(crate) fn of_fixture(name: &str) -> Self {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name);
        let memory = Self::default();
        for folder in ["", "games/", "records/", "replays/"] {
            for file in fs::read_dir(root.join(folder)).unwrap().map(Result::unwrap) {
                if file.path().is_file() {
                    let name = format!("{folder}{}", file.file_name().display());
                    memory.set(&name, &fs::read_to_string(file.path()).unwrap());
                }
            }
        }
        memory
    }

    /// Removes the saved games, and returns them with the newest last.
    pub(crate) fn take_saved_games(&self) -> Vec<String> {
        let names = self.under("games/").into_iter().chain(["game.json".into()]);
        names.map(|name| self.state().texts.remove(&name).unwrap()).collect()
    }

    pub(crate) fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(|poisoned| poisoned.into_inner())
    }

    /// Another storage with the same texts, as if the program had been killed just now.
    pub(crate) fn snapshot(&self) -> Self {
        let copy = Self::default();
        copy.state().texts = self.state().texts.clone();
        copy
    }

    pub(crate) fn get(&self, name: &str) -> String {
        self.state().texts.get(name).unwrap_or_else(|| panic!("no {name}")).clone()
    }

    pub(crate) fn set(&self, name: &str, text: &str) {
        self.state().texts.insert(name.into(), text.into());
    }

    pub(crate) fn replace(&self, name: &str, from: &str, to: &str) {
        assert!(self.get(name).contains(from), "no {from} in {}", self.get(name));
        self.set(name, &self.get(name).replace(from, to));
    }

    /// The names that begin so, in order.
    pub(crate) fn under(&self, start: &str) -> Vec<String> {
        self.state().texts.keys().filter(|name| name.starts_with(start)).cloned().collect()
    }

    fn change(
        &self,
        change: impl FnOnce(&mut BTreeMap<String, String>),
    ) -> Result<(), &'static str> {
        let State { texts, saboteur, .. } = &mut *self.state();
        if saboteur.as_mut().is_some_and(|fails| fails(texts)) {
            return Err("it has failed");
        }
        change(texts);
        Ok(())
    }
}

impl Storage for Memory {
    type Error = &'static str;

    fn names(&self) -> Result<Vec<String>, Self::Error> {
        Ok(self.under(""))
    }

    fn read(&self, name: &str) -> Result<Option<String>, Self::Error> {
        self.state().reads.push(name.into());
        Ok(self.state().texts.get(name).cloned())
    }

    fn write(&mut self, name: &str, text: &str) -> Result<(), Self::Error> {
        if self.state().is_full {
            return Err("it is full");
        }
        self.change(|texts| _ = texts.insert(name.into(), text.into()))
    }

    fn remove(&mut self, name: &str) -> Result<(), Self::Error> {
        self.change(|texts| _ = BTreeMap::remove(texts, name))
    }

    fn stamp(&self, name: &str) -> Option<u64> {
        let (state, mut stamp) = (self.state(), DefaultHasher::new());
        state.texts.get(name).filter(|_| state.has_stamps)?.hash(&mut stamp);
        Some(stamp.finish())
    }
}
