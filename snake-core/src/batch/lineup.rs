//! The twists and bots of an arena, and one game with them.

use alloc::{boxed::Box, collections::BTreeMap};
use core::fmt;

use super::task::Table;
use super::{BatchError, Config};
use crate::arc::Arc;
use crate::bot::{Bot, BotKind, Budget, Crew};
use crate::input::Input;
use crate::rules::Rules;
use crate::snake_id::{MAX_SNAKES, SnakeId, SnakeSet};
use crate::status::Outcome;
use crate::twist::{Game, Twists};
use crate::world::World;

/// What joins the agents in each world of an [`Arena`](super::Arena): bots and twists.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Lineup {
    bots: BTreeMap<SnakeId, Arc<BotMaker>>,
    budget: Budget,
    twists: Twists,
}

/// Builds the bot of one episode from its seed.
struct BotMaker(Box<dyn Fn(u64) -> Box<dyn Bot + Send> + Send + Sync>);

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
    /// one, built with the episode's seed.
    pub fn bot(self, snake: SnakeId, kind: BotKind) -> Self {
        self.bot_with(snake, move |seed| kind.build(seed))
    }

    /// As [`bot`](Self::bot), with any [`Bot`]: `build` makes each episode's from its seed.
    ///
    /// Results repeat only if the bot follows from that seed alone.
    pub fn bot_with(
        mut self,
        snake: SnakeId,
        build: impl Fn(u64) -> Box<dyn Bot + Send> + Send + Sync + 'static,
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

    /// Checks it against the rules, and gives the snakes that are left for agents.
    pub(super) fn agents(&self, rules: &Rules) -> Result<SnakeSet, BatchError> {
        self.twists.check(rules)?;
        let count = rules.snake_count();
        let mut agents = SnakeSet::first(count);
        for &snake in self.bots.keys() {
            if snake.index() >= count {
                return Err(BatchError::NoSuchSnake { snake, count });
            }
            agents = agents.without(SnakeSet::only(snake));
        }
        if agents.is_empty() { Err(BatchError::NoAgent) } else { Ok(agents) }
    }

    fn deal(&self, config: &Config, seed: u64) -> (Game, Crew) {
        let game = Game::from_world(config.deal(seed), &self.twists);
        let mut crew = Crew::new().with_budget(self.budget);
        self.bots.iter().for_each(|(&snake, maker)| crew.seat(snake, maker.0(seed)));
        (game.expect("the twists have accepted these rules before"), crew)
    }
}

/// One world of an arena.
#[derive(Debug)]
pub(super) struct Contest {
    lineup: Arc<Lineup>,
    pub(super) game: Game,
    crew: Crew,
    /// The last game that was played to its end and then replaced.
    pub(super) previous: Option<Game>,
    scores_before_step: [u32; MAX_SNAKES],
}

impl Contest {
    pub(super) fn new(lineup: Arc<Lineup>, config: &Config, seed: u64) -> Self {
        let (game, crew) = lineup.deal(config, seed);
        Self { lineup, game, crew, previous: None, scores_before_step: [0; MAX_SNAKES] }
    }
}

impl Table for Contest {
    const IS_PLAIN: bool = false;
    #[cfg(feature = "rayon")]
    const EXTRA_EFFORT: usize = 100;

    #[inline]
    fn world(&self) -> &World {
        self.game.world()
    }

    fn runs_of_worlds(contests: &[Self]) -> impl Iterator<Item = &[World]> {
        contests.iter().map(|contest| core::slice::from_ref(contest.world()))
    }

    fn step(&mut self, input: Input) -> Outcome {
        for (score, snake) in self.scores_before_step.iter_mut().zip(self.game.world().snakes()) {
            *score = snake.score();
        }
        let input = self.crew.steer_game(&self.game, input);
        self.game.step(input)
    }

    fn points(&self, snake: SnakeId, _: Outcome) -> i64 {
        let before = self.scores_before_step[snake.index()];
        i64::from(self.world().snake(snake).score()) - i64::from(before)
    }

    fn restart(&mut self, config: &Config, seed: u64, has_ended: bool) {
        let (game, crew) = self.lineup.deal(config, seed);
        let replaced = core::mem::replace(&mut self.game, game);
        self.crew = crew;
        if has_ended {
            self.previous = Some(replaced);
        }
    }
}
