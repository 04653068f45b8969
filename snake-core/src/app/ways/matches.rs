//! Rounds of a duel, until one snake has won three.

use alloc::{string::String, string::ToString, vec::Vec};
use core::cmp::Reverse;

use crate::app::choices::plan::{Misfit, Plan};
use crate::app::choices::terms::{Terms, Way};
use crate::app::{Difficulty, Players, Recipe};
use crate::rules::Preset;
use crate::{Level, SnakeId, Status, World};

const ROUNDS_TO_WIN: u8 = 3;

/// Without rivals, two people play.
pub(in crate::app) fn plan(
    rivals: u8,
    level: Option<Level>,
    difficulty: Difficulty,
) -> Result<Plan, Misfit> {
    let recipe = Recipe {
        level,
        players: Some(if rivals == 0 { Players::Two } else { Players::One }),
        rivals: Some(rivals.into()),
        food: Some(u16::from(rivals).max(2)),
        difficulty,
        ..Preset::Duel.into()
    };
    let mut plan = recipe.plan()?;
    plan.terms.way = Some(Way::Match);
    Ok(plan)
}

/// Who takes a round that has ended. Rivals do not play on among themselves, so the longest does.
pub(in crate::app) fn round_winner(world: &World) -> Option<SnakeId> {
    match world.status() {
        Status::Won(winner) => Some(winner),
        Status::Running => world.living().min_by_key(|&id| Reverse(world.snake(id).length())),
        _ => None,
    }
}

impl Terms {
    /// The terms of one round on its own.
    pub(in crate::app) fn outside_a_match(&self) -> Self {
        Self { way: self.way.filter(|&way| way != Way::Match), tally: Vec::new(), ..self.clone() }
    }

    pub(in crate::app) fn count_round(&mut self, world: &World) {
        self.tally.resize(world.snake_count(), 0);
        if let Some(rounds) = round_winner(world).map(|winner| &mut self.tally[winner.index()]) {
            *rounds = rounds.saturating_add(1);
        }
    }

    pub(in crate::app) fn rounds_won(&self, snake: SnakeId) -> u8 {
        self.tally.get(snake.index()).copied().unwrap_or(0)
    }

    pub(in crate::app) fn match_winner(&self) -> Option<SnakeId> {
        self.tally.iter().position(|&rounds| rounds >= ROUNDS_TO_WIN).and_then(SnakeId::new)
    }

    /// The rounds that the first snake has lost to others.
    pub(in crate::app) fn rounds_lost(&self) -> u32 {
        self.tally.iter().skip(1).copied().map(u32::from).sum()
    }

    /// Such as `3-1`.
    pub(in crate::app) fn tally_text(&self) -> String {
        self.tally.iter().map(u8::to_string).collect::<Vec<_>>().join("-")
    }
}
