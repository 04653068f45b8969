use core::time::Duration;

use super::result::GameResult;

/// The countdown runs from 3, and shows each number this long.
pub(super) const COUNT: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug)]
pub(super) enum Phase {
    /// The page of the flow's introduction with this index.
    Intro(usize),
    Ready,
    /// The time since the last tick.
    Running(Duration),
    /// A fatal move is held back for this much longer.
    Grace(Duration),
    Paused,
    /// Paused by the quit key, which is easy to slip on, and waiting for a yes or a no.
    AskingToQuit,
    /// The time left.
    Countdown(Duration),
    /// The crash shows for this much longer, and keys that were meant for the game are dropped.
    Dying(GameResult, Duration),
    /// The result, and a question for the name to put on its record.
    Naming(GameResult),
    Over(GameResult),
    /// The page after the campaign's last stage.
    Ending,
}

impl Phase {
    pub(super) fn is_moving(self) -> bool {
        matches!(self, Self::Running(_) | Self::Grace(_))
    }

    pub(super) fn is_paused(self) -> bool {
        matches!(self, Self::Paused | Self::AskingToQuit | Self::Countdown(_))
    }

    pub(super) fn has_ended(self) -> bool {
        matches!(self, Self::Dying(..) | Self::Naming(_) | Self::Over(_) | Self::Ending)
    }
}

/// The number that the countdown shows with `left` to go.
pub(super) fn count(left: Duration) -> u32 {
    left.as_nanos().div_ceil(COUNT.as_nanos()).max(1) as u32
}
