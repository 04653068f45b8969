//! Keys that were meant for a snake which has just crashed.

use core::time::Duration;

use super::key::Key;

/// So long after a crash, a player may still be steering.
const LATE_FOR: Duration = Duration::from_millis(900);
/// A held key comes again within this time. A terminal reports that as a new press.
const REPEAT: Duration = Duration::from_millis(150);

#[derive(Default)]
pub(crate) struct LateKeys {
    until: Duration,
    /// The last key that was late, and when.
    last: Option<(Key, Duration)>,
}

impl LateKeys {
    pub(crate) fn after_crash(now: Duration) -> Self {
        Self { until: now.saturating_add(LATE_FOR), last: None }
    }

    pub(crate) fn are_expected(&self, now: Duration) -> bool {
        now < self.until
    }

    /// Whether `key` is late, or has been held since it was.
    pub(crate) fn catch(&mut self, key: Key, now: Duration) -> bool {
        let is_held = self.last.is_some_and(|(last, then)| last == key && now - then < REPEAT);
        self.last = (is_held || self.are_expected(now)).then_some((key, now));
        self.last.is_some()
    }
}
