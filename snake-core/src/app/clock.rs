//! How long a game took.

use alloc::{format, string::String};
use core::time::Duration;

use crate::app::recipe::difficulty::Difficulty;
use crate::{Playback, Replay};

/// What the ticks of a game add up to. A player's haste does not count, since a replay cannot prove it.
pub(crate) fn time_played(replay: &Replay, difficulty: Difficulty) -> Duration {
    let mut playback = Playback::new(replay.clone());
    let next_tick = || {
        let tick = difficulty.scale(playback.world().tick_duration());
        playback.step().map(|_| tick)
    };
    core::iter::from_fn(next_tick).sum()
}

/// Such as `1:07.4`.
pub(crate) fn clock(time: Duration) -> String {
    let tenths = time.as_millis() / 100;
    format!("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10)
}
