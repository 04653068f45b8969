//! The twists and bots of a batch.

use alloc::{boxed::Box, collections::BTreeMap};
use core::fmt;

use super::error::BatchError;
use crate::arc::Arc;
use crate::bot::{Bot, BotKind, Budget, Crew, seed_for_bots};
use crate::rules::Rules;
use crate::snake_id::{SnakeId, SnakeSet};
use crate::twist::Twists;

/// What joins the agents in each world of a batch: bots and twists.
/// [`Config::lineup`](super::Config::lineup) takes it.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Lineup {
    bots: BTreeMap<SnakeId, Arc<BotMaker>>,
    budget: Budget,
    pub(super) twists: Twists,
}

/// Builds the bot of one episode from its seed.
struct BotMaker(Box<dyn Fn(u64) -> Box<dyn Bot> + Send + Sync>);

impl fmt::Debug for BotMaker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Bot")
    }
}

impl Lineup {
    /// No bots and no twists.
    pub fn new() -> Self {
        Self::default()
    }

    /// Puts a built-in bot on `snake`, in place of an agent or another bot. Each episode has a new
    /// one.
    pub fn bot(self, snake: SnakeId, kind: BotKind) -> Self {
        self.bot_with(snake, move |seed| kind.build(seed))
    }

    /// As [`bot`](Self::bot), with any [`Bot`]: `build` makes each episode's from a seed.
    ///
    /// That is [`seed_for_bots`] of the episode's. Results repeat only if the
    /// bot follows from that seed alone.
    pub fn bot_with(
        mut self,
        snake: SnakeId,
        build: impl Fn(u64) -> Box<dyn Bot> + Send + Sync + 'static,
    ) -> Self {
        self.bots.insert(snake, Arc::new(BotMaker(Box::new(build))));
        self
    }

    /// Sets the budget that the bots of one world share on each tick.
    pub fn budget(self, budget: Budget) -> Self {
        Self { budget, ..self }
    }

    /// Sets the twists of every episode.
    pub fn twists(self, twists: Twists) -> Self {
        Self { twists, ..self }
    }

    pub(super) fn check(&self, rules: &Rules) -> Result<(), BatchError> {
        self.twists.check(rules)?;
        let count = rules.snake_count();
        match self.bots.keys().find(|snake| snake.index() >= count) {
            Some(&snake) => Err(BatchError::NoSuchSnake { snake, count }),
            None if self.bots.len() == count => Err(BatchError::NoAgent),
            None => Ok(()),
        }
    }

    /// The snakes that are left for agents.
    pub(super) fn agents(&self, rules: &Rules) -> SnakeSet {
        let all = SnakeSet::first(rules.snake_count());
        self.bots.keys().fold(all, |agents, &snake| agents.without(SnakeSet::only(snake)))
    }

    #[inline]
    pub(super) fn has_bots(&self) -> bool {
        !self.bots.is_empty()
    }

    /// The bots of the episode with this seed.
    pub(super) fn crew(&self, seed: u64) -> Crew {
        let (mut crew, seed) = (Crew::new().with_budget(self.budget), seed_for_bots(seed));
        self.bots.iter().for_each(|(&snake, maker)| crew.seat(snake, maker.0(seed)));
        crew
    }
}
