//! What the screen of a game holds.

use alloc::sync::Arc;
use core::time::Duration;

use super::phase::Phase;
use super::remark::Remark;
use super::round::Round;
use crate::app::keys::late::LateKeys;
use crate::app::keys::typing::TypedName;
use crate::app::profile::saves::SavedGame;
use crate::app::results::Placed;
use crate::level::LevelWarning;
use crate::{Death, SnakeId, World};

/// Only ticks use this time up, so on a still board a remark stays until the next key.
const REMARK_TIME: Duration = Duration::from_secs(3);

#[derive(Clone, Copy)]
pub(super) struct LostLife {
    pub(super) snake: SnakeId,
    pub(super) death: Death,
    /// Whether the game is to stop before the snake moves, since nobody has steered it yet.
    pub(super) waits: bool,
}

pub(crate) struct Play {
    pub(super) round: Round,
    /// The next round of a match, once one has ended. It is what is saved then.
    pub(super) next_round: Option<Round>,
    pub(super) phase: Phase,
    pub(super) deaths: u32,
    /// With the time that it has left.
    pub(super) remark: Option<(Remark, Duration)>,
    pub(super) late_keys: LateKeys,
    /// The last life that a person has lost, until their snake has set off again.
    pub(super) lost_life: Option<LostLife>,
    /// Whether the page that explains the twists has been open for this game.
    pub(super) is_briefed: bool,
    /// The record that the last game set, and the name being typed for it.
    pub(super) placed: Option<Placed>,
    pub(super) name: TypedName,
    /// Whether a pause came between two games, so that the next must not start by itself.
    pub(super) paused_between: bool,
    /// Whether the host has had a replay from this screen.
    pub(super) reported: bool,
    /// The state of this game that is stored, and the time played since.
    pub(super) save: Option<Arc<SavedGame>>,
    pub(super) unsaved: Duration,
}

impl Play {
    pub(super) fn paused(round: Round) -> Self {
        Self {
            round,
            next_round: None,
            phase: Phase::Paused,
            deaths: 0,
            remark: None,
            late_keys: LateKeys::default(),
            lost_life: None,
            is_briefed: false,
            placed: None,
            name: TypedName::default(),
            paused_between: false,
            reported: false,
            save: None,
            unsaved: Duration::ZERO,
        }
    }

    /// The warnings about the level of a game that has not begun.
    pub(crate) fn warnings(&self) -> &[LevelWarning] {
        self.round.recipe().built_level.as_ref().map_or(&[], |(_, warnings)| warnings)
    }

    pub(super) fn world(&self) -> &World {
        self.round.world()
    }

    pub(super) fn say(&mut self, remark: Remark) {
        self.remark = Some((remark, REMARK_TIME));
    }
}
