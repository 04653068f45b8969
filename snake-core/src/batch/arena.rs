use super::lineup::Contest;
use super::pool::Pool;
use super::{Action, BatchError, Buffers, Config, Episode, LengthError, Lineup, Outputs};
use crate::arc::Arc;
use crate::replay::Replay;
use crate::setup::Setup;
use crate::snake_id::SnakeId;
use crate::twist::Game;
use crate::world::World;

/// Like a [`Batch`](super::Batch), with twists, and with bots in some of the seats.
///
/// Only the rules' snakes without a bot are agents: agent `w * seats + s` is the `s`th of
/// [`seats`](Self::seats) in world `w`. An episode also ends when all of its agents are dead.
/// Every game is recorded, so a step may allocate.
///
/// ```
/// use snake_core::batch::{Arena, Config, Lineup, Turn};
/// use snake_core::bot::BotKind;
/// use snake_core::{Rules, SnakeId};
///
/// let lineup = Lineup::new().bot(SnakeId::SECOND, BotKind::Greedy);
/// let mut arena = Arena::new(Config::new(Rules::duel()), lineup, 8)?;
/// let mut out = arena.outputs();
/// while !out.terminated()[0] {
///     arena.step(&[Turn::Straight; 8], out.buffers())?;
/// }
/// let last_position = arena.last_replay(0).unwrap().verify()?;
/// assert!(!last_position.snake(SnakeId::FIRST).is_alive());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Arena<A>(Pool<Contest, A>);

impl<A: Action> Arena<A> {
    /// Deals the first episode of `world_count` worlds.
    ///
    /// # Errors
    ///
    /// If a twist refuses, a bot has a snake that the rules lack, or no snake is left for an agent.
    pub fn new(config: Config, lineup: Lineup, world_count: usize) -> Result<Self, BatchError> {
        let (agents, lineup) = (lineup.agents(&config.rules)?, Arc::new(lineup));
        let deal = |config: &Config, seed| Contest::new(lineup.clone(), config, seed);
        Ok(Self(Pool::new(config, agents, world_count, deal)))
    }

    /// The games, each in its current episode.
    pub fn games(&self) -> impl ExactSizeIterator<Item = &Game> + Clone {
        self.0.tables.iter().map(|contest| &contest.game)
    }

    /// The world of each of the [`games`](Self::games).
    pub fn worlds(&self) -> impl ExactSizeIterator<Item = &World> + Clone {
        self.games().map(Game::world)
    }

    /// The snakes that agents steer in each world, by index.
    pub fn seats(&self) -> impl Iterator<Item = SnakeId> + Clone + use<A> {
        self.0.task.agents
    }

    /// Worlds times seats.
    pub fn agent_count(&self) -> usize {
        self.0.agent_count()
    }

    /// The bytes of one agent's observation.
    pub fn observation_len(&self) -> usize {
        self.0.task.painter.observation_len
    }

    /// The planes, rows and columns of one agent's observation.
    pub fn observation_shape(&self) -> [usize; 3] {
        self.0.observation_shape()
    }

    /// The last episode of this world that has ended, if the world exists and one has.
    pub fn last_episode(&self, world: usize) -> Option<&Episode> {
        self.0.last_episode(world)
    }

    /// The replay of the [`last_episode`](Self::last_episode).
    pub fn last_replay(&self, world: usize) -> Option<Replay> {
        self.last_episode(world)?;
        let contest = &self.0.tables[world];
        let stands_still = self.0.progress[world].has_ended;
        Some(if stands_still { &contest.game } else { contest.previous.as_ref()? }.replay())
    }

    /// New buffers of the right sizes, which show what each agent sees now.
    pub fn outputs(&self) -> Outputs {
        self.0.outputs()
    }

    /// See [`Batch::refresh`](super::Batch::refresh).
    ///
    /// # Errors
    ///
    /// If a buffer that it writes has the wrong length.
    pub fn refresh(&self, out: Buffers<'_>) -> Result<(), LengthError> {
        self.0.observe(out.observations, out.masks, out.alive)
    }

    /// Plays one tick in every world, with an action for each agent. The bots do not see those.
    ///
    /// # Errors
    ///
    /// If `actions` or a buffer has the wrong length.
    pub fn step(&mut self, actions: &[A], out: Buffers<'_>) -> Result<(), LengthError> {
        self.0.step(actions, out)
    }

    /// See [`Batch::step_indices`](super::Batch::step_indices).
    ///
    /// # Errors
    ///
    /// If a slice has the wrong length, or an integer is no action.
    pub fn step_indices(
        &mut self,
        actions: &[impl Copy + TryInto<i128>],
        out: Buffers<'_>,
    ) -> Result<(), BatchError> {
        self.0.step_indices(actions, out)
    }

    /// See [`Batch::reset`](super::Batch::reset).
    pub fn reset(&mut self, seed: u64) {
        self.0.reset(seed);
    }

    /// See [`Batch::reset_world`](super::Batch::reset_world).
    ///
    /// # Errors
    ///
    /// If the arena has no such world.
    pub fn reset_world(&mut self, world: usize, seed: u64) -> Result<(), BatchError> {
        self.0.reset_world(world, seed)
    }

    /// See [`Batch::reset_ended`](super::Batch::reset_ended).
    pub fn reset_ended(&mut self) {
        self.0.reset_ended();
    }

    /// See [`Batch::set_starts`](super::Batch::set_starts).
    ///
    /// # Errors
    ///
    /// As [`Config::starts`].
    pub fn set_starts(
        &mut self,
        setups: impl IntoIterator<Item = Setup>,
    ) -> Result<(), BatchError> {
        self.0.set_starts(setups)
    }
}
