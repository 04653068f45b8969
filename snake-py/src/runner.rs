//! A batch with either type of action, and the small outputs of its last step.

use pyo3::prelude::*;
use snake_core::Direction;
use snake_core::batch::{Batch, Buffers, Episode, History, Turn};
use snake_core::twist::{Game, MaybeRecorded};

use crate::arguments::value_error;
use crate::settings::Settings;

enum AnyBatch {
    Turns(Batch<Turn>),
    Directions(Batch<Direction>),
}

/// Evaluates `$body` with `$batch` as whichever batch it is.
macro_rules! with_batch {
    ($any:expr, $batch:ident => $body:expr) => {
        match $any {
            AnyBatch::Turns($batch) => $body,
            AnyBatch::Directions($batch) => $body,
        }
    };
}

pub(crate) struct Runner {
    batch: AnyBatch,
    pub(crate) flags: Flags,
}

/// Every buffer but the observations, which go straight into an array.
pub(crate) struct Flags {
    pub(crate) masks: Vec<bool>,
    pub(crate) rewards: Vec<f32>,
    pub(crate) terminated: Vec<bool>,
    pub(crate) truncated: Vec<bool>,
    alive: Vec<bool>,
}

impl Flags {
    pub(crate) fn is_done(&self, agent: usize) -> bool {
        self.terminated[agent] || self.truncated[agent]
    }

    fn with<'a>(&'a mut self, observations: &'a mut [u8]) -> Buffers<'a> {
        let Self { masks, rewards, terminated, truncated, alive } = self;
        Buffers::new(observations, masks, rewards, terminated, truncated, alive)
    }
}

impl Runner {
    pub(crate) fn new(settings: &Settings) -> PyResult<Self> {
        settings.check_memory()?;
        let (config, count) = (settings.config()?, settings.world_count);
        let batch = match settings.view.has_turns {
            true => AnyBatch::Turns(Batch::new(config, count)),
            false => AnyBatch::Directions(Batch::new(config, count)),
        };
        let agents = count * settings.seat_count();
        let flags = Flags {
            masks: vec![true; agents * settings.view.action_count()],
            rewards: vec![0.0; agents],
            terminated: vec![false; agents],
            truncated: vec![false; agents],
            alive: vec![true; agents],
        };
        Ok(Self { batch, flags })
    }

    pub(crate) fn step(&mut self, actions: &[i64], observations: &mut [u8]) -> PyResult<()> {
        let out = self.flags.with(observations);
        with_batch!(&mut self.batch, batch => batch.step_indices(actions, out)).map_err(value_error)
    }

    pub(crate) fn refresh(&mut self, observations: &mut [u8]) -> PyResult<()> {
        let out = self.flags.with(observations);
        with_batch!(&self.batch, batch => batch.refresh(out)).map_err(value_error)
    }

    /// Without a seed, the world's next episode starts.
    pub(crate) fn restart(&mut self, world: usize, seed: Option<u64>) -> PyResult<()> {
        with_batch!(&mut self.batch, batch => match seed {
            Some(seed) => batch.reset_world(world, seed),
            None => batch.advance_world(world),
        })
        .map_err(value_error)
    }

    pub(crate) fn restore(&mut self, world: usize, history: &History) -> PyResult<()> {
        with_batch!(&mut self.batch, batch => batch.restore(world, history)).map_err(value_error)
    }

    pub(crate) fn games(&self) -> &[Game<MaybeRecorded>] {
        with_batch!(&self.batch, batch => batch.games())
    }

    pub(crate) fn has_ended(&self, world: usize) -> bool {
        with_batch!(&self.batch, batch => batch.has_ended(world))
    }

    pub(crate) fn history(&self, world: usize) -> &History {
        with_batch!(&self.batch, batch => batch.history(world)).expect("every batch here records")
    }

    pub(crate) fn last_history(&self, world: usize) -> Option<&History> {
        with_batch!(&self.batch, batch => batch.last_history(world))
    }

    pub(crate) fn last_episode(&self, world: usize) -> Option<&Episode> {
        with_batch!(&self.batch, batch => batch.last_episode(world))
    }
}
