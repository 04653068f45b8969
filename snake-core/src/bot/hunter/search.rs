//! Alpha-beta over whole ticks, in which the rival answers as if it knew our move.

use super::appraisal::{Appraiser, Score, meal_bonus};
use crate::bot::budget::Budget;
use crate::bot::field_cache::copy_price;
use crate::{Direction, Input, SnakeId, World};

/// The price in positions of one snake's part in a tick.
const STEP_PRICE: u32 = 6;

/// One search. Its methods return `None` once the budget is spent, and search as many ticks as
/// they are given trial worlds.
pub(super) struct Search<'a> {
    pub(super) snake: SnakeId,
    pub(super) rival: Option<SnakeId>,
    pub(super) appraiser: &'a mut Appraiser,
    pub(super) budget: &'a mut Budget,
}

/// Scores at or below `floor` and at or above `ceiling` cannot change the choice.
#[derive(Clone, Copy)]
struct Window {
    floor: Score,
    ceiling: Score,
}

impl Search<'_> {
    /// The best of `moves`. If the budget ends midway, the best of those that were searched.
    pub(super) fn best_move(
        &mut self,
        world: &World,
        moves: &[Direction],
        trials: &mut [World],
    ) -> Option<(Direction, Score)> {
        let mut window = Window { floor: Score::MIN / 2, ceiling: Score::MAX / 2 };
        let mut best = None;
        for &to in moves {
            let Some(score) = self.worst_reply(world, to, window, trials) else { break };
            if score > window.floor {
                (window.floor, best) = (score, Some((to, score)));
            }
        }
        best
    }

    fn value(&mut self, world: &World, mut window: Window, trials: &mut [World]) -> Option<Score> {
        if let Some(score) = self.appraiser.verdict(world, trials.len()) {
            return Some(score);
        }
        if trials.is_empty() {
            return self.appraiser.appraise(world, self.rival, self.budget);
        }
        for to in moves_of(world, self.snake) {
            window.floor = window.floor.max(self.worst_reply(world, to, window, trials)?);
            if window.floor >= window.ceiling {
                break;
            }
        }
        Some(window.floor)
    }

    fn worst_reply(
        &mut self,
        world: &World,
        to: Direction,
        mut window: Window,
        trials: &mut [World],
    ) -> Option<Score> {
        let (trial, deeper) = trials.split_first_mut()?;
        let usual = |snake| (snake, moves_of(world, snake).next().unwrap_or(to));
        let input: Input = world.living().map(usual).collect();
        // Without a living rival, our own snake stands in for one that has a single reply.
        let rival = self.rival.filter(|&rival| world.snake(rival).is_alive());
        let replier = rival.unwrap_or(self.snake);
        for reply in moves_of(world, replier).take(if rival.is_some() { 4 } else { 1 }) {
            if !self.budget.spend(copy_price(world) + STEP_PRICE * world.snake_count() as u32) {
                return None;
            }
            trial.clone_from(world);
            trial.set_spawning(false);
            // Which side of a royale field closes in next is not for a player to know.
            trial.reseed(0);
            let outcome = trial.step(input.with_turn(replier, reply).with_turn(self.snake, to));
            let bonus = if outcome.ate(self.snake) { meal_bonus(deeper.len()) } else { 0 };
            let shifted = Window { floor: window.floor - bonus, ceiling: window.ceiling - bonus };
            window.ceiling = window.ceiling.min(self.value(trial, shifted, deeper)? + bonus);
            if window.ceiling <= window.floor {
                break;
            }
        }
        Some(window.ceiling)
    }
}

/// The clear moves, straight on first. A snake without any goes straight on.
fn moves_of(world: &World, snake: SnakeId) -> impl Iterator<Item = Direction> + use<> {
    let (clear, ahead) = (world.clear_moves(snake), world.snake(snake).heading());
    let first = (clear.contains(ahead) || clear.is_empty()).then_some(ahead);
    first.into_iter().chain(clear.iter().filter(move |&to| to != ahead))
}
