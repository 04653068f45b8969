//! Alpha-beta over whole ticks, in which the rivals answer as if they knew our move.

use alloc::vec::Vec;

use super::ordering::{Hint, MoveOrder, Turns};
use crate::bot::{Budget, Evaluation, Score};
use crate::search::JointMoves;
use crate::{Direction, Input, SnakeId, Status, World};

/// Scores this far from 0 mean that the game is won or lost.
pub(crate) const DECIDED: Score = 900_000;
const WIN: Score = 1_000_000;
/// No evaluation may look like a decided game, whatever its meals add to it.
const MOST_WORTH: Score = 800_000;
/// The longest line, in ticks.
pub(crate) const MAX_DEPTH: usize = 24;
/// The price in positions of one snake's part in a tick.
const STEP_PRICE: u32 = 4;
/// From this depth on, moves other than the first get a shallower look before a full one.
const LEAST_DEPTH_TO_REDUCE: usize = 3;

/// The buffers that searches reuse.
#[derive(Clone, Default)]
pub(crate) struct Searcher {
    /// The world at the start of the line under search, and after each of its ticks.
    line: Vec<World>,
    order: MoveOrder,
}

impl Searcher {
    /// Deepens a search of `moves` until the budget is spent or `depth` is reached. Among equal
    /// moves the first wins. `None` if the budget did not pay for a single move.
    pub(crate) fn best_move(
        &mut self,
        world: &World,
        snake: SnakeId,
        moves: &mut [Direction],
        depth: usize,
        evaluation: &mut impl Evaluation,
        budget: &mut Budget,
    ) -> Option<(Direction, Score)> {
        let copy_price = 8 + world.rules().size().cell_count() / 128;
        let tick_price = copy_price + STEP_PRICE * world.living().count() as u32;
        if budget.positions() < 8 * copy_price {
            return None;
        }
        self.order.reset(*budget);
        let mut best = None;
        for depth in 1..=depth {
            while self.line.len() <= depth {
                // Fresh memory costs far more than a copy.
                if !self.line.is_empty() && !budget.spend(8 * copy_price) {
                    return best;
                }
                self.line.push(world.clone());
            }
            let (root, trials) = self.line[..=depth].split_first_mut()?;
            if depth == 1 {
                root.clone_from(world);
                root.set_spawning(false);
                // Which side of a royale field closes in next is not for a player to know.
                root.reseed(0);
            }
            let mut search =
                Search { snake, evaluation, budget, order: &mut self.order, tick_price };
            let (found, is_complete) = search.at_root(root, moves, trials);
            let Some((place, score)) = found else { break };
            // If best play beats every move, the rivals may still miss it: keep the earlier choice.
            if score > -DECIDED || depth == 1 {
                moves[..=place].rotate_right(1);
            }
            if is_complete || score > -DECIDED {
                best = Some((moves[0], score));
            }
            if !is_complete || score.abs() >= DECIDED {
                break;
            }
        }
        best
    }
}

fn bounded(worth: Score) -> Score {
    worth.clamp(-MOST_WORTH, MOST_WORTH)
}

/// One search. Its methods return `None` once the budget is spent, and search as many ticks as
/// they are given trial worlds.
struct Search<'a, E> {
    snake: SnakeId,
    evaluation: &'a mut E,
    budget: &'a mut Budget,
    order: &'a mut MoveOrder,
    tick_price: u32,
}

/// Scores at or below `floor` and at or above `ceiling` cannot change the choice.
#[derive(Clone, Copy)]
struct Window {
    floor: Score,
    ceiling: Score,
}

/// A world whose moves are being tried.
struct Node<'world> {
    world: &'world World,
    moves: JointMoves,
    hint: Hint,
}

impl<E: Evaluation> Search<'_, E> {
    /// The place of the best of `moves` that were searched, and whether all were.
    fn at_root(
        &mut self,
        world: &World,
        moves: &[Direction],
        trials: &mut [World],
    ) -> (Option<(usize, Score)>, bool) {
        let mut window = Window { floor: Score::MIN / 2, ceiling: Score::MAX / 2 };
        let (mut node, mut best) = (self.node(world), None);
        for (place, &to) in moves.iter().enumerate() {
            let Some(score) = self.worst_reply(&mut node, to, window, trials) else {
                return (best, false);
            };
            if score > window.floor {
                (window.floor, best) = (score, Some((place, score)));
            }
        }
        self.order.keep(node.hint);
        (best, true)
    }

    fn node<'world>(&self, world: &'world World) -> Node<'world> {
        Node { world, moves: JointMoves::new(world), hint: self.order.hint(world) }
    }

    fn value(&mut self, world: &World, mut window: Window, trials: &mut [World]) -> Option<Score> {
        // Sooner is better for a win, and worse for a loss.
        let win = WIN + 1_000 * trials.len() as Score;
        match world.status() {
            Status::Running if world.snake(self.snake).is_alive() => {}
            Status::Won(winner) if winner == self.snake => return Some(win),
            Status::Draw => return Some(bounded(self.evaluation.draw(world))),
            _ => return Some(-win),
        }
        if trials.is_empty() {
            let is_paid = self.budget.spend(self.evaluation.price(world));
            return is_paid.then(|| bounded(self.evaluation.worth(world, self.snake)));
        }
        if !self.budget.spend(self.tick_price) {
            return None;
        }
        let (mut node, depth) = (self.node(world), trials.len());
        let turns = self.order.turns(world, self.snake, node.moves.of(self.snake), node.hint.best);
        let mut best = Score::MIN;
        for place in 0..turns.len() {
            let to = turns.get(place);
            let mut score = Score::MAX;
            if place > 0 && depth >= LEAST_DEPTH_TO_REDUCE {
                let probe = Window { ceiling: window.floor + 1, ..window };
                score = self.worst_reply(&mut node, to, probe, &mut trials[..depth - 1])?;
            }
            if score > window.floor {
                score = self.worst_reply(&mut node, to, window, trials)?;
            }
            if score > best {
                (best, node.hint.best) = (score, Some(to));
            }
            window.floor = window.floor.max(score);
            if window.floor >= window.ceiling {
                break;
            }
        }
        if let Some(to) = node.hint.best {
            self.order.reward(world, self.snake, to, depth);
        }
        self.order.keep(node.hint);
        Some(best)
    }

    /// Every joint move of several rivals would be too many, and too gloomy. So they all take
    /// their first choice together, then their second, and so on.
    fn worst_reply(
        &mut self,
        node: &mut Node<'_>,
        to: Direction,
        mut window: Window,
        trials: &mut [World],
    ) -> Option<Score> {
        let (world, depth, snake) = (node.world, trials.len(), self.snake);
        let rivals = world.living().filter(|&rival| rival != snake);
        let (likely, mut turns, mut count) = (node.hint.reply_to(to), [Turns::default(); 8], 1);
        for rival in rivals.clone() {
            let choices =
                self.order.turns(world, rival, node.moves.of(rival), likely.turn_of(rival));
            (turns[rival.index()], count) = (choices, choices.len().max(count));
        }
        let (trial, deeper) = trials.split_first_mut()?;
        let mut worst = (Score::MAX, Input::default());
        for place in 0..count {
            if !self.budget.spend(self.tick_price) {
                return None;
            }
            let reply: Input =
                rivals.clone().map(|id| (id, turns[id.index()].get(place))).collect();
            trial.clone_from(world);
            let has_eaten = trial.step(reply.with_turn(snake, to)).ate(snake);
            let bonus = if has_eaten { Score::from(E::HASTE) * deeper.len() as Score } else { 0 };
            let shifted = Window { floor: window.floor - bonus, ceiling: window.ceiling - bonus };
            let mut score = Score::MIN;
            if place > 0 && depth >= LEAST_DEPTH_TO_REDUCE {
                let probe = Window { floor: shifted.ceiling - 1, ..shifted };
                score = self.value(trial, probe, &mut deeper[..depth - 2])? + bonus;
            }
            if score < window.ceiling {
                score = self.value(trial, shifted, deeper)? + bonus;
            }
            if score < worst.0 {
                worst = (score, reply);
            }
            window.ceiling = window.ceiling.min(score);
            if window.ceiling <= window.floor {
                break;
            }
        }
        for (rival, turn) in rivals.filter_map(|id| Some((id, worst.1.turn_of(id)?))) {
            self.order.reward(world, rival, turn, depth);
        }
        node.hint.set_reply(to, worst.1);
        Some(worst.0)
    }
}
