//! The bot for games with rivals.
//!
//! `searcher` deepens the alpha-beta of `search`, in which `table` and `ordering` decide what to try
//! first. `judge` values Battlesnake positions by a fitted network, and `appraisal` all others by
//! rules of thumb. `forager` plays alone, and `room` where there is nothing to eat.

mod alpha_beta;
mod appraisal;
mod features;
mod food_left;
mod forager;
mod judge;
mod network;
mod ordering;
mod room;
mod search;
mod searcher;
mod table;
mod weights;

use alloc::{boxed::Box, vec::Vec};

pub use self::alpha_beta::AlphaBeta;
pub(super) use self::room::only_space_counts;

use self::alpha_beta::prepare_search;
use self::features::is_familiar;
use self::room::Surveyor;
use self::searcher::{MAX_DEPTH, Searcher};
use self::weights::WEIGHTS;
use self::{appraisal::Appraiser, forager::Forager, judge::FittedJudge};
use super::{budget::Budget, contract::Bot, rng::BotRng};
use crate::{Direction, SnakeId, World};

/// Without rivals there is less to foresee, and no reason to spend a whole budget on it.
const MAX_DEPTH_ALONE: u8 = 5;
const MODEST_DEPTH: u8 = 1;
/// How long a hunter keeps to backing off, or to standing its ground.
const MOOD_TICKS: u64 = 8;

/// Deepens a search against its rivals until the budget is spent.
#[derive(Clone)]
pub(crate) struct Hunter {
    rng: BotRng,
    searcher: Searcher,
    is_modest: bool,
    judge: Option<FittedJudge>,
    appraiser: Option<Appraiser>,
    surveyor: Option<Surveyor>,
    forager: Forager,
    /// The length of all snakes together, and the tick since which it has stood so.
    last_meal: (u64, u64),
}

impl Hunter {
    pub(super) fn new(seed: u64) -> Self {
        Self {
            rng: BotRng::new(seed),
            searcher: Searcher::default(),
            is_modest: false,
            judge: None,
            appraiser: None,
            surveyor: None,
            forager: Forager::new(seed),
            last_meal: (0, 0),
        }
    }

    pub(crate) fn modest(seed: u64) -> Self {
        Self { is_modest: true, ..Self::new(seed) }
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
            let surveyor = self.surveyor.get_or_insert_with(|| Surveyor::new(world));
            surveyor.keep_roomiest(world, snake, &mut moves, budget);
            moves.truncate(if is_alone { 1 } else { moves.len() });
        }
        let (fallback, is_worth_a_search) = prepare_search(world, snake, &mut moves, budget);
        if !is_worth_a_search {
            return fallback;
        }
        let found = if is_familiar(world) && !self.is_modest && !is_barren {
            let judge = self.judge.get_or_insert_with(|| FittedJudge::new(world, &WEIGHTS));
            judge.prepare(world, &WEIGHTS);
            self.searcher.best_move(world, snake, &mut moves, MAX_DEPTH, judge, budget)
        } else {
            let judge = self.appraiser.get_or_insert_with(|| Appraiser::new(world));
            judge.prepare(world, snake, gives_way, *budget);
            let depth = match () {
                _ if is_alone => MAX_DEPTH_ALONE,
                _ if self.is_modest => MODEST_DEPTH,
                _ => MAX_DEPTH,
            };
            self.searcher.best_move(world, snake, &mut moves, depth, judge, budget)
        };
        found.map_or(fallback, |(best, _)| best)
    }

    fn helper(&mut self) -> Option<Box<dyn Bot>> {
        Some(Box::new(Self { searcher: self.searcher.helper(), ..self.clone() }))
    }
}
