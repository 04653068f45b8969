//! All that a [`Batch`](super::Batch) and an [`Arena`](super::Arena) do alike.

use alloc::{vec, vec::Vec};

use super::episode::Progress;
use super::shard::Shard;
use super::task::{Table, Task};
use super::{Action, BatchError, Buffers, Config, Episode, LengthError, Outputs};
use crate::setup::Setup;
use crate::snake_id::SnakeSet;

#[derive(Clone, Debug)]
pub(super) struct Pool<T, A> {
    pub(super) task: Task,
    pub(super) tables: Vec<T>,
    pub(super) progress: Vec<Progress>,
    episodes: Vec<Episode>,
    /// Room for the actions that integers stand for.
    actions: Vec<A>,
}

impl<T: Table, A: Action> Pool<T, A> {
    /// `deal` makes the table for a seed.
    pub(super) fn new(
        config: Config,
        agents: SnakeSet,
        world_count: usize,
        deal: impl Fn(&Config, u64) -> T,
    ) -> Self {
        let task = Task::new::<A, T>(config, agents);
        let (config, observation_len) = (&task.config, task.painter.observation_len);
        let (tables, progress) = (0..world_count)
            .map(|index| {
                let seed = config.episode_seed(index, 0);
                let table = deal(config, seed);
                let progress = Progress::new(table.world(), config.start_for(seed));
                (table, progress)
            })
            .unzip();
        let episode = Episode::none_yet(config.rules.snake_count(), agents, observation_len);
        let actions = vec![A::CHOICES[0]; world_count * task.agents_per_world];
        Self { task, tables, progress, episodes: vec![episode; world_count], actions }
    }

    pub(super) fn agent_count(&self) -> usize {
        self.tables.len() * self.task.agents_per_world
    }

    pub(super) fn observation_shape(&self) -> [usize; 3] {
        self.task.config.view.shape(&self.task.config.rules)
    }

    pub(super) fn last_episode(&self, world: usize) -> Option<&Episode> {
        self.episodes.get(world).filter(|episode| episode.ended > 0)
    }

    pub(super) fn outputs(&self) -> Outputs {
        let mut outputs =
            Outputs::new(self.agent_count(), self.task.painter.observation_len, A::CHOICES.len());
        let Buffers { observations, masks, alive, .. } = outputs.buffers();
        self.task.observe::<A, T>(&self.tables, observations, masks, alive);
        outputs
    }

    pub(super) fn observe(
        &self,
        observations: &mut [u8],
        masks: &mut [bool],
        alive: Option<&mut [bool]>,
    ) -> Result<(), LengthError> {
        self.check_views(observations, masks, alive.as_deref())?;
        self.task.observe::<A, T>(&self.tables, observations, masks, alive);
        Ok(())
    }

    pub(super) fn step(&mut self, actions: &[A], out: Buffers<'_>) -> Result<(), LengthError> {
        let agents = self.agent_count();
        LengthError::check("actions", actions, agents)?;
        self.check_views(out.observations, out.masks, out.alive.as_deref())?;
        LengthError::check("rewards", out.rewards, agents)?;
        LengthError::check("terminated", out.terminated, agents)?;
        LengthError::check("truncated", out.truncated, agents)?;
        let Self { task, tables, progress, episodes, .. } = self;
        let shard = Shard { first: 0, tables, progress, episodes, actions, out };
        #[cfg(feature = "rayon")]
        shard.step_in_parallel(task);
        #[cfg(not(feature = "rayon"))]
        shard.step(task);
        Ok(())
    }

    pub(super) fn step_indices(
        &mut self,
        indices: &[impl Copy + TryInto<i128>],
        out: Buffers<'_>,
    ) -> Result<(), BatchError> {
        LengthError::check("actions", indices, self.agent_count())?;
        self.actions.clear();
        for (agent, &index) in indices.iter().enumerate() {
            let found = index.try_into().unwrap_or(i128::MAX);
            let action = usize::try_from(found).ok().and_then(|index| A::CHOICES.get(index));
            let last = A::CHOICES.len() - 1;
            let Some(&action) = action else {
                return Err(BatchError::Action { agent, found, last });
            };
            self.actions.push(action);
        }
        let actions = core::mem::take(&mut self.actions);
        let result = self.step(&actions, out);
        self.actions = actions;
        Ok(result?)
    }

    pub(super) fn reset(&mut self, seed: u64) {
        self.task.config.seed = seed;
        for world in 0..self.tables.len() {
            self.episodes[world].ended = 0;
            self.restart(world, self.task.config.episode_seed(world, 0));
        }
    }

    pub(super) fn reset_world(&mut self, world: usize, seed: u64) -> Result<(), BatchError> {
        self.check_world(world)?;
        self.restart(world, seed);
        Ok(())
    }

    pub(super) fn reset_ended(&mut self) {
        for world in 0..self.tables.len() {
            if self.progress[world].has_ended {
                self.restart(
                    world,
                    self.task.config.episode_seed(world, self.episodes[world].ended),
                );
            }
        }
    }

    pub(super) fn set_starts(
        &mut self,
        setups: impl IntoIterator<Item = Setup>,
    ) -> Result<(), BatchError> {
        self.task.config.set_starts(setups)?;
        if self.task.config.has_start_with_hazards() {
            self.task.expect_hazards::<A>();
        }
        Ok(())
    }

    pub(super) fn check_world(&self, world: usize) -> Result<(), BatchError> {
        let count = self.tables.len();
        if world < count { Ok(()) } else { Err(BatchError::NoSuchWorld { world, count }) }
    }

    fn restart(&mut self, world: usize, seed: u64) {
        self.task.restart(&mut self.tables[world], &mut self.progress[world], seed);
    }

    fn check_views(
        &self,
        observations: &[u8],
        masks: &[bool],
        alive: Option<&[bool]>,
    ) -> Result<(), LengthError> {
        let agents = self.agent_count();
        LengthError::check(
            "observations",
            observations,
            agents * self.task.painter.observation_len,
        )?;
        LengthError::check("masks", masks, agents * A::CHOICES.len())?;
        alive.map_or(Ok(()), |alive| LengthError::check("alive", alive, agents))
    }
}
