//! The names of a player's texts.

use alloc::{format, string::String, vec::Vec};
use core::cmp::Reverse;

pub(super) const SETTINGS: &str = "settings.toml";
pub(super) const NEWEST_GAME: &str = "game.json";

// Each record has texts of its own, so that games which run at once never write to the same one.
pub(super) fn record_name(id: &str) -> String {
    format!("records/{id}.json")
}

pub(super) fn replay_name(id: &str) -> String {
    format!("replays/{id}.json")
}

pub(super) fn older_game_name(id: &str) -> String {
    format!("games/{id}.json")
}

/// The id in `name`, if it is a JSON text in this folder.
pub(super) fn id_in<'name>(folder: &str, name: &'name str) -> Option<&'name str> {
    name.strip_prefix(folder)?.strip_prefix('/')?.strip_suffix(".json")
}

pub(super) fn hash(text: &str) -> u64 {
    xxhash_rust::xxh64::xxh64(text.as_bytes(), 0)
}

/// Those of `names` that are saved games, the newest first.
pub(super) fn game_names(names: &[String]) -> Vec<String> {
    let is_game = |name: &&String| *name == NEWEST_GAME || id_in("games", name).is_some();
    let mut games = Vec::from_iter(names.iter().filter(is_game).cloned());
    games.sort_by_cached_key(|name| (name != NEWEST_GAME, Reverse((serial(name), name.clone()))));
    games
}

pub(super) fn serial(name: &str) -> Option<u64> {
    id_in("games", name)?.split('-').next()?.parse().ok()
}
