//! Rounds of a duel, until one snake has won three.

use alloc::{string::ToString, vec::Vec};
use core::{cmp::Reverse, fmt};

use serde::{Deserialize, Serialize};

use crate::app::recipe::description::{Recipe, Way};
use crate::app::recipe::difficulty::Difficulty;
use crate::{Level, Preset, SnakeId, Status, World};

const ROUNDS_TO_WIN: u8 = 3;

/// Without rivals, two people play.
pub(crate) fn recipe(rivals: u8, level: Option<Level>, difficulty: Difficulty) -> Recipe {
    Recipe {
        level,
        players: Some(if rivals == 0 { 2 } else { 1 }),
        rivals: Some(rivals.into()),
        food: Some(u16::from(rivals).max(2)),
        difficulty,
        way: Way::Match,
        ..Preset::Duel.into()
    }
}

/// Who takes a round that has ended. Rivals do not play on among themselves, so the longest does.
pub(crate) fn round_winner(world: &World) -> Option<SnakeId> {
    match world.status() {
        Status::Won(winner) => Some(winner),
        Status::Running => world.living().min_by_key(|&id| Reverse(world.snake(id).length())),
        _ => None,
    }
}

/// The rounds that each snake has won. It is empty until one has ended, and prints as `3-1`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Tally(Vec<u8>);

impl Tally {
    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn count_round(&mut self, world: &World) {
        self.0.resize(world.snake_count(), 0);
        if let Some(rounds) = round_winner(world).map(|winner| &mut self.0[winner.index()]) {
            *rounds = rounds.saturating_add(1);
        }
    }

    pub(crate) fn won_by(&self, snake: SnakeId) -> u8 {
        self.0.get(snake.index()).copied().unwrap_or(0)
    }

    pub(crate) fn winner(&self) -> Option<SnakeId> {
        self.0.iter().position(|&rounds| rounds >= ROUNDS_TO_WIN).and_then(SnakeId::new)
    }

    /// The rounds that somebody has won.
    pub(crate) fn rounds(&self) -> u32 {
        self.0.iter().copied().map(u32::from).sum()
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0.iter().map(u8::to_string).collect::<Vec<_>>().join("-"))
    }
}
