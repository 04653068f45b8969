//! Reading and writing the versioned texts of a profile, and the ways in which they fail to load.

use alloc::string::{String, ToString};
use core::fmt::Display;

use serde::de::{DeserializeOwned, Error as _};
use serde::{Deserialize, Deserializer, Serialize};

use crate::file_text::{FileError, Form, read_json};
use crate::layouts::check_version;
use crate::twist::ResumeError;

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
    /// It is whole, but was played with a twist that is absent here or has changed. Leave it as it is.
    #[error(transparent)]
    Twist(ResumeError),
}

impl LoadError {
    pub(crate) fn damaged(reason: impl Display) -> Self {
        Self::Damaged { reason: reason.to_string() }
    }

    /// A text is from a newer release if any part of it is, such as the rules of its replay.
    pub(in crate::app) fn of(error: FileError) -> Self {
        if error.is_from_newer_release() { Self::Newer } else { Self::damaged(error) }
    }
}

/// A format version up to `NEWEST`.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(transparent)]
pub(in crate::app) struct Version<const NEWEST: u32>(pub(in crate::app) u32);

impl<'de, const NEWEST: u32> Deserialize<'de> for Version<NEWEST> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        check_version(u64::deserialize(deserializer)?, NEWEST).map(Self).map_err(D::Error::custom)
    }
}

pub(in crate::app) fn from_json<T: DeserializeOwned>(
    text: &str,
    form: &Form,
) -> Result<T, LoadError> {
    read_json(text, form).map_err(LoadError::of)
}

pub(in crate::app) fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("stored types have no maps with compound keys") + "\n"
}
