//! Levels, rules and replays as files that a player names.

use std::path::Path;
use std::string::String;

use super::disk::{read_text, write_text};
use super::error::Error;
use crate::app::printable;
use crate::file_text::RulesFile;
use crate::level::{Level, LevelWarning};
use crate::replay::Replay;
use crate::rules::{Preset, Rules};

/// Reads a level in either format. One without a name takes that of its file.
pub(super) fn read_level(path: &Path) -> Result<Level, Error> {
    let text = read_text(path, Level::MAX_BYTES).map_err(|error| Error::at(path, error))?;
    let mut level: Level = text.parse().map_err(|error| Error::at(path, error))?;
    name_the_file(&mut level.warnings, path);
    Ok(match (level.name(), path.file_stem()) {
        (None, Some(stem)) => level.with_name(&stem.to_string_lossy()),
        _ => level,
    })
}

pub(super) fn read_rules(path: &Path, base: Preset) -> Result<RulesFile, Error> {
    let text = read_text(path, Rules::MAX_TOML_BYTES).map_err(|error| Error::at(path, error))?;
    let mut file = RulesFile::parse(&text, base).map_err(|error| Error::at(path, error))?;
    name_the_file(&mut file.warnings, path);
    Ok(file)
}

fn name_the_file(warnings: &mut [LevelWarning], path: &Path) {
    let name: String = printable(&path.to_string_lossy());
    warnings.iter_mut().for_each(|warning| warning.file = Some(name.clone()));
}

/// Reads a replay, without verifying it.
///
/// # Errors
///
/// If the file cannot be read, is past the limit, is damaged, or is from a newer release.
pub fn read_replay(path: &Path) -> Result<Replay, Error> {
    let text = read_text(path, Replay::MAX_BYTES).map_err(|error| Error::at(path, error))?;
    Replay::from_json(&text).map_err(|error| Error::at(path, error))
}

/// Writes a replay. Should the program be killed, the file holds all of it or what it held before.
///
/// # Errors
///
/// If the file cannot be written.
pub fn write_replay(path: &Path, replay: &Replay) -> Result<(), Error> {
    let text = replay.to_json().map_err(|error| Error::at(path, error))?;
    write_text(path, &text).map_err(|error| Error::at(path, error))
}
