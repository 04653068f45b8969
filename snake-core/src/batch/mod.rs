//! Many worlds stepped at once, in the shape that reinforcement learning expects.
//!
//! In a [`Batch`] every snake is an agent. An [`Arena`] adds twists, and bots in some of the seats.
//!
//! ```
//! use snake_core::batch::{Batch, Config, Sight, Turn};
//! use snake_core::Rules;
//!
//! let mut batch = Batch::new(Config::new(Rules::classic()).seed(7), 64);
//! let mut out = batch.outputs();
//! assert_eq!(out.observation(0)[11 * 5 + 5], Sight::Head as u8);
//! for _ in 0..10 {
//!     batch.step(&[Turn::Straight; 64], out.buffers())?;
//! }
//! assert!(out.terminated().iter().all(|&hit_the_wall| hit_the_wall));
//! assert_eq!(batch.last_episode(0).unwrap().ticks(), 10);
//! # Ok::<(), snake_core::batch::BatchError>(())
//! ```

mod action;
mod arena;
mod buffers;
mod config;
mod draw;
mod episode;
mod error;
mod lineup;
mod mask;
mod outputs;
mod pool;
mod rewards;
mod shard;
mod task;
mod view;

pub use action::{Action, Turn};
pub use arena::Arena;
pub use buffers::{Buffers, LengthError};
pub use config::Config;
pub use episode::Episode;
pub use error::BatchError;
pub use lineup::Lineup;
pub use mask::Mask;
pub use outputs::Outputs;
pub use rewards::Rewards;
pub use view::{Plane, Sight, View};

use self::pool::Pool;
use crate::edit::{Edit, EditError};
use crate::setup::Setup;
use crate::snake_id::SnakeSet;
use crate::world::World;

/// Worlds of the same rules that step together, and restart by themselves.
///
/// A step allocates nothing, but for a world's first copies of what edits have left in a
/// [start](Config::starts), such as items. With the `rayon` feature a large batch uses the current
/// thread pool, and gives the same results on any number of threads.
#[derive(Clone, Debug)]
pub struct Batch<A>(Pool<World, A>);

impl<A: Action> Batch<A> {
    /// Deals the first episode of `world_count` worlds.
    pub fn new(config: Config, world_count: usize) -> Self {
        let agents = SnakeSet::first(config.rules.snake_count());
        Self(Pool::new(config, agents, world_count, Config::deal))
    }

    /// The worlds, each in its current episode.
    pub fn worlds(&self) -> &[World] {
        &self.0.tables
    }

    /// Worlds times snakes.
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

    /// New buffers of the right sizes, which show what each agent sees now.
    pub fn outputs(&self) -> Outputs {
        self.0.outputs()
    }

    /// Writes what each agent sees now, as is needed before the first step.
    ///
    /// # Errors
    ///
    /// If a buffer has the wrong length.
    pub fn observe(&self, observations: &mut [u8], masks: &mut [bool]) -> Result<(), LengthError> {
        self.0.observe(observations, masks, None)
    }

    /// Writes the observations, the masks and who is alive, as is needed after a reset or an edit.
    /// The last step's rewards and flags stay.
    ///
    /// # Errors
    ///
    /// If one of those buffers has the wrong length.
    pub fn refresh(&self, out: Buffers<'_>) -> Result<(), LengthError> {
        self.0.observe(out.observations, out.masks, out.alive)
    }

    /// Plays one tick in every world, with an action for each agent. Those of dead snakes have
    /// no effect.
    ///
    /// # Errors
    ///
    /// If `actions` or a buffer has the wrong length.
    pub fn step(&mut self, actions: &[A], out: Buffers<'_>) -> Result<(), LengthError> {
        self.0.step(actions, out)
    }

    /// As [`step`](Self::step), with each action as its index in [`Action::CHOICES`], of any
    /// integer type.
    ///
    /// # Errors
    ///
    /// If a slice has the wrong length, or an integer is no action, even that of a dead snake.
    pub fn step_indices(
        &mut self,
        actions: &[impl Copy + TryInto<i128>],
        out: Buffers<'_>,
    ) -> Result<(), BatchError> {
        self.0.step_indices(actions, out)
    }

    /// Becomes what [`new`](Self::new) gives for the same settings and this seed.
    pub fn reset(&mut self, seed: u64) {
        self.0.reset(seed);
    }

    /// Gives up one world's current episode, and deals the one whose [seed](Episode::seed) this
    /// is. The episodes after it follow from the batch's seed again.
    ///
    /// # Errors
    ///
    /// If the batch has no such world.
    pub fn reset_world(&mut self, world: usize, seed: u64) -> Result<(), BatchError> {
        self.0.reset_world(world, seed)
    }

    /// Restarts each world that stands still, with the episode that
    /// [`auto_reset`](Config::auto_reset) would have dealt.
    pub fn reset_ended(&mut self) {
        self.0.reset_ended();
    }

    /// Replaces the [`starts`](Config::starts) of the episodes to come, as a curriculum does.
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

    /// Edits one world's current episode. The next observation shows it, and a game that the
    /// edit ends is reported and restarted by the next step.
    ///
    /// # Errors
    ///
    /// If the batch has no such world, or the world refuses the edit. None takes another snake,
    /// since the agents are fixed.
    pub fn apply(&mut self, world: usize, edit: Edit) -> Result<(), BatchError> {
        self.0.check_world(world)?;
        match edit {
            Edit::AddSnake { .. } => return Err(EditError::TooManySnakes.into()),
            Edit::SetHazard { .. } => self.0.task.expect_hazards::<A>(),
            _ => {}
        }
        Ok(self.0.tables[world].apply(edit)?)
    }
}
