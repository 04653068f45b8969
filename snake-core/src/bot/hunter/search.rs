//! Alpha-beta over whole ticks, in which the rivals answer as if they knew our move.

use core::cmp::Ordering;

use super::ordering::{MoveOrder, Turns};
use super::table::{Entry, Reply, Table};
use crate::bot::{Budget, Evaluation, Score};
use crate::search::JointMoves;
use crate::{Direction, Input, SnakeId, Status, World};

/// Scores this far from 0 mean that the game is won or lost.
pub(crate) const DECIDED: Score = 5_000_000;
const WIN: Score = 10_000_000;
/// No evaluation may look like a decided game, whatever its meals add to it.
const MOST_WORTH: Score = 800_000;

fn bounded(worth: Score) -> Score {
    worth.clamp(-MOST_WORTH, MOST_WORTH)
}

/// The depth at which a move other than the first is tried before it earns a full search.
fn reduced(depth: u8) -> Option<u8> {
    match depth {
        ..2 => None,
        2..6 => Some(depth - 1),
        _ => Some(depth - 2),
    }
}

/// One search. Its methods return `None` once the budget is spent. They search `depth` ticks, and
/// forced lines further, but never more than they are given trial worlds.
pub(crate) struct Search<'a, E> {
    pub(crate) snake: SnakeId,
    pub(crate) evaluation: &'a mut E,
    pub(crate) budget: &'a mut Budget,
    pub(crate) order: &'a mut MoveOrder,
    pub(crate) table: &'a Table,
    pub(crate) tick_price: u32,
    pub(crate) first_tick: u64,
}

/// Scores at or below `floor` and at or above `ceiling` cannot change the choice.
#[derive(Clone, Copy)]
struct Window {
    floor: Score,
    ceiling: Score,
}

impl Window {
    const WIDEST: Self = Self { floor: -2 * WIN, ceiling: 2 * WIN };

    fn above(floor: Score) -> Self {
        Self { floor, ceiling: floor + 1 }
    }

    fn below(ceiling: Score) -> Self {
        Self { floor: ceiling - 1, ceiling }
    }

    /// How the true score compares with one that a search in this window gave.
    fn bound(self, score: Score) -> Ordering {
        match score {
            _ if score <= self.floor => Ordering::Less,
            _ if score >= self.ceiling => Ordering::Greater,
            _ => Ordering::Equal,
        }
    }
}

/// A world whose moves are being tried.
struct Node<'world> {
    world: &'world World,
    moves: JointMoves,
    entry: Entry,
}

impl<E: Evaluation> Search<'_, E> {
    /// The place of the best of `moves` that were searched, and whether all were.
    pub(crate) fn at_root(
        &mut self,
        world: &World,
        moves: &[Direction],
        depth: u8,
        trials: &mut [World],
    ) -> (Option<(usize, Score)>, bool) {
        let (mut window, mut best) = (Window::WIDEST, None);
        let entry = self.table.get(world, self.snake);
        let mut node = Node { world, moves: JointMoves::new(world), entry };
        for (place, &to) in moves.iter().enumerate() {
            let Some(score) = self.worst_reply(&mut node, to, window, depth, trials) else {
                return (best, false);
            };
            if score > window.floor {
                (window.floor, best) = (score, Some((place, score)));
            }
        }
        self.table.keep(node.entry);
        (best, true)
    }

    fn value(
        &mut self,
        world: &World,
        window: Window,
        depth: u8,
        trials: &mut [World],
    ) -> Option<Score> {
        // Sooner is better for a win, and worse for a loss.
        let win = WIN - 1_000 * world.tick().wrapping_sub(self.first_tick) as Score;
        match world.status() {
            Status::Running if world.snake(self.snake).is_alive() => {}
            Status::Won(winner) if winner == self.snake => return Some(win),
            Status::Draw => return Some(bounded(self.evaluation.draw(world))),
            _ => return Some(-win),
        }
        if depth == 0 || trials.is_empty() {
            let is_paid = self.budget.spend(self.evaluation.price(world));
            return is_paid.then(|| bounded(self.evaluation.worth(world, self.snake)));
        }
        self.budget.spend(self.tick_price).then_some(())?;
        let entry = self.table.get(world, self.snake);
        let is_enough = entry.bound.is_eq() || entry.bound == window.bound(entry.score);
        if entry.depth >= depth && is_enough {
            return Some(entry.score);
        }
        let mut node = Node { world, moves: JointMoves::new(world), entry };
        let turns = self.order.turns(world, self.snake, node.moves.of(self.snake), entry.best);
        node.entry.depth = depth;
        // A tick in which nobody has a choice does not count.
        let depth = depth + u8::from(node.moves.len() == 1);
        let (mut best, mut rest) = (Score::MIN, window);
        for place in 0..turns.len() {
            let to = turns.get(place);
            let mut score = Score::MAX;
            if let Some(depth) = reduced(depth).filter(|_| place > 0) {
                score =
                    self.worst_reply(&mut node, to, Window::above(rest.floor), depth, trials)?;
            }
            if score > rest.floor {
                score = self.worst_reply(&mut node, to, rest, depth, trials)?;
            }
            if score > best {
                (best, node.entry.best) = (score, Some(to));
            }
            rest.floor = rest.floor.max(score);
            if rest.floor >= rest.ceiling {
                break;
            }
        }
        if let Some(to) = node.entry.best {
            self.order.reward(world, self.snake, to, depth);
        }
        (node.entry.score, node.entry.bound) = (best, window.bound(best));
        self.table.keep(node.entry);
        Some(best)
    }

    /// Every joint move of several rivals would be too many, and too gloomy. So they all take
    /// their first choice together, then their second, and so on.
    fn worst_reply(
        &mut self,
        node: &mut Node<'_>,
        to: Direction,
        mut window: Window,
        depth: u8,
        trials: &mut [World],
    ) -> Option<Score> {
        let (world, snake) = (node.world, self.snake);
        let rivals = world.living().filter(|&rival| rival != snake);
        let (likely, mut turns, mut count) = (node.entry.reply_to(to), [Turns::default(); 8], 1);
        for (place, rival) in rivals.clone().enumerate() {
            let choices = self.order.turns(world, rival, node.moves.of(rival), likely.of(place));
            (turns[rival.index()], count) = (choices, choices.len().max(count));
        }
        let (trial, deeper) = trials.split_first_mut()?;
        let mut worst = (Score::MAX, 0);
        for place in 0..count {
            self.budget.spend(self.tick_price).then_some(())?;
            let reply: Input =
                rivals.clone().map(|id| (id, turns[id.index()].get(place))).collect();
            trial.clone_from(world);
            let has_eaten = trial.step(reply.with_turn(snake, to)).ate(snake);
            let bonus = if has_eaten { Score::from(E::HASTE) * Score::from(depth - 1) } else { 0 };
            let shifted = Window { floor: window.floor - bonus, ceiling: window.ceiling - bonus };
            let mut score = Score::MIN;
            if let Some(depth) = reduced(depth).filter(|_| place > 0) {
                let probe = Window::below(shifted.ceiling);
                score = self.value(trial, probe, depth - 1, deeper)? + bonus;
            }
            if score < window.ceiling {
                score = self.value(trial, shifted, depth - 1, deeper)? + bonus;
            }
            if score < worst.0 {
                worst = (score, place);
            }
            window.ceiling = window.ceiling.min(score);
            if window.ceiling <= window.floor {
                break;
            }
        }
        let turn_of = |rival: SnakeId| turns[rival.index()].get(worst.1);
        rivals.clone().for_each(|rival| self.order.reward(world, rival, turn_of(rival), depth));
        node.entry.set_reply(to, Reply::new(rivals.map(turn_of)));
        Some(worst.0)
    }
}
