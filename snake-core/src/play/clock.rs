use core::time::Duration;

/// A tick that is later than this follows a stall, and the time is not made up for.
const MOST_LATE: Duration = Duration::from_millis(35);

/// Turns the time that passes into ticks. It keeps pace through late frames, but a stall gives one
/// tick and no burst. Each call takes the length of a tick, since that may change during a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clock {
    since_tick: Duration,
}

impl Clock {
    /// A clock at the moment of a tick.
    pub const fn new() -> Self {
        Self { since_tick: Duration::ZERO }
    }

    /// Lets time pass.
    pub const fn advance(&mut self, elapsed: Duration) {
        self.since_tick = self.since_tick.saturating_add(elapsed);
    }

    /// Whether a tick is due, which then counts as played. Ask until it says no.
    #[must_use = "a tick that is taken should be played"]
    pub fn take_tick(&mut self, tick: Duration) -> bool {
        let Some(late) = self.since_tick.checked_sub(tick.max(Duration::from_nanos(1))) else {
            return false;
        };
        self.since_tick = if late > MOST_LATE { Duration::ZERO } else { late };
        true
    }

    /// The part of the tick that has passed, from 0 to 1.
    pub fn progress(self, tick: Duration) -> f32 {
        if self.since_tick < tick { self.since_tick.div_duration_f32(tick) } else { 1.0 }
    }

    /// How long a loop may sleep before the next tick.
    pub const fn time_to_tick(self, tick: Duration) -> Duration {
        tick.saturating_sub(self.since_tick)
    }
}
