//! Reading within a limit, and changing a file all or not at all.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{format, iter, string::String, thread, vec::Vec};

use tempfile::NamedTempFile;

const DRAFT_PREFIX: &str = ".snake-draft-";
/// Linux follows no more links than this.
const MOST_LINKS: usize = 40;
/// The milliseconds before each further try at a file that is in use.
const WAITS: [u64; 4] = [5, 20, 50, 150];

/// A byte that is no text becomes U+FFFD.
pub(super) fn read_text(path: &Path, limit: usize) -> io::Result<String> {
    let (file, mut bytes) = (File::open(path)?, Vec::new());
    if file.metadata()?.len() > limit as u64
        || file.take(limit as u64 + 1).read_to_end(&mut bytes)? > limit
    {
        let reason = format!("the file is larger than the limit of {} MiB", limit >> 20);
        return Err(io::Error::new(ErrorKind::FileTooLarge, reason));
    }
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

/// Lets `fill` write a file, which takes the place of `path` only once it is complete.
///
/// The file keeps its permissions, and a link keeps pointing to it. A pipe or a device is written
/// to directly.
///
/// # Errors
///
/// If the file cannot be written, or with the error of `fill`. The old file is then as it was.
pub fn write_file<E: From<io::Error>>(
    path: &Path,
    fill: impl FnOnce(&mut File) -> Result<(), E>,
) -> Result<(), E> {
    let Some(target) = file_behind(path) else { return fill(&mut File::create(path)?) };
    let folder = target.parent().unwrap_or(&target);
    // A rename would replace even a file that may not be written.
    let old = unless_absent(patiently(|| File::options().write(true).open(&target)?.metadata()))?;
    // Filling may take minutes. A file without a name leaves nothing behind if that is interrupted.
    let beside = tempfile::tempfile_in(folder);
    let is_in_place =
        old.is_some() && beside.as_ref().is_err_and(|it| it.kind() == ErrorKind::PermissionDenied);
    let mut content = if is_in_place { tempfile::tempfile() } else { beside }?;
    fill(&mut content)?;
    content.rewind()?;
    if is_in_place {
        // In a folder that takes no new file, the finished one is copied over the old.
        return Ok(io::copy(&mut content, &mut File::create(&target)?).map(drop)?);
    }
    let mut draft = draft_in(folder)?;
    if let Some(old) = old {
        // Some file systems have no permissions to keep.
        _ = draft.as_file().set_permissions(old.permissions());
    }
    io::copy(&mut content, draft.as_file_mut())?;
    draft.as_file().sync_data()?;
    patiently(|| fs::rename(draft.path(), &target))?;
    draft.disable_cleanup(true);
    Ok(())
}

/// Tries a few times where a file is in use. On Windows it is whenever a scanner has it open.
pub(super) fn patiently<T>(mut attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    let is_in_use = |error: &io::Error| {
        // Windows says that access is denied, that sharing is violated, or that a part is locked.
        let is_windows_word = cfg!(windows) && matches!(error.raw_os_error(), Some(5 | 32 | 33));
        is_windows_word || error.kind() == ErrorKind::ResourceBusy
    };
    for millis in WAITS {
        match attempt() {
            Err(error) if is_in_use(&error) => thread::sleep(Duration::from_millis(millis)),
            result => return result,
        }
    }
    attempt()
}

pub(super) fn unless_absent<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        result => result.map(Some),
    }
}

/// Fails as [`write_file`] would, but leaves `path` as it is.
pub(super) fn check_writable(path: &Path) -> io::Result<()> {
    if path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator) {
        return Err(io::Error::new(ErrorKind::IsADirectory, "this is a folder; name a file in it"));
    }
    if path.metadata().is_ok_and(|file| file.permissions().readonly()) {
        return Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"));
    }
    let new_file = file_behind(path).filter(|file| !file.exists());
    new_file.as_deref().and_then(Path::parent).map_or(Ok(()), |folder| draft_in(folder).map(drop))
}

/// Removes the drafts in `dir` that a killed program left behind. A live draft is locked.
pub(super) fn clear_drafts(dir: &Path) {
    for entry in fs::read_dir(dir).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(DRAFT_PREFIX)
            && entry.file_type().is_ok_and(|kind| kind.is_file())
            && File::open(entry.path()).is_ok_and(|draft| draft.try_lock().is_ok())
        {
            _ = fs::remove_file(entry.path());
        }
    }
}

/// The file that `path` leads to, even if it is not there yet. A pipe or a device has none.
fn file_behind(path: &Path) -> Option<PathBuf> {
    if path.metadata().is_ok_and(|file| !file.is_file()) {
        return None;
    }
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    let steps = iter::successors(std::path::absolute(path).ok(), follow);
    // `/dev/stdout` leads through these folders to a file that another program holds open.
    let is_held_open = |step: &PathBuf| step.starts_with("/proc") || step.starts_with("/dev/fd");
    let steps: Vec<_> = steps.take(MOST_LINKS + 1).collect();
    steps.last().filter(|_| !steps.iter().any(is_held_open)).cloned()
}

fn draft_in(folder: &Path) -> io::Result<NamedTempFile> {
    // Opened by hand, the file gets the usual permissions and an error gets no temporary name.
    let draft =
        tempfile::Builder::new().prefix(DRAFT_PREFIX).make_in(folder, |it| File::create_new(it))?;
    // Where locks do not work, no draft is ever cleared either.
    _ = draft.as_file().try_lock();
    Ok(draft)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_in_use_is_tried_a_few_times_and_any_other_failure_once() {
        let tries = |kind: ErrorKind, failures: usize| {
            let mut count = 0;
            let result = patiently(|| {
                count += 1;
                if count > failures { Ok(()) } else { Err(kind.into()) }
            });
            (result.is_ok(), count)
        };
        assert_eq!(tries(ErrorKind::ResourceBusy, 2), (true, 3));
        assert_eq!(tries(ErrorKind::ResourceBusy, 99), (false, 5));
        assert_eq!(tries(ErrorKind::StorageFull, 2), (false, 1));
    }
}
