use alloc::{collections::VecDeque, string::String};
use core::time::Duration;

use super::names::printable;
use super::text::{Language, Text};

const LONGEST_BYTES: usize = 400;
const SHOWN_FOR: Duration = Duration::from_secs(8);

/// Lines that take no key to dismiss. They age only during play, so a still screen stays still.
#[derive(Default)]
pub(super) struct Notices {
    lines: VecDeque<String>,
    age: Duration,
}

impl Notices {
    pub(super) fn add(&mut self, line: &str) {
        let line = printable(&line[..line.floor_char_boundary(LONGEST_BYTES)]);
        if !self.lines.contains(&line) {
            self.lines.push_back(line);
        }
    }

    pub(super) fn age_by(&mut self, played: Duration) {
        if !self.lines.is_empty() {
            self.age = self.age.saturating_add(played);
        }
        if self.age >= SHOWN_FOR {
            self.lines.pop_front();
            self.age = Duration::ZERO;
        }
    }

    pub(super) fn line(&self, language: Language) -> Option<String> {
        let first = self.lines.front()?;
        Some(match self.lines.len() {
            1 => first.clone(),
            count => language.fill(Text::MoreNotices, &[first, &count]),
        })
    }
}
