use core::num::NonZeroU64;

use super::View;
use crate::digest::Digest;
use crate::rules::Rules;
use crate::snake_id::SnakeId;
use crate::status::{Outcome, Status};
use crate::world::World;

/// The settings of a [`Batch`](super::Batch).
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Config {
    pub(super) rules: Rules,
    pub(super) seed: u64,
    pub(super) view: View,
    pub(super) rewards: Rewards,
    pub(super) max_ticks: Option<NonZeroU64>,
}

impl Config {
    /// Seed 0, an 11×11 window, the default rewards and no tick limit.
    pub fn new(rules: Rules) -> Self {
        Self { rules, seed: 0, view: View::window(5), rewards: Rewards::default(), max_ticks: None }
    }

    /// Sets the seed from which every episode's seed follows.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets what agents see.
    pub fn view(self, view: View) -> Self {
        Self { view, ..self }
    }

    /// Sets what agents earn.
    pub fn rewards(self, rewards: Rewards) -> Self {
        Self { rewards, ..self }
    }

    /// Cuts off an episode that is still running after this many ticks.
    pub fn max_ticks(self, max_ticks: Option<NonZeroU64>) -> Self {
        Self { max_ticks, ..self }
    }

    /// The seed of a world's episode, both counted from 0. With it, `World::new` deals the same game.
    pub fn episode_seed(&self, world: usize, episode: u64) -> u64 {
        let mut digest = Digest::new();
        [self.seed, world as u64, episode].into_iter().for_each(|word| digest.add(word));
        digest.finish()
    }
}

/// What an agent earns on a step; those that apply add up. The default is 1 for food, −1 for a
/// death, and nothing else.
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Rewards {
    food: f32,
    point: f32,
    death: f32,
    win: f32,
    pub(super) step: f32,
}

impl Default for Rewards {
    fn default() -> Self {
        Self { food: 1.0, point: 0.0, death: -1.0, win: 0.0, step: 0.0 }
    }
}

impl Rewards {
    /// Sets the reward for eating an item of any kind.
    pub const fn with_food(self, food: f32) -> Self {
        Self { food, ..self }
    }

    /// Sets the reward for each point that a meal gives, which tells kinds apart.
    pub const fn with_point(self, point: f32) -> Self {
        Self { point, ..self }
    }

    /// Sets the reward for dying.
    pub const fn with_death(self, death: f32) -> Self {
        Self { death, ..self }
    }

    /// Sets the reward for winning.
    pub const fn with_win(self, win: f32) -> Self {
        Self { win, ..self }
    }

    /// Sets the reward for each step that the snake begins alive.
    pub const fn with_step(self, step: f32) -> Self {
        Self { step, ..self }
    }

    /// The reward for a meal.
    pub const fn food(self) -> f32 {
        self.food
    }

    /// The reward for each point that a meal gives.
    pub const fn point(self) -> f32 {
        self.point
    }

    /// The reward for dying.
    pub const fn death(self) -> f32 {
        self.death
    }

    /// The reward for winning.
    pub const fn win(self) -> f32 {
        self.win
    }

    /// The reward for each step that the snake begins alive.
    pub const fn step(self) -> f32 {
        self.step
    }

    pub(super) fn earned(self, world: &World, snake: SnakeId, outcome: Outcome) -> f32 {
        let points = || world.points_of_meal(snake) as f32;
        let meal = if outcome.ate(snake) { self.food + self.point * points() } else { 0.0 };
        let earned =
            [(outcome.died(snake), self.death), (outcome.status() == Status::Won(snake), self.win)];
        earned
            .into_iter()
            .filter(|reward| reward.0)
            .fold(self.step + meal, |sum, reward| sum + reward.1)
    }
}
