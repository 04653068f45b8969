//! What all stored texts share: a version that comes first, and the ways they fail to load.

use alloc::string::{String, ToString};
use core::fmt::Display;

use serde::de::{DeserializeOwned, Error as _};
use serde::{Deserialize, Deserializer, Serialize};

use super::terms::Terms;
use crate::files::{FileError, read_json};
use crate::replay::Replay;
use crate::stored::IS_NEWER;

pub(super) const VERSION: u32 = 1;

/// Why a stored text cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LoadError {
    /// A newer release wrote it. Leave it as it is.
    #[error("it is from a newer release")]
    Newer,
    /// It is empty or broken.
    #[error("{reason}")]
    #[non_exhaustive]
    Damaged {
        /// What is wrong, and where.
        reason: String,
    },
}

impl LoadError {
    pub(crate) fn damaged(reason: impl Display) -> Self {
        Self::Damaged { reason: reason.to_string() }
    }

    /// A text is from a newer release if any part of it is, such as the rules of its replay.
    pub(super) fn of(error: FileError) -> Self {
        if error.is_from_newer_release() { Self::Newer } else { Self::damaged(error) }
    }
}

/// A format version that this release reads.
pub(super) struct KnownVersion;

impl<'de> Deserialize<'de> for KnownVersion {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match u64::deserialize(deserializer)? {
            0 => Err(D::Error::custom("there is no format version 0; the first is 1")),
            found if found <= VERSION.into() => Ok(Self),
            found => Err(D::Error::custom(format_args!("format version {found} {IS_NEWER}"))),
        }
    }
}

pub(super) fn from_json<T: DeserializeOwned>(text: &str) -> Result<T, LoadError> {
    /// The one key that every release can read, wherever it stands.
    #[derive(Deserialize)]
    struct Versioned {
        #[serde(rename = "format_version")]
        _version: KnownVersion,
    }
    read_json::<Versioned>(text).and_then(|_| read_json(text)).map_err(LoadError::of)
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
