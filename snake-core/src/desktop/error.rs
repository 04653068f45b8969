use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::string::{String, ToString};
use std::vec::Vec;

use crate::printable;

/// A file or a flag that cannot be used. The message names it, and is safe to print on a terminal.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{reason}", .file.as_ref().map_or_else(String::new, |file| printable(&file.to_string_lossy()) + ": "))]
pub struct Error {
    file: Option<PathBuf>,
    reason: String,
}

impl Error {
    pub(super) fn new(reason: impl Display) -> Self {
        let reason = reason.to_string().lines().map(printable).collect::<Vec<_>>().join("\n");
        Self { file: None, reason }
    }

    pub(super) fn at(path: &Path, reason: impl Display) -> Self {
        Self { file: Some(path.into()), ..Self::new(reason) }
    }
}
