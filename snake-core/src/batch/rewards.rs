use crate::snake_id::SnakeId;
use crate::status::{Outcome, Status};

/// What an agent earns on a step; those that apply add up. The default is 1 for food, −1 for a
/// death, and nothing else.
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Rewards {
    food: f32,
    point: f32,
    death: f32,
    win: f32,
    step: f32,
}

impl Default for Rewards {
    fn default() -> Self {
        Self { food: 1.0, point: 0.0, death: -1.0, win: 0.0, step: 0.0 }
    }
}

impl Rewards {
    /// Sets the reward for a meal of any kind, even a [harmful](crate::Item::is_harmful) item. To
    /// tell those apart, set it to 0 and pay [for points](Self::with_point).
    pub const fn with_food(self, food: f32) -> Self {
        Self { food, ..self }
    }

    /// Sets the reward for each point that a meal gives, which tells kinds apart. In an
    /// [`Arena`](super::Arena), the points that twists give or take count too.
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

    #[inline]
    pub(super) fn earned(self, snake: SnakeId, outcome: Outcome, points: i64) -> f32 {
        let meal = match (outcome.ate(snake), points) {
            (true, _) => self.food + self.point * points as f32,
            (false, 0) => 0.0,
            (false, _) => self.point * points as f32,
        };
        let earned =
            [(outcome.died(snake), self.death), (outcome.status() == Status::Won(snake), self.win)];
        earned
            .into_iter()
            .filter(|reward| reward.0)
            .fold(self.step + meal, |sum, reward| sum + reward.1)
    }
}
