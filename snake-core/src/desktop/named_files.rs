//! Levels, rules and replays as files that a player names.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::{format, string::String};

use super::disk::{self, write_file};
use super::error::Error;
use crate::battlesnake::{Request, is_log, read_log};
use crate::{Level, Preset, Replay, Rules, RulesFile};

fn read_text(path: &Path, limit: usize) -> Result<String, Error> {
    match disk::read_text(path, limit).map_err(|error| Error::at(path, error))? {
        text if text.contains(char::REPLACEMENT_CHARACTER) => {
            Err(Error::at(path, "the file is not UTF-8 text; save it as UTF-8"))
        }
        text => Ok(text),
    }
}

/// Reads a level in either format. One without a name takes that of its file.
pub(super) fn read_level(path: &Path) -> Result<Level, Error> {
    let text = read_text(path, Level::MAX_BYTES)?;
    let level: Level = text.parse().map_err(|error| Error::at(path, error))?;
    let level = level.with_file_name(&path.to_string_lossy());
    Ok(match (level.name(), path.file_stem()) {
        (None, Some(stem)) => level.with_name(&stem.to_string_lossy()),
        _ => level,
    })
}

pub(super) fn read_rules(path: &Path, base: Preset) -> Result<RulesFile, Error> {
    let text = read_text(path, Rules::MAX_TOML_BYTES)?;
    let mut file = RulesFile::parse(&text, base).map_err(|error| Error::at(path, error))?;
    let name = path.to_string_lossy();
    file.warnings = file.warnings.into_iter().map(|it| it.with_file_name(&name)).collect();
    Ok(file)
}

/// Reads a replay, without verifying it. [A Battlesnake log](read_log) or request becomes one.
///
/// # Errors
///
/// If the file cannot be read, is past the limit, is damaged, or is from a newer release.
pub fn read_replay(path: &Path) -> Result<Replay, Error> {
    let text = read_text(path, Replay::MAX_BYTES)?;
    if is_log(&text) {
        return read_log(&text).map_err(|error| Error::at(path, error));
    }
    Replay::from_json(&text).map_err(|error| Error::at(path, error))
}

/// Reads a Battlesnake request, if the file holds exactly one.
pub fn read_request(path: &Path) -> Option<Request> {
    Request::from_json(read_text(path, Replay::MAX_BYTES).ok()?).ok()
}

/// Writes a replay. Should the program be killed, the file holds all of it or what it held before.
///
/// # Errors
///
/// If the file cannot be written.
pub fn write_replay(path: &Path, replay: &Replay) -> Result<(), Error> {
    let text = replay.to_json().map_err(|error| Error::at(path, error))?;
    write_file(path, |file| file.write_all(text.as_bytes())).map_err(|error| Error::at(path, error))
}

/// Tells before a game whether its replay could be written.
pub(super) fn check_replay_file(path: &Path) -> Result<(), Error> {
    disk::check_writable(path)
        .map_err(|error| Error::at(path, format!("cannot write the replay: {error}")))
}

/// Writes a file that the game has named, and returns its path. Where another has that name, it
/// gets a number.
pub(super) fn write_new(name: &Path, text: &str) -> Result<PathBuf, Error> {
    let extension = name.extension().unwrap_or_default().to_string_lossy();
    let numbered = (2_u32..).map(|number| name.with_extension(format!("{number}.{extension}")));
    let is_free = |path: &PathBuf| {
        path.symlink_metadata().is_err()
            || path.is_file() && read_text(path, text.len()).is_ok_and(|old| old == text)
    };
    let path = [name.into()].into_iter().chain(numbered).find(is_free).unwrap_or_default();
    write_file(&path, |file| file.write_all(text.as_bytes()))
        .map_err(|error| Error::at(&path, error))?;
    Ok(path)
}
