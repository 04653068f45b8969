//! How long a message takes to the host, from recent pings.

use alloc::{collections::VecDeque, vec::Vec};
use core::time::Duration;

const SAMPLES: usize = 24;
/// The milliseconds by which even a turn on a steady line is early.
const MARGIN: i64 = 15;
/// Far longer than a host runs, and far from overflowing.
const LATEST: u64 = 1 << 50;

/// In milliseconds.
#[derive(Clone, Copy)]
struct Sample {
    /// The host's clock when the ping arrived, less ours when it left. The clocks need not agree,
    /// and the way back need not take as long.
    offset: i64,
    round_trip: i64,
}

#[derive(Default)]
pub(super) struct Lag {
    samples: VecDeque<Sample>,
    /// The offset that nearly every message stays within, and the usual round trip.
    estimate: Option<Sample>,
}

impl Lag {
    pub(super) fn add(&mut self, sent: u64, heard: u64, now: Duration) {
        let [sent, heard, now] =
            [sent, heard, now.as_millis() as u64].map(|time| time.min(LATEST) as i64);
        if self.samples.len() == SAMPLES {
            self.samples.pop_front();
        }
        self.samples.push_back(Sample { offset: heard - sent, round_trip: (now - sent).max(1) });
        // Quartiles, so that one stall does not make the game run far ahead.
        let [low, middle, high] = self.quartiles(|sample| sample.offset);
        let [_, round_trip, _] = self.quartiles(|sample| sample.round_trip);
        self.estimate = Some(Sample { offset: middle + 3 * (high - low) / 2 + MARGIN, round_trip });
    }

    /// Whether it has too few samples to know the jitter.
    pub(super) fn is_rough(&self) -> bool {
        self.samples.len() < SAMPLES / 2
    }

    /// What the host's clock will show, at the latest, when a message of `now` arrives.
    pub(super) fn arrival(&self, now: Duration) -> Option<Duration> {
        let offset = self.estimate?.offset;
        let shift = Duration::from_millis(offset.unsigned_abs());
        Some(if offset < 0 { now.saturating_sub(shift) } else { now.saturating_add(shift) })
    }

    pub(super) fn round_trip(&self) -> Option<Duration> {
        Some(Duration::from_millis(self.estimate?.round_trip.unsigned_abs()))
    }

    fn quartiles(&self, value: impl Fn(&Sample) -> i64) -> [i64; 3] {
        let mut values = Vec::from_iter(self.samples.iter().map(value));
        values.sort_unstable();
        [1, 2, 3].map(|quarters| values[values.len() * quarters / 4])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const NOW: Duration = Duration::from_secs(100);

    /// The offset that it settles on after pings with these.
    fn estimate(offsets: impl IntoIterator<Item = i64>) -> i64 {
        let mut lag = Lag::default();
        offsets.into_iter().for_each(|it| lag.add(50_000, (50_000 + it) as u64, NOW));
        lag.arrival(NOW).unwrap().as_millis() as i64 - NOW.as_millis() as i64
    }

    #[test]
    fn a_steady_line_gets_the_margin_whichever_clock_is_ahead() {
        assert_eq!([estimate([70; 5]), estimate([-900; 5])], [70 + MARGIN, -900 + MARGIN]);
    }

    #[test]
    fn jitter_adds_half_as_much_again_as_its_spread_and_a_stall_nothing() {
        assert_eq!(estimate([100, 110, 130, 150]), 130 + 60 + MARGIN);
        assert_eq!(estimate([100, 100, 9000, 100, 100]), 100 + MARGIN);
    }

    #[test]
    fn old_pings_are_forgotten() {
        assert_eq!(estimate([500; 99].into_iter().chain([20; SAMPLES])), 20 + MARGIN);
    }
}
