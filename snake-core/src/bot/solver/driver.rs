//! Drives a lone snake along the streets: by a plan if there is one, and by a rule if not.

use alloc::vec::Vec;

use super::planner::{Meal, Planner};
use super::trail::{Errand, Trail};
use crate::bot::field_cache::{index_of, nearest_food};
use crate::bot::{budget::Budget, pathfinder::Pathfinder};
use crate::rules::Growth;
use crate::{Cell, Direction, Position, Rules, Snake, SnakeId, World};

/// The price in positions of reading one segment of a snake that is new to the driver.
const READING_PRICE: u32 = 4;

#[derive(Clone)]
pub(super) struct Driver {
    trail: Trail,
    /// `None` on a field that is too large to plan for.
    planner: Option<Planner>,
    pathfinder: Pathfinder,
    /// The moves from place to place that are still to make, last first.
    route: Vec<Direction>,
    /// The food that the route was made for.
    food: Option<Position>,
    /// The tick on which it was chosen.
    food_since: u64,
    /// How the world should look on the next call, if the last move is played and eats nothing.
    expected: Option<Sighting>,
    /// Whether the snake began stacked on one cell and has yet to unroll.
    is_unrolling: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Sighting {
    tick: u64,
    heading: Direction,
    length: u32,
}

impl Driver {
    pub(super) fn new(snake: Snake<'_>, rules: &Rules) -> Self {
        let trail = Trail::new(snake, rules);
        Self {
            planner: Planner::new(trail.streets),
            trail,
            pathfinder: Pathfinder::default(),
            route: Vec::new(),
            food: None,
            food_since: 0,
            expected: None,
            is_unrolling: snake.cells().len() == 1,
        }
    }

    /// The next move, or `None` if the snake cannot stay on the streets.
    pub(super) fn choose(
        &mut self,
        world: &World,
        id: SnakeId,
        budget: &mut Budget,
    ) -> Option<Direction> {
        let snake = world.snake(id);
        self.catch_up(world, snake);
        if self.expected.is_none() {
            // The whole body had to be read, whether or not the budget covers that.
            *budget = Budget::new(
                budget.positions().saturating_sub(READING_PRICE * snake.cells().len() as u32),
            );
        }
        self.is_unrolling &= snake.stacked() > 0;
        let exit = if self.is_unrolling {
            self.trail.streets.tour(self.trail.place())
        } else {
            self.next_exit(world, snake, budget)
        };
        let choice = exit.and_then(|exit| self.move_through(exit, world, snake));
        if choice.is_none() {
            self.food = None;
        }
        let heading = choice.unwrap_or(snake.heading());
        let tick = world.tick().wrapping_add(1);
        self.expected = Some(Sighting { tick, heading, length: snake.length() });
        choice
    }

    /// Keeps the route only if the game went as expected.
    fn catch_up(&mut self, world: &World, snake: Snake<'_>) {
        let seen =
            Sighting { tick: world.tick(), heading: snake.heading(), length: snake.length() };
        if let Some(expected) = self.expected {
            if expected.tick != seen.tick || !self.trail.extend(snake, world.rules()) {
                *self = Self::new(snake, world.rules());
            } else if expected != seen {
                self.food = None;
            }
        }
        if !self.food.is_some_and(|at| matches!(world.cell(at), Cell::Food(_))) {
            self.food = nearest_food(world, snake.head());
            self.food_since = world.tick();
            self.route.clear();
            self.planner.iter_mut().for_each(Planner::start_afresh);
        }
    }

    fn next_exit(
        &mut self,
        world: &World,
        snake: Snake<'_>,
        budget: &mut Budget,
    ) -> Option<Direction> {
        let meal = self.food.map(|at| meal_at(world, at));
        if let Some(planner) = &mut self.planner {
            if let Some(meal) = meal {
                planner.improve(&mut self.route, snake, meal, budget);
            }
            if self.route.is_empty() {
                self.route = planner.way_to_safety(snake, self.food, budget)?;
            }
            if !self.route.is_empty() {
                return self.route.pop();
            }
        }
        self.run_errand(world.tick(), budget)
    }

    /// Heads for the food by the shortest way that keeps the free cells together. That can go round
    /// in circles, so after a lap's time any way will do.
    fn run_errand(&mut self, tick: u64, budget: &mut Budget) -> Option<Direction> {
        let (trail, streets, place) = (&self.trail, self.trail.streets, self.trail.place());
        let cells = streets.size().cell_count();
        let may_cut = tick.wrapping_sub(self.food_since) > cells.into();
        if let Some(food) = self.food.filter(|_| self.route.is_empty()) {
            let mut errand = Errand { trail, food: streets.place_of(food), may_cut };
            let start = index_of(streets.size(), place);
            self.route =
                self.pathfinder.search(cells, start, &mut errand, budget).unwrap_or_default();
        }
        let objection = |&to: &Direction| {
            let next = streets.follow(place, to)?;
            Some((trail.life(next) > 1, !may_cut && trail.cuts(next, to, 1), trail.passed(next)))
        };
        // The fallback: taking the exits of each place in turn settles into a tour of them all.
        let fallback = streets.exits(place).iter().min_by_key(objection);
        // The search does not see where a route touches itself.
        let is_tidy = |to: &Direction| objection(to).is_some_and(|(_, cuts, _)| !cuts);
        let planned = self.route.pop().filter(is_tidy);
        if planned.is_none() {
            self.route.clear();
        }
        planned.or(fallback)
    }

    /// The clear move to the place beyond `exit`. It differs from `exit` only where two cells are
    /// one place.
    fn move_through(&self, exit: Direction, world: &World, snake: Snake<'_>) -> Option<Direction> {
        let streets = self.trail.streets;
        let place = streets.follow(self.trail.place(), exit)?;
        let is_last_meal = snake.length() >= streets.place_count();
        let moves = world.clear_moves(snake.id()).iter().filter_map(|to| {
            let cell = world.neighbor(snake.head(), to)?;
            (streets.place_of(cell) == place).then_some((to, world.cell(cell)))
        });
        // Eating beside the tail would put the body on both twins, which only a full field allows.
        let appeal = |&(_, cell): &(Direction, Cell)| match cell {
            Cell::Food(_) if is_last_meal => 3,
            Cell::Snake(_) => 2,
            Cell::Food(_) => 1,
            _ => 0,
        };
        moves.max_by_key(appeal).map(|(to, _)| to)
    }
}

fn meal_at(world: &World, at: Position) -> Meal {
    let growth = match world.cell(at) {
        Cell::Food(kind) => world.rules().food_kinds()[kind.index()].growth(),
        _ => 0,
    };
    Meal { at, growth, grows_at_once: world.rules().growth() == Growth::AtOnce }
}
