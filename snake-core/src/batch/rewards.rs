use crate::event::Event;
use crate::rules::{Ending, FoodId, Rules};
use crate::snake_id::SnakeId;
use crate::status::{Outcome, Status};
use crate::twist::{Game, MaybeRecorded};
use crate::world::World;

/// At 1 a meal, feeding beside a rival pays better than beating it, and learners do just that.
const MEAL_IN_A_CONTEST: f32 = 0.1;
/// The meals that a move counts as, in a game where every move scores. That is about as often as a
/// snake eats in other games.
const MEALS_PER_MOVE: f32 = 0.1;

/// What an agent earns on a step. The default is 1 for a meal, −1 for a death and 10 for a win.
/// Where the last snake alive wins, a meal pays 0.1.
///
/// Those that apply add up, except that a step with a death pays for no meal or point.
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Rewards {
    /// `None` leaves it to the rules.
    food: Option<f32>,
    point: f32,
    death: f32,
    win: f32,
    step: f32,
}

impl Default for Rewards {
    fn default() -> Self {
        Self { food: None, point: 0.0, death: -1.0, win: 10.0, step: 0.0 }
    }
}

impl Rewards {
    /// Sets the reward for a meal.
    ///
    /// Whatever scores for the agent counts, in meals of the rules' first kind of food: a bonus of
    /// thrice the points is three meals. A [harmful](crate::Item::is_harmful) item is minus one.
    /// Where moves score in place of food, as in constrictor and light cycles, ten are one meal.
    pub const fn with_food(self, food: f32) -> Self {
        Self { food: Some(food), ..self }
    }

    /// Sets the reward for each point that the snake scores or loses. A harmful item costs its
    /// points even if the score is too low to pay them.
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

    /// The reward for a meal under these rules.
    #[inline]
    pub fn food(self, rules: &Rules) -> f32 {
        let is_contest = || rules.snake_count() > 1 && rules.ending() == Ending::LastAlive;
        self.food.unwrap_or_else(|| if is_contest() { MEAL_IN_A_CONTEST } else { 1.0 })
    }

    /// The reward for each point.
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

    /// The reward for a step on which the snake only moves.
    pub(super) fn for_moving(self, rules: &Rules) -> f32 {
        if rules.is_constrictor() {
            self.step + self.food(rules) * MEALS_PER_MOVE
        } else {
            self.step
        }
    }

    /// The reward for a step that `snake` played. `gain` is `None` if it died, which with lives
    /// it may do on the step that it wins.
    #[inline]
    pub(super) fn earned(self, world: &World, snake: SnakeId, gain: Option<Gain>) -> f32 {
        let win = if world.status() == Status::Won(snake) { self.win } else { 0.0 };
        let Some(gain) = gain else { return self.step + self.death + win };
        self.for_moving(world.rules())
            + self.food(world.rules()) * gain.meals
            + self.point * gain.points
            + win
    }
}

/// What one step scored for a snake, in both units.
#[derive(Clone, Copy, Default)]
pub(super) struct Gain {
    pub(super) meals: f32,
    points: f32,
}

impl Gain {
    /// `points` is the change in the snake's score.
    #[inline]
    pub(super) fn new(
        game: &Game<MaybeRecorded>,
        snake: SnakeId,
        outcome: Outcome,
        points: i64,
    ) -> Self {
        let world = game.world();
        // A snake that a twist has added plays for the first.
        let has_helpers =
            snake == SnakeId::FIRST && world.snake_count() > world.rules().snake_count();
        if points == 0 && !outcome.ate(snake) && !has_helpers {
            Self::default()
        } else if points > 0 && !game.has_twists() {
            Self::of_points(world, points, outcome.ate(snake))
        } else {
            Self::from_events(world, snake, outcome, points, has_helpers)
        }
    }

    fn from_events(
        world: &World,
        snake: SnakeId,
        outcome: Outcome,
        points: i64,
        has_helpers: bool,
    ) -> Self {
        let is_ours = |eater: SnakeId| {
            eater == snake || has_helpers && eater.index() >= world.rules().snake_count()
        };
        let meals = world.events().filter_map(|event| match event {
            Event::Ate { snake, item, .. } if outcome.ate(snake) && is_ours(snake) => Some(item),
            _ => None,
        });
        let mut has_eaten = false;
        for item in meals {
            if let Some(harm) = item.filter(|item| item.is_harmful()) {
                return Self { meals: -1.0, points: points.min(harm.points().into()) as f32 };
            }
            has_eaten |= item.is_none_or(|item| item.is_in_supply() || item.points() > 0);
        }
        Self::of_points(world, points, has_eaten)
    }

    #[inline]
    fn of_points(world: &World, points: i64, has_eaten: bool) -> Self {
        let points = points as f32;
        let meals = match world.points_for(FoodId::FIRST) {
            _ if !has_eaten && !world.is_spawning() => points * MEALS_PER_MOVE,
            0 => points.max(has_eaten.into()),
            usual => points / usual as f32,
        };
        Self { meals, points }
    }
}
