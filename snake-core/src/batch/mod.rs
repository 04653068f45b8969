//! Many games stepped at once, in the shape that reinforcement learning expects.
//!
//! ```
//! use snake_core::batch::{Batch, Config, Turn};
//! use snake_core::Rules;
//!
//! let mut batch = Batch::new(Config::new(Rules::classic()).seed(7), 64);
//! let mut out = batch.outputs();
//! assert_eq!(batch.observation_shape(), [14, 9, 9]);
//! for _ in 0..10 {
//!     batch.step(&[Turn::Straight; 64], out.buffers())?;
//! }
//! assert!(out.terminated().iter().all(|&hit_the_wall| hit_the_wall));
//! assert_eq!(batch.last_episode(0).unwrap().ticks(), 10);
//! # Ok::<(), snake_core::batch::BatchError>(())
//! ```

mod action;
mod buffers;
mod config;
mod draw;
mod episode;
mod error;
mod history;
mod lineup;
mod mask;
mod outputs;
mod position;
mod progress;
mod rewards;
mod shard;
mod symmetry;
mod task;
mod view;
mod worlds;

use alloc::{vec, vec::Vec};

pub use action::{Action, Turn};
pub use buffers::{Buffers, LengthError};
pub use config::{AutoReset, Config};
pub use episode::Episode;
pub use error::BatchError;
pub use history::{Entry, History};
pub use lineup::Lineup;
pub use mask::Mask;
pub use outputs::Outputs;
pub use rewards::Rewards;
pub use symmetry::Symmetry;
pub use view::{Feature, Plane, Sight, View};
pub use worlds::Worlds;

use self::shard::{FEW_WORLDS, Shard};
use self::task::{Slot, Task};
use crate::edit::{Edit, EditError};
use crate::replay::Replay;
use crate::setup::Setup;
use crate::snake_id::{MAX_SNAKES, SnakeId};
use crate::twist::{Game, MaybeRecorded};

/// Games of the same rules, twists and bots, which step together and restart by themselves.
///
/// The rules' snakes without a bot are agents: agent `w * seats + s` is the `s`th of
/// [`seats`](Self::seats) in world `w`. An episode ends with its game, when all of its agents are
/// dead, or when it is cut off.
///
/// Without twists, bots or recording a step allocates nothing, but for a world's first copies of
/// what edits have left in a [start](Config::starts), such as items. With the `rayon` feature a
/// large batch uses the current thread pool, which may allocate, and gives the same results on any
/// number of threads.
#[derive(Clone, Debug)]
pub struct Batch<A> {
    task: Task,
    worlds: Worlds,
    slots: Vec<Slot>,
    /// Room for the actions that integers stand for.
    actions: Vec<A>,
}

impl<A: Action> Batch<A> {
    /// Starts the first episode of `world_count` worlds.
    pub fn new(config: Config, world_count: usize) -> Self {
        let task = Task::new::<A>(config);
        let start = |index| task.start(task.config.episode_seed(index, 0));
        let (games, slots) = (0..world_count).map(start).unzip();
        let actions = vec![A::CHOICES[0]; world_count * task.agents_per_world];
        Self { task, worlds: Worlds(games), slots, actions }
    }

    /// The games, each in its current episode. None has a recording of its own; see
    /// [`history`](Self::history).
    pub fn games(&self) -> &[Game<MaybeRecorded>] {
        &self.worlds.0
    }

    /// The world of each of the [`games`](Self::games).
    pub fn worlds(&self) -> &Worlds {
        &self.worlds
    }

    /// The snakes that agents steer in each world, by index.
    pub fn seats(&self) -> impl Iterator<Item = SnakeId> + Clone + use<A> {
        self.task.agents
    }

    /// Worlds times seats.
    pub fn agent_count(&self) -> usize {
        self.worlds.len() * self.task.agents_per_world
    }

    /// The bytes of one agent's observation.
    pub fn observation_len(&self) -> usize {
        self.task.painter.observation_len()
    }

    /// The planes, rows and columns of one agent's observation.
    pub fn observation_shape(&self) -> [usize; 3] {
        self.task.config.view.shape(&self.task.config.rules)
    }

    /// The last episode of this world that has ended, if the world exists and one has.
    pub fn last_episode(&self, world: usize) -> Option<&Episode> {
        Some(&self.slots.get(world)?.last_episode).filter(|episode| episode.ended > 0)
    }

    /// Whether this world's episode has ended, and its next one has not begun.
    pub fn has_ended(&self, world: usize) -> bool {
        self.slots.get(world).is_some_and(|slot| slot.progress.has_ended)
    }

    /// This world's current episode so far, if the batch [records](Config::record).
    pub fn history(&self, world: usize) -> Option<&History> {
        Some(&self.slots.get(world)?.history).filter(|_| self.task.config.records)
    }

    /// The [`history`](Self::history) of the [`last_episode`](Self::last_episode).
    pub fn last_history(&self, world: usize) -> Option<&History> {
        self.history(world).and(self.last_episode(world)).map(|_| &self.slots[world].last_history)
    }

    /// The replay of the [`last_episode`](Self::last_episode), if the batch
    /// [records](Config::record). It is made by playing that episode again.
    pub fn last_replay(&self, world: usize) -> Option<Replay> {
        let Config { rules, lineup, .. } = &self.task.config;
        self.last_history(world)?.replay(rules, &lineup.twists).ok()
    }

    /// New buffers of the right sizes, which show what each agent sees now.
    pub fn outputs(&self) -> Outputs {
        let mut outputs =
            Outputs::new(self.agent_count(), self.observation_len(), A::CHOICES.len());
        let Buffers { observations, masks, alive, .. } = outputs.buffers();
        self.task.observe::<A>(self.games(), observations, masks, alive);
        outputs
    }

    /// Writes the observations, the masks and who is alive, as they are after a reset or an edit.
    /// The last step's rewards and flags stay.
    ///
    /// # Errors
    ///
    /// If one of those buffers has the wrong length.
    pub fn refresh(&self, out: Buffers<'_>) -> Result<(), LengthError> {
        self.check_views(&out)?;
        self.task.observe::<A>(self.games(), out.observations, out.masks, out.alive);
        Ok(())
    }

    /// Plays one tick in every world, with an action for each agent. Those of dead snakes have
    /// no effect, and bots see none of them.
    ///
    /// # Errors
    ///
    /// If `actions` or a buffer has the wrong length.
    pub fn step(&mut self, actions: &[A], out: Buffers<'_>) -> Result<(), LengthError> {
        let agents = self.agent_count();
        LengthError::check("actions", actions, agents)?;
        self.check_views(&out)?;
        LengthError::check("rewards", out.rewards, agents)?;
        LengthError::check("terminated", out.terminated, agents)?;
        LengthError::check("truncated", out.truncated, agents)?;
        let Self { task, worlds, slots, .. } = self;
        let prefetches = slots.len() > FEW_WORLDS;
        let shard = Shard { first: 0, prefetches, games: &mut worlds.0, slots, actions, out };
        #[cfg(feature = "rayon")]
        shard.step_in_parallel(task);
        #[cfg(not(feature = "rayon"))]
        shard.step(task);
        Ok(())
    }

    /// As [`step`](Self::step), with each action as its index in [`Action::CHOICES`], of any
    /// integer type.
    ///
    /// # Errors
    ///
    /// If a slice has the wrong length, or an integer is no action, even that of a dead snake.
    pub fn step_indices(
        &mut self,
        indices: &[impl Copy + TryInto<i128>],
        out: Buffers<'_>,
    ) -> Result<(), BatchError> {
        LengthError::check("actions", indices, self.agent_count())?;
        self.actions.clear();
        for (agent, &index) in indices.iter().enumerate() {
            let found = index.try_into().unwrap_or(i128::MAX);
            let action = usize::try_from(found).ok().and_then(|index| A::CHOICES.get(index));
            let Some(&action) = action else {
                return Err(BatchError::Action { agent, found, last: A::CHOICES.len() - 1 });
            };
            self.actions.push(action);
        }
        let actions = core::mem::take(&mut self.actions);
        let result = self.step(&actions, out);
        self.actions = actions;
        Ok(result?)
    }

    /// Becomes what [`new`](Self::new) gives for the same settings and this seed.
    pub fn reset(&mut self, seed: u64) {
        self.task.config.seed = seed;
        for world in 0..self.slots.len() {
            self.slots[world].last_episode.ended = 0;
            let seed = self.task.config.episode_seed(world, 0);
            self.task.restart(&mut self.worlds.0[world], &mut self.slots[world], seed);
        }
    }

    /// Gives up one world's current episode, and starts the one whose [seed](Episode::seed) this
    /// is. The episodes after it follow from the batch's seed again, unless seeds are
    /// [chained](Config::chain_seeds).
    ///
    /// # Errors
    ///
    /// If the batch has no such world.
    pub fn reset_world(&mut self, world: usize, seed: u64) -> Result<(), BatchError> {
        self.check_world(world)?;
        self.task.restart(&mut self.worlds.0[world], &mut self.slots[world], seed);
        Ok(())
    }

    /// Gives up one world's current episode, and starts the one that
    /// [`auto_reset`](Config::auto_reset) would. Unless seeds are [chained](Config::chain_seeds),
    /// an episode that has not ended starts over.
    ///
    /// # Errors
    ///
    /// If the batch has no such world.
    pub fn advance_world(&mut self, world: usize) -> Result<(), BatchError> {
        self.check_world(world)?;
        self.task.advance(&mut self.worlds.0[world], &mut self.slots[world], world);
        Ok(())
    }

    /// Gives up one world's current episode, and plays the one of `history` as far as that goes.
    /// A batch with the same settings then goes on as the one that recorded it, bots included.
    ///
    /// If the episode comes to its end, it becomes the [`last_episode`](Self::last_episode), and
    /// the world has not restarted yet.
    ///
    /// # Errors
    ///
    /// If the batch has no such world, or the history is of another game. Where only one of its
    /// edits shows that, the world has played up to there.
    pub fn restore(&mut self, world: usize, history: &History) -> Result<(), BatchError> {
        self.check_world(world)?;
        let rules = &self.task.config.rules;
        let first = history.first_world(rules);
        if first.rules() != rules || first.snake_count() != rules.snake_count() {
            return Err(BatchError::ForeignHistory);
        }
        self.worlds.0[world].restart_from(&first)?;
        self.task.begin_episode(&self.worlds[world], &mut self.slots[world]);
        self.slots[world].history = history.beginning();
        for entry in history.entries() {
            let (game, slot) = (&mut self.worlds.0[world], &mut self.slots[world]);
            match entry {
                Entry::Edit(edit) => self.apply(world, edit)?,
                Entry::Step(_) if slot.progress.has_ended => break,
                Entry::Step(input) => {
                    let outcome = self.task.play(game, slot, input);
                    self.task.settle(game, slot, outcome, &mut [0.0; MAX_SNAKES]);
                }
            }
        }
        Ok(())
    }

    /// Restarts each world that stands still, with the episode that
    /// [`auto_reset`](Config::auto_reset) would have started.
    pub fn reset_ended(&mut self) {
        for world in 0..self.slots.len() {
            if self.slots[world].progress.has_ended {
                self.task.advance(&mut self.worlds.0[world], &mut self.slots[world], world);
            }
        }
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
        self.task.config.set_starts(setups)
    }

    /// Edits one world's current episode. The next observation shows it. The next step pays for
    /// the points, death or win that it brings, and restarts a game that it has ended.
    ///
    /// # Errors
    ///
    /// If the batch has no such world, or the world refuses the edit. None takes another snake,
    /// since the agents are fixed.
    pub fn apply(&mut self, world: usize, edit: Edit) -> Result<(), BatchError> {
        self.check_world(world)?;
        if let Edit::AddSnake { .. } = edit {
            return Err(EditError::TooManySnakes.into());
        }
        self.worlds.0[world].apply(edit)?;
        self.slots[world].cache.take_stock(&self.worlds[world]);
        if self.task.config.records {
            self.slots[world].history.push(Entry::Edit(edit));
        }
        self.slots[world].progress.due_tick = self.worlds[world].tick().wrapping_add(1);
        Ok(())
    }

    fn check_world(&self, world: usize) -> Result<(), BatchError> {
        let count = self.worlds.len();
        if world < count { Ok(()) } else { Err(BatchError::NoSuchWorld { world, count }) }
    }

    fn check_views(&self, out: &Buffers<'_>) -> Result<(), LengthError> {
        let agents = self.agent_count();
        LengthError::check("observations", out.observations, agents * self.observation_len())?;
        LengthError::check("masks", out.masks, agents * A::CHOICES.len())?;
        LengthError::check("alive", out.alive, agents)
    }
}
