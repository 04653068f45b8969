//! Repeats a held key, which Wayland leaves to the program and minifb does not do.

use std::time::{Duration, Instant};

use minifb::Key as Cap;
use snake_core::app::Key;

const DELAY: Duration = Duration::from_millis(400);
const INTERVAL: Duration = Duration::from_millis(40);

/// The key that was pressed last, and when it is next due.
#[derive(Default)]
pub(super) struct Repeater(Option<(Cap, Key, Instant)>);

impl Repeater {
    pub(super) fn start(&mut self, cap: Cap, key: Key, now: Instant) {
        self.0 = Some((cap, key, now + DELAY));
    }

    /// The key, if it is due and still held. Repeats that were missed are not made up for.
    pub(super) fn due(&mut self, now: Instant, is_held: impl Fn(Cap) -> bool) -> Option<Key> {
        self.0 = self.0.filter(|&(cap, ..)| is_held(cap));
        let (_, key, due) = self.0.as_mut().filter(|(.., due)| *due <= now)?;
        *due = now + INTERVAL;
        Some(*key)
    }
}
