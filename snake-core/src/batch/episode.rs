use alloc::{vec, vec::Vec};

use crate::snake_id::SnakeId;
use crate::status::Status;
use crate::world::World;

/// The end of a world's last episode, kept while the next one runs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Episode {
    /// The episodes of this world that have ended.
    pub(super) ended: u64,
    seed: u64,
    ticks: u64,
    status: Status,
    /// Each snake's score and length.
    figures: Vec<(u32, u32)>,
    pub(super) observations: Vec<u8>,
}

impl Episode {
    pub(super) fn none_yet(snake_count: usize, observation_len: usize) -> Self {
        let (figures, observations) =
            (vec![(0, 0); snake_count], vec![0; snake_count * observation_len]);
        Self { ended: 0, seed: 0, ticks: 0, status: Status::Running, figures, observations }
    }

    pub(super) fn record(&mut self, world: &World) {
        self.ended += 1;
        (self.seed, self.ticks, self.status) = (world.seed(), world.tick(), world.status());
        for (figures, snake) in self.figures.iter_mut().zip(world.snakes()) {
            *figures = (snake.score(), snake.length());
        }
    }

    /// Its number among its world's episodes, from 0.
    pub fn number(&self) -> u64 {
        self.ended - 1
    }

    /// The seed with which `World::new` deals it.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The ticks that it lasted.
    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    /// How it ended; `Running` if it was truncated.
    pub fn status(&self) -> Status {
        self.status
    }

    /// A snake's final score. Like the other figures of a snake, it panics if the rules lack it.
    pub fn score(&self, snake: SnakeId) -> u32 {
        self.figures[snake.index()].0
    }

    /// A snake's final length.
    pub fn length(&self, snake: SnakeId) -> u32 {
        self.figures[snake.index()].1
    }

    /// What a snake saw after the last tick. A dead snake looks out from its last cell, at a
    /// field without it.
    pub fn observation(&self, snake: SnakeId) -> &[u8] {
        let len = self.observations.len() / self.figures.len();
        &self.observations[snake.index() * len..][..len]
    }
}
