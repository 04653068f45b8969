//! Reading within a limit, and changing a file all or not at all.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;
use std::time::Duration;
use std::{string::String, vec::Vec};

use tempfile::NamedTempFile;

#[cfg(test)]
use super::failing_disk::may_fail;

const DRAFT_PREFIX: &str = ".snake-draft-";

#[derive(Debug, thiserror::Error)]
pub(super) enum ReadError {
    #[error(transparent)]
    Unreadable(#[from] io::Error),
    #[error("the file is larger than the limit of {} MiB", .0 >> 20)]
    TooLarge(usize),
    #[error("the file is not UTF-8 text; save it as UTF-8")]
    NotText,
}

pub(super) fn read_text(path: &Path, limit: usize) -> Result<String, ReadError> {
    let (file, mut bytes) = (File::open(path)?, Vec::new());
    if file.metadata()?.len() > limit as u64
        || file.take(limit as u64 + 1).read_to_end(&mut bytes)? > limit
    {
        return Err(ReadError::TooLarge(limit));
    }
    String::from_utf8(bytes).map_err(|_| ReadError::NotText)
}

/// The file keeps its permissions, and a link keeps pointing to it.
pub(super) fn write_text(path: &Path, text: &str) -> io::Result<()> {
    if is_device(path) {
        return fs::write(path, text);
    }
    let target = path.canonicalize().unwrap_or_else(|_| path.into());
    let mut draft = draft_beside(&target)?;
    if let Ok(old) = target.metadata() {
        // Some file systems have no permissions to keep.
        _ = draft.as_file().set_permissions(old.permissions());
    }
    may_fail()?;
    draft.as_file_mut().write_all(text.as_bytes())?;
    draft.as_file().sync_data()?;
    may_fail()?;
    draft.persist(target)?;
    Ok(())
}

pub(super) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    may_fail()?;
    fs::rename(from, to)
}

/// A file that is already gone counts as removed.
pub(super) fn remove(path: &Path) -> io::Result<()> {
    may_fail()?;
    fs::remove_file(path).or_else(|error| if is_absent(&error) { Ok(()) } else { Err(error) })
}

pub(super) fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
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

/// Removes the drafts in `dir` that a killed program left behind. A live draft is locked.
pub(super) fn clear_drafts(dir: &Path) {
    for entry in fs::read_dir(dir).into_iter().flatten().flatten() {
        let (name, path) = (entry.file_name(), entry.path());
        let name = name.to_string_lossy();
        if entry.file_type().is_ok_and(|kind| kind.is_file())
            && (name.starts_with(DRAFT_PREFIX) || is_first_releases_draft(&name, &path))
            && File::open(&path).is_ok_and(|draft| draft.try_lock().is_ok())
        {
            _ = fs::remove_file(path);
        }
    }
}

/// Those have no lock, and a name that other programs use too, so their age and text must tell.
fn is_first_releases_draft(name: &str, path: &Path) -> bool {
    let is_old = || {
        let age = path.metadata().and_then(|file| file.modified()).ok()?.elapsed().ok()?;
        Some(age > Duration::from_secs(60))
    };
    let is_ours =
        |text: String| text.trim_start_matches(['{', '"']).starts_with(crate::layouts::VERSION_KEY);
    name.strip_prefix(".tmp").is_some_and(|random| random.len() == 6)
        && is_old() == Some(true)
        && read_text(path, crate::Replay::MAX_BYTES).is_ok_and(is_ours)
}

/// A pipe or a device is written to, never replaced.
fn is_device(path: &Path) -> bool {
    path.metadata().is_ok_and(|file| !file.is_file() && !file.is_dir())
}

fn draft_beside(path: &Path) -> io::Result<NamedTempFile> {
    // Opened by hand, the file gets the usual permissions and an error gets no temporary name.
    let draft = tempfile::Builder::new()
        .prefix(DRAFT_PREFIX)
        .make_in(path.parent().unwrap_or(path), |draft| File::create_new(draft))?;
    // Where locks do not work, no draft is ever cleared either.
    _ = draft.as_file().try_lock();
    Ok(draft)
}

/// Marks a point at which tests make the disk fail.
#[cfg(not(test))]
fn may_fail() -> io::Result<()> {
    Ok(())
}
