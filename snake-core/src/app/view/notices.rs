use alloc::{collections::BTreeSet, string::String, vec::Vec};
use core::time::Duration;

use crate::app::text::{Language, Text};
use crate::printable;

/// Room for any message of ours with a long path. Only a quoted flood of text is cut.
const LONGEST_BYTES: usize = 900;
const SHOWN_FOR: Duration = Duration::from_secs(8);

/// Lines that take no key to dismiss. They age only during play, so a still screen stays still.
#[derive(Default)]
pub(crate) struct Notices {
    /// The last is shown, so that news never waits behind older lines.
    lines: Vec<String>,
    waiting: BTreeSet<String>,
    age: Duration,
}

impl Notices {
    pub(crate) fn add(&mut self, line: &str) {
        let line = printable(&line[..line.floor_char_boundary(LONGEST_BYTES)]);
        if self.waiting.insert(line.clone()) {
            self.lines.push(line);
            self.age = Duration::ZERO;
        }
    }

    pub(crate) fn age_by(&mut self, played: Duration) {
        if !self.lines.is_empty() {
            self.age = self.age.saturating_add(played);
        }
        if self.age >= SHOWN_FOR {
            self.lines.pop().map(|line| self.waiting.remove(&line));
            self.age = Duration::ZERO;
        }
    }

    pub(crate) fn line(&self, language: Language) -> Option<String> {
        let first = self.lines.last()?;
        Some(match self.lines.len() {
            1 => first.clone(),
            count => language.fill(Text::MoreNotices, &[first, &count]),
        })
    }
}
