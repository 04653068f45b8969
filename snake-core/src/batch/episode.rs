use alloc::{vec, vec::Vec};

use super::draw::{DrawCache, Painter, SLACK};
use crate::death::Death;
use crate::snake_id::{SnakeId, SnakeSet};
use crate::status::Status;
use crate::world::World;

/// The end of a world's last episode, kept while the next one runs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Episode {
    /// The episodes of this world that have ended.
    pub(super) ended: u64,
    seed: u64,
    start: Option<usize>,
    ticks: u64,
    status: Status,
    snakes: Vec<SnakeFigures>,
    /// The snakes that have an observation.
    agents: SnakeSet,
    /// Theirs end to end, and then slack for drawing.
    observations: Vec<u8>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct SnakeFigures {
    score: u32,
    length: u32,
    death: Option<Death>,
}

impl Episode {
    pub(super) fn none_yet(snake_count: usize, agents: SnakeSet, observation_len: usize) -> Self {
        Self {
            ended: 0,
            seed: 0,
            start: None,
            ticks: 0,
            status: Status::Running,
            snakes: vec![SnakeFigures::default(); snake_count],
            agents,
            observations: vec![0; agents.count() * observation_len + SLACK],
        }
    }

    pub(super) fn record(&mut self, world: &World, start: Option<usize>, ticks: u64) {
        self.ended += 1;
        (self.seed, self.start) = (world.seed(), start);
        (self.ticks, self.status) = (ticks, world.status());
        // A twist may have added snakes.
        self.snakes.resize(world.snake_count(), SnakeFigures::default());
        for (figures, snake) in self.snakes.iter_mut().zip(world.snakes()) {
            *figures =
                SnakeFigures { score: snake.score(), length: snake.length(), death: snake.death() };
        }
    }

    pub(super) fn draw(&mut self, painter: &Painter, world: &World, cache: &mut DrawCache) {
        painter.draw(world, cache, self.agents, &mut self.observations);
        // Equal episodes must not differ in what has spilled.
        if let Some(slack) = self.observations.last_chunk_mut() {
            *slack = [0; SLACK];
        }
    }

    /// Its number among its world's episodes, from 0.
    pub fn number(&self) -> u64 {
        self.ended - 1
    }

    /// The seed with which [`reset_world`](super::Batch::reset_world) starts it again. So does
    /// `World::new`, unless it began from a start or had twists.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Which of the [`starts`](super::Config::starts) it began from, if there were any.
    pub fn start(&self) -> Option<usize> {
        self.start
    }

    /// The ticks that it lasted.
    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    /// How it ended; `Running` if it was truncated, or if only snakes that are no agents lived.
    pub fn status(&self) -> Status {
        self.status
    }

    /// A snake's final score. Like the other figures of a snake, it panics if the rules lack it.
    pub fn score(&self, snake: SnakeId) -> u32 {
        self.snakes[snake.index()].score
    }

    /// A snake's final length.
    pub fn length(&self, snake: SnakeId) -> u32 {
        self.snakes[snake.index()].length
    }

    /// How a snake died. `None` if it lived to the end, or the game had no such snake.
    pub fn death(&self, snake: SnakeId) -> Option<Death> {
        self.snakes.get(snake.index())?.death
    }

    /// What a snake saw after the last tick. A dead snake looks out from its last cell, at a
    /// field without it. For a snake that is no agent, it is empty.
    pub fn observation(&self, snake: SnakeId) -> &[u8] {
        let len = (self.observations.len() - SLACK) / self.agents.count();
        let place = { self.agents }.position(|agent| agent == snake);
        place.map_or(&[], |place| &self.observations[place * len..][..len])
    }
}
