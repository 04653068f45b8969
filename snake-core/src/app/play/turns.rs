use alloc::collections::VecDeque;

use crate::Direction;

/// Enough for a U-turn and a turn out of it. More would steer on after the player has stopped.
const MOST_QUEUED: usize = 3;

/// The turns that a player has asked for, one for each coming tick.
#[derive(Default)]
pub(super) struct Turns(VecDeque<Direction>);

impl Turns {
    /// Queues `turn`, unless it would do nothing, as the repeats of a held key would.
    /// Returns `false` for one that is refused because it reverses.
    pub(super) fn push(&mut self, turn: Direction, heading: Direction, can_reverse: bool) -> bool {
        let last = self.0.back().copied().unwrap_or(heading);
        let is_allowed = can_reverse || turn != last.opposite();
        if is_allowed && turn != last && self.0.len() < MOST_QUEUED {
            self.0.push_back(turn);
        }
        is_allowed
    }

    pub(super) fn peek(&self) -> Option<Direction> {
        self.0.front().copied()
    }

    pub(super) fn pop(&mut self) -> Option<Direction> {
        self.0.pop_front()
    }

    pub(super) fn clear(&mut self) {
        self.0.clear();
    }
}
