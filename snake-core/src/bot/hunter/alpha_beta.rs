//! The hunter's search as a bot, with any evaluation.

use alloc::{boxed::Box, vec::Vec};

use super::searcher::{MAX_DEPTH, Searcher};
use crate::bot::pathfinder::towards_food;
use crate::bot::{budget::Budget, contract::Bot, evaluation::Evaluation, rng::BotRng};
use crate::rules::HeadOn;
use crate::{Direction, SnakeId, World};

/// A smaller budget does not pay for setting a search up.
const LEAST_BUDGET: u32 = 400;

/// The search of [`hunter`](crate::bot::BotKind::Hunter), with an [`Evaluation`] of your own.
///
/// It deepens until its budget is spent, and assumes that the rivals know its move.
///
/// ```
/// use snake_core::bot::{AlphaBeta, Bot, Budget, Evaluation, Score};
/// use snake_core::{Input, Rules, SnakeId, World};
///
/// #[derive(Clone)]
/// struct Length;
///
/// impl Evaluation for Length {
///     fn worth(&mut self, world: &World, snake: SnakeId) -> Score {
///         world.snake(snake).length() as Score
///     }
/// }
///
/// let (mut world, mut bot) = (World::new(Rules::classic(), 0), AlphaBeta::new(Length, 0));
/// while world.snake(SnakeId::FIRST).score() < 3 {
///     world.step(Input::turn(bot.choose(&world, SnakeId::FIRST, &mut Budget::new(5_000))));
///     assert!(!world.is_over());
/// }
/// ```
#[derive(Clone)]
pub struct AlphaBeta<E> {
    evaluation: E,
    rng: BotRng,
    searcher: Searcher,
}

impl<E: Evaluation> AlphaBeta<E> {
    /// The seed decides among moves that are worth the same.
    pub fn new(evaluation: E, seed: u64) -> Self {
        Self { evaluation, rng: BotRng::new(seed), searcher: Searcher::default() }
    }
}

impl<E: Evaluation + Clone + Send + Sync + 'static> Bot for AlphaBeta<E> {
    fn choose(&mut self, world: &World, snake: SnakeId, budget: &mut Budget) -> Direction {
        let mut moves: Vec<Direction> = self.rng.moves(world, snake).collect();
        let (fallback, is_worth_a_search) = prepare_search(world, snake, &mut moves, budget);
        if !is_worth_a_search {
            return fallback;
        }
        let Self { evaluation, searcher, .. } = self;
        let found = searcher.best_move(world, snake, &mut moves, MAX_DEPTH, evaluation, budget);
        found.map_or(fallback, |(best, _)| best)
    }

    fn helper(&mut self) -> Option<Box<dyn Bot>> {
        Some(Box::new(Self { searcher: self.searcher.helper(), ..self.clone() }))
    }
}

/// Puts first the move to make without a search, and returns it. Also tells whether there is a
/// choice, and a budget that has paid for setting a search up.
pub(super) fn prepare_search(
    world: &World,
    snake: SnakeId,
    moves: &mut [Direction],
    budget: &mut Budget,
) -> (Direction, bool) {
    // A search keeps to the order of equal moves, which is all that is left when all seem lost.
    let threats = |to| world.living().filter(|&other| may_kill(world, other, snake, to)).count();
    let fewest = moves.iter().map(|&to| threats(to)).min();
    let careful = moves.iter().copied().filter(|&to| Some(threats(to)) == fewest);
    let fallback = towards_food(world, snake, careful);
    moves.sort_by_key(|&to| to != fallback);
    let price = LEAST_BUDGET + world.rules().size().cell_count() / 128;
    (fallback, moves.len() > 1 && budget.spend(price))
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
