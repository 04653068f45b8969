//! The built-in levels, and the player's own.

use alloc::string::{String, ToString};
use alloc::{collections::BTreeMap, collections::BTreeSet, format, vec::Vec};

use super::problem::Fault;
use super::store::Store;
use crate::Level;

pub(super) const FOLDER: &str = "levels/";
const LONGEST_STEM: usize = 60;

#[derive(Default)]
pub(super) struct Levels {
    own: Vec<Level>,
    /// The index of the first own level of each name, in lower case.
    by_name: BTreeMap<String, usize>,
    /// The texts that have been read.
    files: BTreeSet<String>,
}

impl Levels {
    /// Takes in the stored levels that are new.
    pub(super) fn scan(&mut self, names: &BTreeSet<String>, store: &mut Store) {
        for name in names.iter().filter(|name| name.starts_with(FOLDER)) {
            if self.files.insert(name.clone()) {
                match store.read(name).and_then(|text| read(name, &text.unwrap_or_default())) {
                    Ok(level) => self.add_from(&name[FOLDER.len()..], level),
                    Err(fault) => store.complain(name, fault),
                }
            }
        }
    }

    pub(super) fn add(&mut self, level: Level) {
        if let Some(name) = level.name() {
            self.by_name.entry(name.to_lowercase()).or_insert(self.own.len());
        }
        self.own.push(level);
    }

    /// Takes in a level under the name of its `file` unless it has one. It replaces any namesake.
    /// Gives the level, and the name to store its `text` under.
    pub(super) fn import(&mut self, file: &str, text: &str) -> Result<(Level, String), Fault> {
        let mut level = read(file, text)?;
        let name = level.name().unwrap_or(file.rsplit_once('.').map_or(file, |(stem, _)| stem));
        // The name becomes that of a file.
        let allowed = name.chars().filter(|&it| it.is_alphanumeric() || " -_".contains(it));
        let stem = String::from_iter(allowed.take(LONGEST_STEM));
        let stem = Some(stem.trim()).filter(|stem| !stem.is_empty()).unwrap_or("level");
        if level.name().is_none() {
            level = level.with_name(stem);
        }
        match level.name().and_then(|name| self.by_name.get(&name.to_lowercase())) {
            Some(&index) => self.own[index] = level.clone(),
            None => self.add(level.clone()),
        }
        let stored = format!("{FOLDER}{stem}.txt");
        self.files.insert(stored.clone());
        Ok((level, stored))
    }

    /// A copy that kept its `name` line goes by its file, so that neither hides the other.
    fn add_from(&mut self, file: &str, mut level: Level) {
        for spare_name in [file.rsplit_once('.').map_or(file, |(stem, _)| stem), file] {
            if level.name().is_none_or(|name| self.own(name).is_some()) {
                level = level.with_name(spare_name);
            }
        }
        self.add(level);
    }

    pub(super) fn all(&self) -> impl Iterator<Item = Level> {
        Level::built_in_names().filter_map(Level::built_in).chain(self.own.iter().cloned())
    }

    pub(super) fn find(&self, name: &str) -> Option<Level> {
        self.own(name).cloned().or_else(|| Level::built_in(name))
    }

    pub(super) fn own(&self, name: &str) -> Option<&Level> {
        self.by_name.get(&name.trim().to_lowercase()).map(|&index| &self.own[index])
    }

    /// Each name once, without a copy of each level. An own level hides a built-in one.
    pub(super) fn names(&self) -> Vec<String> {
        let built_in = Level::built_in_names().filter(|name| self.own(name).is_none());
        let built_in = built_in.filter_map(|name| Level::built_in(name)?.name().map(String::from));
        let is_first =
            |&(index, name): &(usize, &str)| self.by_name.get(&name.to_lowercase()) == Some(&index);
        let own =
            self.own.iter().enumerate().filter_map(|(index, level)| Some((index, level.name()?)));
        built_in.chain(own.filter(is_first).map(|(_, name)| name.into())).collect()
    }
}

/// The level in the `text` that is stored as `name`.
pub(super) fn read(name: &str, text: &str) -> Result<Level, Fault> {
    if text.contains(char::REPLACEMENT_CHARACTER) {
        return Err(Fault::Unusable("the file is not UTF-8 text; save it as UTF-8".into()));
    }
    let level = text.parse::<Level>().map_err(|error| Fault::Unusable(error.to_string()))?;
    Ok(level.with_file_name(name))
}
