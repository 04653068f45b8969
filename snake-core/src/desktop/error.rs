use std::fmt::Display;
use std::path::Path;
use std::string::{String, ToString};
use std::{format, vec::Vec};

use crate::app::printable;
use crate::rules::RulesError;

/// A file or a flag that cannot be used. The message names it, and is safe to print on a terminal.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

impl Error {
    pub(super) fn new(message: impl Display) -> Self {
        Self(message.to_string().lines().map(printable).collect::<Vec<_>>().join("\n"))
    }

    pub(super) fn at(path: &Path, reason: impl Display) -> Self {
        Self::new(format!("{}: {reason}", printable(&path.to_string_lossy())))
    }
}

impl From<RulesError> for Error {
    fn from(error: RulesError) -> Self {
        Self::new(error)
    }
}
