//! Writing a picture whole or not at all.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Seek};
use std::iter;
use std::path::{Path, PathBuf};

/// Linux follows no more links than this.
const MOST_LINKS: usize = 40;

/// Lets `draw` write a picture, which takes the place of `path` only once it is complete.
pub(super) fn write(
    path: &Path,
    draw: impl FnOnce(&mut File) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let Some(target) = file_behind(path) else { return draw(&mut File::create(path)?) };
    let folder = target.parent().unwrap_or(&target);
    // A rename would replace even a file that may not be written.
    let old = match File::options().write(true).open(&target) {
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        old => Some(old?.metadata()?),
    };
    // Drawing may take minutes. A file without a name leaves nothing behind if that is interrupted.
    let mut picture = match tempfile::tempfile_in(folder) {
        Err(error) if error.kind() == ErrorKind::PermissionDenied && old.is_some() => {
            return overwrite(&target, draw);
        }
        picture => picture?,
    };
    draw(&mut picture)?;
    picture.rewind()?;

    // Opened by hand, a new picture gets the usual permissions.
    let mut draft = tempfile::Builder::new().make_in(folder, |draft| File::create_new(draft))?;
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    io::copy(&mut picture, draft.as_file_mut())?;
    draft.as_file().sync_data()?;
    draft.persist(&target).map_err(|failure| failure.error)?;
    Ok(())
}

/// In a folder that takes no new file, the finished picture is copied over the old one.
fn overwrite(
    path: &Path,
    draw: impl FnOnce(&mut File) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let mut picture = tempfile::tempfile()?;
    draw(&mut picture)?;
    picture.rewind()?;
    io::copy(&mut picture, &mut File::create(path)?)?;
    Ok(())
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
