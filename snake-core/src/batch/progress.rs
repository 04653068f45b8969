//! How far a world's current episode has come.

use super::config::Config;
use super::rewards::{Gain, Rewards};
use crate::snake_id::{BySnake, SnakeId, SnakeSet};
use crate::status::Outcome;
use crate::twist::{Game, MaybeRecorded};
use crate::world::World;

/// What the last step that was looked into left behind. Most steps only move, and change none of it.
///
/// The fields that every step reads come last, after a cache line of others.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub(super) struct Progress {
    first_tick: u64,
    /// The last tick on which an agent scored or died.
    idle_since: u64,
    scores: BySnake<u32>,
    /// The index of its start.
    start: Option<usize>,
    /// The tick that needs a look even if nothing happens on it.
    pub(super) due_tick: u64,
    pub(super) living: SnakeSet,
    /// Whether the world waits for a reset.
    pub(super) has_ended: bool,
}

impl Progress {
    #[inline]
    pub(super) fn new(config: &Config, world: &World) -> Self {
        let (tick, mut scores) = (world.tick(), BySnake::default());
        world.snakes().for_each(|snake| scores[snake.id()] = snake.score());
        Self {
            due_tick: tick.wrapping_add(ticks_left(config, 0, 0)),
            first_tick: tick,
            idle_since: tick,
            scores,
            living: world.alive(),
            start: config.start_for(world.seed()),
            has_ended: false,
        }
    }

    pub(super) fn start(&self) -> Option<usize> {
        self.start
    }

    #[inline]
    pub(super) fn ticks(&self, world: &World) -> u64 {
        world.tick().wrapping_sub(self.first_tick)
    }

    /// Takes note of an agent's last step, and gives its reward.
    #[inline]
    pub(super) fn pay(
        &mut self,
        rewards: Rewards,
        game: &Game<MaybeRecorded>,
        snake: SnakeId,
        outcome: Outcome,
    ) -> f32 {
        let world = game.world();
        let (score, is_alive) = (world.snake(snake).score(), world.is_alive(snake));
        let before = core::mem::replace(&mut self.scores[snake], score);
        // An edit between two steps is in neither outcome.
        if outcome.died(snake) || !is_alive && self.living.contains(snake) {
            self.idle_since = world.tick();
            return rewards.earned(world, snake, None);
        } else if !is_alive {
            return 0.0;
        }
        let gain = Gain::new(game, snake, outcome, i64::from(score) - i64::from(before));
        if gain.meals > 0.0 {
            self.idle_since = world.tick();
        }
        rewards.earned(world, snake, Some(gain))
    }

    /// Follows the payment of all agents, and works out whether the episode has ended.
    #[inline]
    pub(super) fn close_step(&mut self, config: &Config, world: &World, agents: SnakeSet) {
        let idle_ticks = world.tick().wrapping_sub(self.idle_since);
        let left = ticks_left(config, self.ticks(world), idle_ticks);
        (self.due_tick, self.living) = (world.tick().wrapping_add(left), world.alive());
        self.has_ended = world.is_over() || left == 0 || agents.without(self.living) == agents;
    }
}

/// The ticks until the nearer of the two limits.
#[inline]
fn ticks_left(config: &Config, ticks: u64, idle_ticks: u64) -> u64 {
    let left = |limit: Option<_>, used| limit.map_or(u64::MAX, u64::from).saturating_sub(used);
    left(config.max_ticks, ticks).min(left(config.max_idle_ticks, idle_ticks))
}
