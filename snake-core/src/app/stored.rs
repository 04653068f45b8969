//! What all stored texts share: a version that comes first, and the ways they fail to load.

use alloc::string::{String, ToString};
use core::fmt::Display;

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::terms::Terms;
use crate::replay::Replay;

pub(super) const VERSION: u32 = 1;

/// Why a stored text cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LoadError {
    /// A newer release wrote it. Leave it as it is.
    #[error("it is from a newer release")]
    Newer,
    /// It is empty or broken, for this reason.
    #[error("{0}")]
    Damaged(String),
}

impl LoadError {
    pub(super) fn damaged(reason: impl Display) -> Self {
        Self::Damaged(reason.to_string())
    }
}

/// The one key that every release can read.
#[derive(Deserialize)]
pub(super) struct Versioned {
    format_version: u32,
}

impl Versioned {
    pub(super) fn check(self) -> Result<(), LoadError> {
        match self.format_version {
            0 => Err(LoadError::damaged("there is no version 0")),
            VERSION => Ok(()),
            _ => Err(LoadError::Newer),
        }
    }
}

pub(super) fn from_json<T: DeserializeOwned>(text: &str) -> Result<T, LoadError> {
    let text = text.trim_start_matches('\u{feff}');
    serde_json::from_str::<Versioned>(text).map_err(LoadError::damaged)?.check()?;
    serde_json::from_str(text).map_err(LoadError::damaged)
}

pub(super) fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("stored types have no maps with compound keys") + "\n"
}

/// The game in progress.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedGame {
    pub(super) format_version: u32,
    pub(super) terms: Terms,
    /// Whether it can still set a record.
    pub(super) ranked: bool,
    pub(super) score: u32,
    pub(super) replay: Replay,
}
