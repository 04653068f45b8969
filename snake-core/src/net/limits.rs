//! What each side may ask of the other.

use core::time::Duration;

/// Both sides must speak the same one.
pub const PROTOCOL_VERSION: u16 = 1;
/// The people in a room: eight who play, and 32 who watch.
pub const MAX_PEOPLE: usize = 40;
/// The longest message that a host takes.
pub const MAX_BYTES_TO_HOST: usize = 256;
/// The longest message that a client takes. Only a snapshot or a replay comes near it.
pub const MAX_BYTES_TO_CLIENT: usize = 4 << 20;

/// The largest field, such as 256×256. Both sides copy it on every tick.
pub(super) const MAX_CELLS: u32 = 1 << 16;
pub(super) const SHORTEST_TICK: Duration = Duration::from_millis(20);
pub(super) const LONGEST_TICK: Duration = Duration::from_secs(10);
/// It bounds a replay, and ends a round in which nobody can die.
pub(super) const LONGEST_ROUND: Duration = Duration::from_secs(600);
pub(super) const MAX_TICKS: u64 = (LONGEST_ROUND.as_millis() / SHORTEST_TICK.as_millis()) as u64;
/// How long the seat of someone who has dropped out is kept.
pub(super) const TIME_TO_RETURN: Duration = Duration::from_secs(30);

/// A rate with a burst, as in a token bucket.
#[derive(Clone, Copy, Debug)]
pub(super) struct Allowance {
    per_second: u32,
    burst: u32,
    /// When all that was spent has come back.
    full_at: Duration,
}

impl Allowance {
    pub(super) const fn new(per_second: u32, burst: u32) -> Self {
        Self { per_second, burst, full_at: Duration::ZERO }
    }

    /// Whether more has been spent than the rate and the burst allow.
    pub(super) fn is_overdrawn(&self, now: Duration) -> bool {
        self.full_at.saturating_sub(now) > self.time_for(self.burst)
    }

    pub(super) fn is_full(&self, now: Duration) -> bool {
        self.full_at <= now
    }

    pub(super) fn spend(&mut self, units: u32, now: Duration) {
        self.full_at = self.full_at.max(now).saturating_add(self.time_for(units));
    }

    fn time_for(&self, units: u32) -> Duration {
        Duration::from_secs(units.into()) / self.per_second
    }
}
