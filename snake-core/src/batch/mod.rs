//! Many worlds stepped at once, in the shape that reinforcement learning expects.
//!
//! ```
//! use snake_core::batch::{Batch, Buffers, Config, Sight, Turn};
//! use snake_core::Rules;
//!
//! let mut batch = Batch::new(Config::new(Rules::classic()).seed(7), 64);
//! let agents = batch.agent_count();
//! let mut observations = vec![0; agents * batch.observation_len()];
//! let mut masks = vec![false; agents * Turn::ALL.len()];
//! let (mut rewards, mut terminated, mut truncated) = (vec![0.0; agents], vec![false; agents], vec![false; agents]);
//!
//! batch.observe(&mut observations, &mut masks)?;
//! assert_eq!(observations[11 * 5 + 5], Sight::Head as u8);
//! for _ in 0..10 {
//!     let out = Buffers::new(&mut observations, &mut masks, &mut rewards, &mut terminated, &mut truncated);
//!     batch.step(&[Turn::Straight; 64], out)?;
//! }
//! assert!(terminated.iter().all(|&hit_the_wall| hit_the_wall));
//! assert_eq!(batch.last_episode(0).unwrap().ticks(), 10);
//! # Ok::<(), snake_core::batch::LengthError>(())
//! ```

mod action;
mod buffers;
mod cells;
mod config;
mod episode;
mod rows;
mod shard;
mod view;

use alloc::{vec, vec::Vec};
use core::marker::PhantomData;

pub use action::{Action, Turn};
pub use buffers::{Buffers, LengthError};
pub use config::{Config, Rewards};
pub use episode::Episode;
pub use view::{Sight, View};

use self::rows::RowCopier;
use self::shard::{Shard, Task};
use self::view::Layout;
use crate::edit::{Edit, EditError};
use crate::world::World;

/// Worlds of the same rules that step together, and restart by themselves.
///
/// A step allocates nothing. With the `rayon` feature a large batch uses the current thread
/// pool, and gives the same results on any number of threads.
#[derive(Clone, Debug)]
pub struct Batch<A> {
    task: Task,
    worlds: Vec<World>,
    episodes: Vec<Episode>,
    action: PhantomData<A>,
}

impl<A: Action> Batch<A> {
    /// Deals the first episode of `world_count` worlds.
    pub fn new(config: Config, world_count: usize) -> Self {
        let rules = &config.rules;
        let (snake_count, observation_len) =
            (rules.snake_count(), config.view.observation_len(rules.size()));
        let row_copier = match config.view.0 {
            Layout::Window { radius } => RowCopier::new(rules, radius, A::IS_RELATIVE),
            Layout::Planes => None,
        };
        Self {
            worlds: (0..world_count)
                .map(|index| World::new(rules.clone(), config.episode_seed(index, 0)))
                .collect(),
            episodes: vec![Episode::none_yet(snake_count, observation_len); world_count],
            task: Task { config, snake_count, observation_len, row_copier },
            action: PhantomData,
        }
    }

    /// The worlds, each in its current episode.
    pub fn worlds(&self) -> &[World] {
        &self.worlds
    }

    /// Edits one world's current episode. The next observation shows it, and a game that the
    /// edit ends is reported and restarted by the next step.
    ///
    /// # Errors
    ///
    /// If the world refuses the edit. None takes another snake, since the agents are fixed.
    ///
    /// # Panics
    ///
    /// If the batch has no such world.
    pub fn apply(&mut self, world: usize, edit: Edit) -> Result<(), EditError> {
        match edit {
            Edit::AddSnake { .. } => return Err(EditError::TooManySnakes),
            // Copied rows show no hazards.
            Edit::SetHazard { .. } => self.task.row_copier = None,
            _ => {}
        }
        self.worlds[world].apply(edit)
    }

    /// Worlds times snakes.
    pub fn agent_count(&self) -> usize {
        self.worlds.len() * self.task.snake_count
    }

    /// The bytes of one agent's observation.
    pub fn observation_len(&self) -> usize {
        self.task.observation_len
    }

    /// The last episode of this world that has ended, if the world exists and one has.
    pub fn last_episode(&self, world: usize) -> Option<&Episode> {
        self.episodes.get(world).filter(|episode| episode.ended > 0)
    }

    /// Writes what each agent sees now, as is needed before the first step.
    ///
    /// # Errors
    ///
    /// If a buffer has the wrong length.
    pub fn observe(&self, observations: &mut [u8], masks: &mut [bool]) -> Result<(), LengthError> {
        self.check_views(observations, masks)?;
        self.task.observe::<A>(&self.worlds, observations, masks);
        Ok(())
    }

    /// Plays one tick in every world, with an action for each agent. Those of dead snakes have
    /// no effect.
    ///
    /// # Errors
    ///
    /// If `actions` or a buffer has the wrong length.
    pub fn step(&mut self, actions: &[A], out: Buffers<'_>) -> Result<(), LengthError> {
        let agents = self.agent_count();
        LengthError::check("actions", actions, agents)?;
        self.check_views(out.observations, out.masks)?;
        LengthError::check("rewards", out.rewards, agents)?;
        LengthError::check("terminated", out.terminated, agents)?;
        LengthError::check("truncated", out.truncated, agents)?;
        let shard = Shard {
            first: 0,
            worlds: &mut self.worlds,
            episodes: &mut self.episodes,
            actions,
            out,
        };
        #[cfg(feature = "rayon")]
        shard.step_in_parallel(&self.task);
        #[cfg(not(feature = "rayon"))]
        shard.step(&self.task);
        Ok(())
    }

    fn check_views(&self, observations: &[u8], masks: &[bool]) -> Result<(), LengthError> {
        LengthError::check(
            "observations",
            observations,
            self.agent_count() * self.observation_len(),
        )?;
        LengthError::check("masks", masks, self.agent_count() * A::CHOICES.len())
    }
}
