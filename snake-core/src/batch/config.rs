use alloc::vec::Vec;
use core::num::NonZeroU64;

use super::error::BatchError;
use super::lineup::Lineup;
use super::mask::Mask;
use super::rewards::Rewards;
use super::view::View;
use crate::digest::Digest;
use crate::rules::Rules;
use crate::setup::Setup;
use crate::world::World;

/// When a world whose episode has ended starts its next one. These are Gymnasium's three modes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum AutoReset {
    /// On the step that ends it, whose observations already show the new episode.
    #[default]
    SameStep,
    /// On the step after, which ignores the world's actions and pays nothing.
    NextStep,
    /// When you reset it. Until then its agents stay terminated or truncated, earn nothing, and see
    /// its last position.
    Off,
}

impl From<bool> for AutoReset {
    /// The default mode, or none.
    fn from(is_on: bool) -> Self {
        if is_on { Self::SameStep } else { Self::Off }
    }
}

/// The settings of a [`Batch`](super::Batch).
#[derive(Clone, Debug)]
#[must_use]
pub struct Config {
    pub(super) rules: Rules,
    pub(super) seed: u64,
    pub(super) view: View,
    pub(super) mask: Mask,
    pub(super) rewards: Rewards,
    pub(super) max_ticks: Option<NonZeroU64>,
    pub(super) max_idle_ticks: Option<NonZeroU64>,
    pub(super) auto_reset: AutoReset,
    chains_seeds: bool,
    pub(super) records: bool,
    pub(super) lineup: Lineup,
    starts: Vec<World>,
}

impl Config {
    /// Seed 0, and the default [`View`], [`Mask`], [`Rewards`] and
    /// [limit on idle ticks](Self::max_idle_ticks). Every snake is an agent, and worlds restart by
    /// themselves.
    pub fn new(rules: Rules) -> Self {
        Self {
            max_idle_ticks: NonZeroU64::new(2 * u64::from(rules.size().cell_count())),
            rules,
            seed: 0,
            view: View::default(),
            mask: Mask::default(),
            rewards: Rewards::default(),
            max_ticks: None,
            auto_reset: AutoReset::default(),
            chains_seeds: false,
            records: false,
            lineup: Lineup::new(),
            starts: Vec::new(),
        }
    }

    /// Sets the seed from which every episode's seed follows.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets whether each world is seeded apart, as Gymnasium seeds a vector of games: world `w`
    /// starts with the seed plus `w`, and each later episode's seed follows from the one before.
    ///
    /// Several small batches then play the same games as one large one.
    pub fn chain_seeds(self, chains_seeds: bool) -> Self {
        Self { chains_seeds, ..self }
    }

    /// Sets what agents see.
    pub fn view(self, view: View) -> Self {
        Self { view, ..self }
    }

    /// Sets which moves the masks allow.
    pub fn mask(self, mask: Mask) -> Self {
        Self { mask, ..self }
    }

    /// Sets what agents earn.
    pub fn rewards(self, rewards: Rewards) -> Self {
        Self { rewards, ..self }
    }

    /// Cuts off an episode that is still running after this many ticks of its own.
    pub fn max_ticks(self, max_ticks: Option<NonZeroU64>) -> Self {
        Self { max_ticks, ..self }
    }

    /// Cuts off an episode in which no agent has scored or died for this many ticks.
    ///
    /// The default is twice the field's cells, so a snake that tours the whole field for each meal
    /// is never cut off.
    pub fn max_idle_ticks(self, max_idle_ticks: Option<NonZeroU64>) -> Self {
        Self { max_idle_ticks, ..self }
    }

    /// Sets whether every episode keeps its [`history`](super::Batch::history), which
    /// [`last_replay`](super::Batch::last_replay) needs. A step then allocates now and then.
    pub fn record(self, records: bool) -> Self {
        Self { records, ..self }
    }

    /// Sets the bots and twists of every episode.
    ///
    /// ```
    /// use snake_core::batch::{Batch, Config, Lineup, Turn};
    /// use snake_core::{Rules, SnakeId, bot::BotKind};
    ///
    /// let lineup = Lineup::new().bot(SnakeId::SECOND, BotKind::Greedy);
    /// let mut batch = Batch::new(Config::new(Rules::duel()).lineup(lineup)?.record(true), 8);
    /// let mut out = batch.outputs();
    /// while !out.terminated()[0] {
    ///     batch.step(&[Turn::Straight; 8], out.buffers())?;
    /// }
    /// let last_position = batch.last_replay(0).unwrap().verify()?;
    /// assert!(!last_position.snake(SnakeId::FIRST).is_alive());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a twist refuses, a bot has a snake that the rules lack, or no snake is left for an agent.
    pub fn lineup(self, lineup: Lineup) -> Result<Self, BatchError> {
        lineup.check(&self.rules)?;
        Ok(Self { lineup, ..self })
    }

    /// Sets when a world restarts by itself. It takes an [`AutoReset`], or `false` for never.
    pub fn auto_reset(self, mode: impl Into<AutoReset>) -> Self {
        Self { auto_reset: mode.into(), ..self }
    }

    /// Begins each episode from one of these positions. With none, the rules lay them out.
    ///
    /// The episode's seed picks one evenly, and replaces that setup's own seed.
    ///
    /// ```
    /// use snake_core::batch::{Batch, Config, Turn};
    /// use snake_core::{Position, Rules, World};
    ///
    /// let (rules, centre) = (Rules::battlesnake(), Position::new(5, 5));
    /// let starts = (0..100).map(|seed| {
    ///     let mut setup = World::new(rules.clone(), seed).to_setup();
    ///     setup.hazards.push(centre);
    ///     setup
    /// });
    /// let batch = Batch::<Turn>::new(Config::new(rules.clone()).starts(starts)?, 8);
    /// assert_eq!(batch.worlds()[7].hazard_layers(centre), 1);
    /// # Ok::<(), snake_core::batch::BatchError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a setup is invalid, has other rules or another number of snakes, or is a finished game.
    pub fn starts(mut self, setups: impl IntoIterator<Item = Setup>) -> Result<Self, BatchError> {
        self.set_starts(setups)?;
        Ok(self)
    }

    /// The seed of a world's episode, both counted from 0. With it, `World::new` starts the same
    /// game, unless that began from one of the [`starts`](Self::starts).
    pub fn episode_seed(&self, world: usize, episode: u64) -> u64 {
        if self.chains_seeds {
            let first = self.seed.wrapping_add(world as u64);
            (0..episode).fold(first, |seed, _| digest(&[seed]))
        } else {
            digest(&[self.seed, world as u64, episode])
        }
    }

    /// The seed of the episode after the one with `seed`, once `ended` episodes have ended.
    #[inline]
    pub(super) fn next_seed(&self, world: usize, ended: u64, seed: u64) -> u64 {
        if self.chains_seeds { digest(&[seed]) } else { self.episode_seed(world, ended) }
    }

    pub(super) fn set_starts(
        &mut self,
        setups: impl IntoIterator<Item = Setup>,
    ) -> Result<(), BatchError> {
        let starts = setups.into_iter().enumerate().map(|(index, setup)| self.load(index, setup));
        self.starts = starts.collect::<Result<_, _>>()?;
        Ok(())
    }

    fn load(&self, start: usize, mut setup: Setup) -> Result<World, BatchError> {
        let (found, expected) = (setup.snakes.len(), self.rules.snake_count());
        if setup.rules != self.rules {
            return Err(BatchError::StartRules { start });
        } else if found != expected {
            return Err(BatchError::StartSnakes { start, found, expected });
        }
        // Copies are quickest between worlds that share their rules.
        setup.rules = self.rules.clone();
        match World::try_from(setup) {
            Ok(world) if world.is_over() => Err(BatchError::StartIsOver { start }),
            loaded => loaded.map_err(|error| BatchError::InvalidStart { start, error }),
        }
    }

    /// The index of the start of the episode with this seed, if there are starts.
    #[inline]
    pub(super) fn start_for(&self, seed: u64) -> Option<usize> {
        seed.checked_rem(self.starts.len() as u64).map(|index| index as usize)
    }

    /// The first position of the episode with this seed.
    pub(super) fn first_world(&self, seed: u64) -> World {
        let Some(start) = self.start_for(seed) else { return World::new(self.rules.clone(), seed) };
        let mut world = self.starts[start].clone();
        world.reseed(seed);
        world
    }

    /// As [`first_world`](Self::first_world), in the buffers of another world.
    #[inline]
    pub(super) fn restart_world(&self, world: &mut World, seed: u64) {
        let Some(start) = self.start_for(seed) else { return world.restart(seed) };
        world.clone_from(&self.starts[start]);
        world.reseed(seed);
    }
}

#[inline]
fn digest(words: &[u64]) -> u64 {
    let mut digest = Digest::new();
    words.iter().for_each(|&word| digest.add(word));
    digest.finish()
}
