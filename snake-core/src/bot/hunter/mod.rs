//! The bot for games with rivals.

mod appraisal;
mod forager;
mod room;
mod search;
mod territory;

use alloc::vec::Vec;

pub(super) use self::room::only_space_counts;

use self::appraisal::{Appraiser, DECIDED};
use self::{forager::Forager, search::Search};
use super::field_cache::{copy_price, distance};
use super::pathfinder::towards_food;
use super::{budget::Budget, contract::Bot, rng::BotRng};
use crate::{Direction, HeadOn, SnakeId, World};

/// The deepest search, in ticks.
const MAX_DEPTH: usize = 16;
/// Without rivals there is less to foresee, and no reason to spend a whole budget on it.
const MAX_DEPTH_ALONE: usize = 5;
/// How long a hunter keeps to backing off, or to standing its ground.
const MOOD_TICKS: u64 = 8;

/// Deepens a search against the nearest rival until the budget is spent.
pub(super) struct Hunter {
    rng: BotRng,
    appraiser: Appraiser,
    /// The world after each tick of the line under search.
    trials: Vec<World>,
    forager: Forager,
    /// The length of all snakes together, and the tick since which it has stood so.
    last_meal: (u64, u64),
}

impl Hunter {
    pub(super) fn new(seed: u64) -> Self {
        Self {
            rng: BotRng::new(seed),
            appraiser: Appraiser::default(),
            trials: Vec::new(),
            forager: Forager::new(seed),
            last_meal: (0, 0),
        }
    }

    /// Wary snakes can guard food from each other for ever. Once nobody has eaten for a while,
    /// each backs off now and then.
    fn gives_way(&mut self, world: &World, snake: SnakeId) -> bool {
        let lengths = world.snakes().map(|snake| u64::from(snake.length())).sum();
        if lengths != self.last_meal.0 || world.tick() < self.last_meal.1 {
            self.last_meal = (lengths, world.tick());
        }
        let size = world.rules().size();
        let crossing = u64::from(size.width()) + u64::from(size.height());
        // Where snakes starve, that settles it, and the one that backs off loses.
        world.rules().health().is_none()
            && world.tick() - self.last_meal.1 > crossing
            && self.rng.one_in(2, world.tick() / MOOD_TICKS, snake)
    }
}

impl Bot for Hunter {
    fn choose(&mut self, world: &World, snake: SnakeId, budget: &mut Budget) -> Direction {
        let is_alone = world.living().all(|other| other == snake);
        let is_barren = only_space_counts(world, snake);
        if is_alone && !is_barren && world.rules().health().is_none() {
            return self.forager.choose(world, snake, budget);
        }
        let gives_way = self.gives_way(world, snake);
        let mut moves: Vec<Direction> = self.rng.moves(world, snake).collect();
        if is_barren {
            room::keep_roomiest(world, snake, &mut moves, budget);
            moves.truncate(if is_alone { 1 } else { moves.len() });
        }
        let head = world.snake(snake).head();
        let rival = world
            .living()
            .filter(|&other| other != snake)
            .min_by_key(|&other| distance(world.rules(), head, world.snake(other).head()));
        // The search takes only one rival seriously, so keep out of the others' reach.
        let bystanders = world.living().filter(|&other| Some(other) != rival);
        let is_contested = |to| bystanders.clone().any(|other| may_kill(world, other, snake, to));
        if !moves.iter().all(|&to| is_contested(to)) {
            moves.retain(|&to| !is_contested(to));
        }
        let is_calm = |to| !rival.is_some_and(|rival| may_kill(world, rival, snake, to));
        let any_calm = moves.iter().any(|&to| is_calm(to));
        let careful = moves.iter().copied().filter(|&to| is_calm(to) || !any_calm);
        let mut best = towards_food(world, snake, careful);
        if moves.len() < 2 {
            return best;
        }

        self.appraiser.prepare(world, snake, gives_way, *budget);
        for depth in 1..=if rival.is_some() { MAX_DEPTH } else { MAX_DEPTH_ALONE } {
            if self.trials.len() < depth {
                // Fresh memory costs far more than a copy.
                if !budget.spend(8 * copy_price(world)) {
                    break;
                }
                self.trials.push(world.clone());
            }
            moves.sort_by_key(|&to| to != best);
            let mut search = Search { snake, rival, appraiser: &mut self.appraiser, budget };
            let Some((choice, score)) = search.best_move(world, &moves, &mut self.trials[..depth])
            else {
                break;
            };
            // If best play beats every move, the rival may still miss it: keep the earlier choice.
            if score > -DECIDED || depth == 1 {
                best = choice;
            }
            if score.abs() >= DECIDED {
                break;
            }
        }
        best
    }
}

/// Whether `other` can meet `snake` head-on after its move `to`, and kill it.
fn may_kill(world: &World, other: SnakeId, snake: SnakeId, to: Direction) -> bool {
    let (rules, attacker, victim) = (world.rules(), world.snake(other), world.snake(snake));
    let is_outgrown = rules.head_on() == HeadOn::LongerWins && attacker.length() < victim.length();
    let target = world.neighbor(victim.head(), to);
    other != snake
        && !is_outgrown
        && world.clear_moves(other).iter().any(|by| world.neighbor(attacker.head(), by) == target)
}
