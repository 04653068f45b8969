use alloc::{string::String, vec::Vec};

use super::terms::Terms;
use crate::app::text::{Language, Text};
use crate::bot::BotKind;
use crate::level::LevelWarning;
use crate::replay::Replay;
use crate::rules::{Rules, RulesError};
use crate::twist::{Game, Refusal, Twists};

/// A game that is ready to be played, any number of times. Its twists have accepted its rules.
#[derive(Clone, Debug)]
pub(in crate::app) struct Plan {
    pub(in crate::app) rules: Rules,
    pub(in crate::app) twists: Twists,
    pub(in crate::app) terms: Terms,
    pub(in crate::app) autopilot: Option<BotKind>,
    /// The game to race, which also gives the seed.
    pub(in crate::app) ghost: Option<Replay>,
    pub(in crate::app) warnings: Vec<LevelWarning>,
}

impl Plan {
    /// More games like the one in `replay`, with those of the `known` twists that it names.
    pub(in crate::app) fn like(replay: &Replay, terms: Terms, known: &Twists) -> Self {
        Self {
            rules: replay.rules().clone(),
            twists: known.matching(replay.twists()).unwrap_or_default(),
            terms,
            autopilot: None,
            ghost: None,
            warnings: Vec::new(),
        }
    }

    /// The seed that every game of this plan has, if there is one.
    pub(in crate::app) fn fixed_seed(&self) -> Option<u64> {
        let daily = self.terms.daily.map(|date| date.days_since_1970().into());
        self.ghost.as_ref().map(Replay::seed).or(daily)
    }

    pub(in crate::app) fn deal(&self, seed: u64) -> Game {
        Game::new(self.rules.clone(), seed, &self.twists)
            .expect("the twists have accepted these rules")
    }
}

/// Why choices come to no game.
#[derive(Debug)]
pub(in crate::app) enum Misfit {
    Rules(RulesError),
    Twist(Refusal),
}

impl Misfit {
    pub(in crate::app) fn explain(&self, twists: &Twists, language: Language) -> String {
        match self {
            Self::Rules(error) => language.fill(Text::DoesNotFit, &[error]),
            Self::Twist(refusal) => {
                let title = language.phrase(&twists.title(refusal.twist).unwrap_or_default());
                language.fill(Text::TwistRefuses, &[&title, &language.phrase(&refusal.reason)])
            }
        }
    }
}

impl From<Misfit> for RulesError {
    fn from(misfit: Misfit) -> Self {
        match misfit {
            Misfit::Rules(error) => error,
            Misfit::Twist(refusal) => Self::of_twist(refusal),
        }
    }
}
