//! The turns that a player has asked for. The host and the client's guess take them in the same way.

use alloc::collections::VecDeque;

use serde::{Deserialize, Serialize};

use crate::Direction;

/// More than an honest client has under way.
const MOST_TURNS: usize = 160;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Turn {
    /// It counts up, so that the host can say how far it has come.
    pub(super) number: u32,
    /// The tick on which the player saw it happen. If it arrives later, it counts on the next.
    pub(super) tick: u64,
    pub(super) direction: Direction,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Turns(VecDeque<Turn>);

impl Turns {
    /// It takes the place of any for its tick or a later one.
    pub(super) fn push(&mut self, turn: Turn) {
        self.0.retain(|earlier| earlier.tick < turn.tick);
        if self.0.len() < MOST_TURNS {
            self.0.push_back(turn);
        }
    }

    /// The one turn that counts on `tick`.
    pub(super) fn due(&self, tick: u64) -> Option<Turn> {
        self.0.front().copied().filter(|turn| turn.tick <= tick)
    }

    pub(super) fn last(&self) -> Option<Turn> {
        self.0.back().copied()
    }

    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    /// Forgets the turns up to the one with this number.
    pub(super) fn settle(&mut self, number: u32) {
        self.0.retain(|turn| turn.number > number);
    }

    pub(super) fn clear(&mut self) {
        self.0.clear();
    }
}
