use core::time::Duration;

use super::result::GameResult;
use crate::play::Clock;

/// The countdown runs from 3, and shows each number this long.
pub(super) const COUNT: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug)]
pub(super) enum Phase {
    /// The page of the flow's introduction with this index.
    Intro(usize),
    Ready,
    /// The time since the last tick.
    Running(Clock),
    /// A tick is due, and has waited this long for a move from outside.
    Awaiting(Duration),
    /// A fatal move is held back for this much longer.
    Grace(Duration),
    Paused,
    /// Paused, and waiting for a yes or a no.
    Asking {
        question: Question,
        was_moving: bool,
    },
    /// The time left.
    Countdown(Duration),
    /// The crash shows for this much longer, and keys that were meant for the game are dropped.
    Dying(GameResult, Duration),
    /// The result, and a question for the name to put on its record.
    Naming(GameResult),
    Over(GameResult),
    /// The page after the campaign's last stage.
    Ending,
    /// Another run has gone on with this game.
    Elsewhere,
}

/// Something that a slip of the finger should not do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Question {
    Quit,
    /// Ending a game that would then leave nothing behind.
    End,
    /// Turning the autopilot on in a game that counts.
    Autopilot,
}

impl Phase {
    pub(super) fn is_moving(self) -> bool {
        matches!(self, Self::Running(_) | Self::Awaiting(_) | Self::Grace(_))
    }

    /// Whether it moves now, or will by itself.
    pub(super) fn is_under_way(self) -> bool {
        self.is_moving() || matches!(self, Self::Countdown(_))
    }

    pub(super) fn is_paused(self) -> bool {
        matches!(self, Self::Paused | Self::Asking { .. } | Self::Countdown(_))
    }

    pub(super) fn has_ended(self) -> bool {
        use Phase::{Dying, Elsewhere, Ending, Naming, Over};
        matches!(self, Dying(..) | Naming(_) | Over(_) | Ending | Elsewhere)
    }
}

/// The number that the countdown shows with `left` to go.
pub(super) fn count(left: Duration) -> u32 {
    left.as_nanos().div_ceil(COUNT.as_nanos()).max(1) as u32
}
