//! Careful play for a lone snake on any field.
//!
//! It goes for food only if it can get back to its own trail after eating. Otherwise it follows its
//! tail the long way round. The longer it goes without a meal, the more it risks, so it eats or
//! dies in the end. With nothing to eat on the field, it risks nothing. `Patience` keeps the count.
//!
//! | Ticks without a meal | From then on it |
//! |---|---|
//! | The field's width and height, plus its length | crosses harmful items, if no clean way will do |
//! | The field's cells, plus eight times its length | takes a meal that it may not survive, and `Crew::steer_game` no longer checks its moves |
//! | Twice that | moves at random |
//!
//! That clears the campaign, but it does not fill a level.

use crate::bot::field_cache::copy_price;
use crate::bot::pathfinder::{Goal, NoRoute, Walker, towards_food};
use crate::bot::patience::{Patience, Risk};
use crate::bot::{budget::Budget, contract::Bot, rng::BotRng};
use crate::{Direction, Input, SnakeId, World};

/// While it waits, one move in this many is picked at random.
const RESTLESSNESS: u32 = 8;

/// Goes for food only if it can get back to its own trail afterwards, and bides its time otherwise,
/// for as long as its patience lasts.
#[derive(Clone)]
pub(super) struct Forager {
    rng: BotRng,
    walker: Walker,
    trial: Option<World>,
    patience: Patience,
}

/// How a snake stands after some moves; greater is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Outlook {
    Dead,
    ShutIn {
        room: usize,
    },
    /// The budget did not stretch to an answer.
    Unknown,
    Free {
        moves_to_trail: usize,
    },
    Won,
}

impl Forager {
    pub(super) fn new(seed: u64) -> Self {
        Self {
            rng: BotRng::new(seed),
            walker: Walker::default(),
            trial: None,
            patience: Patience::default(),
        }
    }

    /// The first of the moves to food, if the meal is worth its risk.
    fn way_to_meal(
        &mut self,
        world: &World,
        snake: SnakeId,
        moves: impl Iterator<Item = Direction> + Clone,
        risk: Risk,
        budget: &mut Budget,
    ) -> Option<Direction> {
        match self.walker.route(world, snake, moves.clone(), Goal::Food, budget) {
            Ok(route) => {
                let is_worth_it = risk >= Risk::Death
                    || self.outlook(world, snake, &route, budget) >= Outlook::Unknown;
                route.last().copied().filter(|_| is_worth_it)
            }
            Err(NoRoute::TooCostly) => Some(towards_food(world, snake, moves)),
            Err(NoRoute::ShutIn { .. }) => None,
        }
    }

    /// Plays `route`, which lists its last move first.
    fn outlook(
        &mut self,
        world: &World,
        snake: SnakeId,
        route: &[Direction],
        budget: &mut Budget,
    ) -> Outlook {
        if !budget.spend(copy_price(world) + route.len() as u32) {
            return Outlook::Unknown;
        }
        let trial = self.trial.get_or_insert_with(|| world.clone());
        trial.clone_from(world);
        trial.set_spawning(false);
        for &to in route.iter().rev() {
            trial.step(Input::default().with_turn(snake, to));
        }
        if trial.is_over() {
            return if trial.snake(snake).is_alive() { Outlook::Won } else { Outlook::Dead };
        }
        match self.walker.route(trial, snake, trial.clear_moves(snake).iter(), Goal::Trail, budget)
        {
            Ok(way_out) => Outlook::Free { moves_to_trail: way_out.len() },
            Err(NoRoute::ShutIn { room }) => Outlook::ShutIn { room },
            Err(NoRoute::TooCostly) => Outlook::Unknown,
        }
    }
}

impl Bot for Forager {
    fn choose(&mut self, world: &World, snake: SnakeId, budget: &mut Budget) -> Direction {
        let moves = self.rng.moves(world, snake);
        let risk = self.patience.risk(world, snake);
        if risk == Risk::Anything {
            return self.rng.any_move(world, snake);
        }
        self.walker.bears_harm = false;
        if let Some(turn) = self.way_to_meal(world, snake, moves.clone(), risk, budget) {
            return turn;
        }
        if risk >= Risk::Harm && world.items().any(|(_, item)| item.is_harmful()) {
            self.walker.bears_harm = true;
            if let Some(turn) =
                self.way_to_meal(world, snake, world.clear_moves(snake).iter(), risk, budget)
            {
                return turn;
            }
        }
        // The long way round packs the body; now and then any way round breaks a rut.
        let is_restless = self.rng.one_in(RESTLESSNESS, world.tick(), snake);
        let rate = |&to: &Direction| match self.outlook(world, snake, &[to], budget) {
            Outlook::Free { .. } if is_restless => Outlook::Free { moves_to_trail: 0 },
            outlook => outlook,
        };
        moves.max_by_key(rate).unwrap_or(world.snake(snake).heading())
    }
}
