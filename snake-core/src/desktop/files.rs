//! Reading within a limit, and writing all or nothing.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;
use std::{format, string::String, vec::Vec};

use tempfile::NamedTempFile;

use super::error::Error;
use crate::level::Level;
use crate::replay::Replay;

/// Reads a level in either format. One without a name takes that of its file.
pub(super) fn read_level(path: &Path) -> Result<Level, Error> {
    let text = read_text(path, Level::MAX_BYTES).map_err(|error| Error::at(path, error))?;
    let level: Level = text.parse().map_err(|error| Error::at(path, error))?;
    Ok(match (level.name(), path.file_stem()) {
        (None, Some(stem)) => level.with_name(&stem.to_string_lossy()),
        _ => level,
    })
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

/// Fails with [`ErrorKind::InvalidData`] if the file is there but no text within `limit` bytes.
pub(super) fn read_text(path: &Path, limit: usize) -> io::Result<String> {
    let invalid = |reason: String| io::Error::new(ErrorKind::InvalidData, reason);
    let too_large = || invalid(format!("the file is larger than the limit of {} MiB", limit >> 20));
    let file = File::open(path)?;
    if file.metadata()?.len() > limit as u64 {
        return Err(too_large());
    }
    let mut bytes = Vec::new();
    if file.take(limit as u64 + 1).read_to_end(&mut bytes)? > limit {
        return Err(too_large());
    }
    String::from_utf8(bytes)
        .map_err(|_| invalid("the file is not UTF-8 text; save it as UTF-8".into()))
}

pub(super) fn write_text(path: &Path, text: &str) -> io::Result<()> {
    if is_device(path) {
        return fs::write(path, text);
    }
    let target = path.canonicalize().unwrap_or_else(|_| path.into());
    let mut draft = draft_beside(&target)?;
    draft.write_all(text.as_bytes())?;
    draft.as_file().sync_data()?;
    draft.persist(target)?;
    Ok(())
}

/// Fails as [`write_text`] would, but leaves `path` as it is.
pub(super) fn check_writable(path: &Path) -> io::Result<()> {
    if path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator) {
        return Err(io::Error::new(ErrorKind::IsADirectory, "this is a folder; name a file in it"));
    }
    if path.metadata().is_ok_and(|file| file.permissions().readonly()) {
        return Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"));
    }
    if is_device(path) { Ok(()) } else { draft_beside(path).map(drop) }
}

/// A pipe or a device is written to, never replaced.
fn is_device(path: &Path) -> bool {
    path.metadata().is_ok_and(|file| !file.is_file() && !file.is_dir())
}

fn draft_beside(path: &Path) -> io::Result<NamedTempFile> {
    // Opened by hand, the file gets the usual permissions and an error gets no temporary name.
    tempfile::Builder::new().make_in(path.parent().unwrap_or(path), |draft| File::create_new(draft))
}
