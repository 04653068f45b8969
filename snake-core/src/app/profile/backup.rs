//! Everything that a player has, as one text.

use alloc::string::{String, ToString};
use alloc::{collections::BTreeMap, format};

use serde::{Deserialize, Serialize};

use super::changes::{Change, RecordTexts};
use super::names::{SETTINGS, id_in, record_name, replay_name};
use super::store::Store;
use super::{layouts, levels};

const VERSION: u32 = 3;

#[derive(Serialize, Deserialize)]
pub(crate) struct Backup {
    format_version: u32,
    /// Each text under the name that it has in a storage.
    backup: BTreeMap<String, String>,
}

impl Backup {
    /// It also holds what could not be stored.
    pub(super) fn of(store: &mut Store) -> String {
        let mut names = store.names().unwrap_or_default();
        names.insert(SETTINGS.into());
        let is_wanted = |name: &String| {
            let is_record = id_in("records", name).or(id_in("replays", name)).is_some();
            is_record || name == SETTINGS || name.starts_with(levels::FOLDER)
        };
        let texts = names.into_iter().filter(is_wanted);
        let texts = texts.filter_map(|name| Some((name.clone(), store.read(&name).ok()??)));
        let mut backup = BTreeMap::new();
        backup.extend(texts);
        let games = store.saved_games().into_iter().rev().zip(1..);
        backup.extend(games.map(|((_, text), number)| (format!("games/{number:04}.json"), text)));
        layouts::to_json(&Self { format_version: VERSION, backup })
    }

    /// `None` if `text` is some other kind of file, and else the backup or what is wrong with it.
    pub(crate) fn from_json(text: &str) -> Option<Result<Self, String>> {
        text.get(..text.floor_char_boundary(100))?.contains("\"backup\"").then(|| {
            match serde_json::from_str::<Self>(text.trim_start_matches('\u{FEFF}')) {
                Ok(backup) if backup.format_version <= VERSION => Ok(backup),
                Ok(_) => Err("it is from a newer release".into()),
                Err(error) => Err(error.to_string()),
            }
        })
    }

    pub(super) fn settings(&self) -> Option<&str> {
        self.backup.get(SETTINGS).map(String::as_str)
    }

    /// Adds the records, games and levels that `store` lacks. Nothing in it is replaced.
    pub(super) fn add_to(&self, store: &mut Store) {
        let (names, games) = (store.names().unwrap_or_default(), store.saved_games());
        for (name, text) in &self.backup {
            // A name goes into a path, so it may not lead out of its folder.
            let file = name.split_once('/').map_or("", |(_, file)| file);
            if file.is_empty() || file.starts_with('.') || file.contains(['/', '\\', ':']) {
                continue;
            }
            let (is_new, text) = (!names.contains(name), text.clone());
            if id_in("games", name).is_some() {
                if games.iter().all(|(_, own)| *own != text) {
                    store.queue(Change::Save { text, earlier: None });
                }
            } else if let Some(id) = id_in("replays", name).filter(|_| is_new)
                && names.contains(&record_name(id))
            {
                store.queue(Change::Write { name: name.clone(), text });
            } else if let Some(id) = id_in("records", name).filter(|_| is_new)
                && let Some(replay) = self.backup.get(&replay_name(id)).cloned()
            {
                let record = Some(RecordTexts { id: id.into(), claim: text, replay });
                store.queue(Change::End { record, save: None, pushed_out: None });
            } else if is_new && name.starts_with(levels::FOLDER) {
                store.queue(Change::Write { name: name.clone(), text });
            }
        }
        store.flush();
    }
}
