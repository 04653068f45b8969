//! What can be wrong with a stored text, and what to tell the player.

use alloc::string::{String, ToString};
use alloc::{collections::BTreeSet, format, vec::Vec};
use core::fmt;

use crate::app::text::{Language, Text};
use crate::twist::ResumeError;
use crate::{FileError, printable};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Fault {
    #[error("it is from a newer release")]
    Newer,
    /// It can never be used, and is set aside.
    #[error("{0}")]
    Damaged(String),
    /// It may be usable later, or once somebody has mended it.
    #[error("{0}")]
    Unusable(String),
    /// One value of the settings.
    #[error("{0}")]
    Mistake(String),
    #[error("its replay is missing")]
    NoReplay,
    /// It is whole, but its twist is absent here or has changed.
    #[error(transparent)]
    Twist(ResumeError),
    #[error("{0}")]
    Unwritten(String),
}

impl Fault {
    pub(super) fn damaged(reason: impl fmt::Display) -> Self {
        Self::Damaged(reason.to_string())
    }

    pub(super) fn of_file(error: FileError) -> Self {
        if error.is_from_newer_release() { Self::Newer } else { Self::damaged(error) }
    }
}

/// Trouble with one of a player's texts. It prints as the reason, in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    name: String,
    fault: Fault,
    /// The name under which it is set aside.
    aside: Option<String>,
}

impl Problem {
    pub(super) fn new(name: &str, fault: Fault, aside: Option<String>) -> Self {
        Self { name: name.into(), fault, aside }
    }

    /// The name of the text in its [`Storage`](crate::app::Storage).
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What the game does about it. Problems of one kind with many records give the same line.
    pub(crate) fn notice(&self, language: Language) -> String {
        let (name, fault) = (&self.name, &self.fault);
        match (fault, &self.aside) {
            (_, Some(aside)) => language.fill(Text::SetAside, &[name, aside, fault]),
            (Fault::Newer, _) => language.fill(Text::FromNewerRelease, &[name]),
            (Fault::Twist(error), _) => language.resume_error(error),
            (Fault::NoReplay, _) => language.text(Text::ReplaysMissing),
            (Fault::Mistake(_), _) => language.fill(Text::SettingIgnored, &[name, fault]),
            (Fault::Unwritten(reason), _) => {
                language.fill(Text::CannotStore, &[&language.storage_fault(reason)])
            }
            _ => language.fill(Text::CannotRead, &[&format!("{name}: {fault}")]),
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&printable(&self.fault.to_string()))
    }
}

/// The problems that nobody has been told of. Each is told once a run.
#[derive(Default)]
pub(super) struct Problems {
    untold: Vec<Problem>,
    known: BTreeSet<(String, String)>,
}

impl Problems {
    pub(super) fn add(&mut self, problem: Problem) {
        if self.known.insert((problem.name.clone(), problem.to_string())) {
            self.untold.push(problem);
        }
    }

    pub(super) fn take(&mut self) -> Vec<Problem> {
        core::mem::take(&mut self.untold)
    }
}
