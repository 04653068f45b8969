//! Tries a bot's moves against the twists, which a search of the world alone cannot foresee.

use alloc::collections::{BTreeSet, BinaryHeap};
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::budget::Budget;
use super::field_cache::{copy_price, nearest_food};
use super::food_gaps::FoodGaps;
use super::pathfinder::{Goal, Walker};
use super::patience::{Patience, Risk};
use super::rng::BotRng;
use crate::twist::{Game, MaybeRecorded};
use crate::{Direction, Input, SnakeId};

type Trial = Game<MaybeRecorded>;

const MOST_TICKS: u32 = 8;
/// The cells that one line may copy. On a large field it looks fewer ticks ahead.
const MOST_CELLS_COPIED: u32 = 200_000;
/// The ticks that one check of a move may try.
const MOST_TRIES: u32 = 300;
/// The games that a search for points may hold.
const MOST_NODES: usize = 512;
/// The ticks for which a twist may hold a snake before a search gives up on it.
const LONGEST_WAIT: u8 = 12;
/// The price in positions of a tick, beyond the copy: for itself, and for each snake and twist.
const TICK_PRICE: u32 = 40;
const PART_PRICE: u32 = 12;

/// Its games are only buffers. Every tick that it tries is paid for from a budget.
#[derive(Clone, Default)]
pub(super) struct Lookahead {
    /// The game as it is, without its random numbers, and then one for each tick of a line.
    line: Vec<Trial>,
    nodes: Vec<Trial>,
    gaps: FoodGaps,
    walker: Walker,
    patience: Patience,
}

/// What to keep back from a bot's `share`, so that its move can be checked.
pub(super) fn reserve<R>(game: &Game<R>, share: Budget) -> u32 {
    (share.positions() / 2).min(MOST_TRIES.saturating_mul(price(game)))
}

impl Lookahead {
    /// What `snake` should risk for a meal. It is nothing while it has a rival.
    pub(super) fn risk<R>(&mut self, game: &Game<R>, snake: SnakeId) -> Risk {
        let world = game.world();
        let is_rival =
            |other: SnakeId| other != snake && other.index() < world.rules().snake_count();
        if world.living().any(is_rival) { Risk::None } else { self.patience.risk(world, snake) }
    }

    /// `wanted` if `snake` can live through the next few ticks after it, or else a move that can.
    pub(super) fn vetted<R>(
        &mut self,
        game: &Game<R>,
        snake: SnakeId,
        wanted: Direction,
        budget: &mut Budget,
    ) -> Direction {
        let Some((root, line)) = self.prepare(game, budget).and_then(<[_]>::split_first_mut) else {
            return wanted;
        };
        let others = root.legal_moves(snake).iter().filter(|&to| to != wanted);
        let is_survivable = |&to: &Direction| survives(root, snake, to, line, budget);
        [wanted].into_iter().chain(others).find(is_survivable).unwrap_or(wanted)
    }

    /// The first move towards the cell that a twist names. Without one, it is a move that only the
    /// twists make legal, if that brings the snake nearer to food than any other does.
    pub(super) fn way_by_twists<R>(
        &mut self,
        game: &Game<R>,
        snake: SnakeId,
        budget: &mut Budget,
    ) -> Option<Direction> {
        let (world, legal) = (game.world(), game.legal_moves(snake));
        let landing = |to| world.landing(world.snake(snake).head(), to);
        let Some(target) = game.target(snake) else {
            let safe = world.safe_moves(snake);
            legal.iter().find(|&to| !safe.contains(to))?;
            let food = nearest_food(world, world.snake(snake).head())?;
            let gap = |to| landing(to).map_or(u32::MAX, |at| world.rules().distance(at, food));
            return legal
                .iter()
                .min_by_key(|&to| (gap(to), !safe.contains(to)))
                .filter(|&to| !safe.contains(to));
        };
        legal.iter().find(|&to| landing(to) == Some(target)).or_else(|| {
            let goal = Goal::Cell(target);
            self.walker.route(world, snake, legal.iter(), goal, budget).ok()?.pop()
        })
    }

    /// The first move of a short way to more points, as the game itself plays it. That serves where
    /// a twist steers other snakes along with this one. If the budget ends first, it is the move
    /// that leads nearest to food.
    pub(super) fn way_to_points<R>(
        &mut self,
        game: &Game<R>,
        snake: SnakeId,
        risk: Risk,
        budget: &mut Budget,
    ) -> Option<Direction> {
        let (world, price) = (game.world(), price(game));
        if risk == Risk::Anything {
            return Some(BotRng::new(0).any_move(world, snake));
        }
        self.prepare(game, budget)?;
        let (Self { line, nodes, gaps, .. }, score) = (self, world.snake(snake).score());
        let (root, line) = line.split_first_mut()?;
        nodes.resize_with(nodes.len().max(1), || root.clone());
        nodes[0].clone_from(root);
        gaps.measure(world, snake, budget);
        let (mut seen, mut used, mut nearest) = (BTreeSet::new(), 1, None);
        // Each is a rank, a node, its moves so far, the last ticks that it waited, and its first move.
        let mut frontier = BinaryHeap::from([Reverse((0, 0, 0, 0, None))]);
        while let Some(Reverse((_, parent, moves, waited, first))) = frontier.pop() {
            let (turns, mut has_moved) = (nodes[parent].legal_moves(snake), false);
            for (tried, to) in (1..).zip(turns) {
                if used == MOST_NODES || !budget.spend(price) {
                    return nearest.map(|(_, first)| Direction::ALL[first]);
                }
                nodes.resize_with(nodes.len().max(used + 1), || root.clone());
                let [before, trial] = nodes.get_disjoint_mut([parent, used]).ok()?;
                let (has_died, first) =
                    (play(before, trial, snake, to), first.unwrap_or(to as usize));
                let is_held = trial.last_input().is_held(snake);
                let (now, waited) =
                    (trial.world().snake(snake), if is_held { waited + 1 } else { 0 });
                has_moved |= !is_held;
                // Waiting is worth a look only where no turn moves the snake.
                let is_idle =
                    is_held && (has_moved || tried < turns.len() || waited > LONGEST_WAIT);
                if has_died || is_idle || !seen.insert((now.head(), waited)) {
                    continue;
                } else if now.score() > score {
                    if risk >= Risk::Death || survives(before, snake, to, line, budget) {
                        return Some(Direction::ALL[first]);
                    }
                    continue;
                }
                let gap = gaps.least(trial.world());
                if nearest.is_none_or(|(least, _)| gap < least) {
                    nearest = Some((gap, first));
                }
                frontier.push(Reverse((moves + 2 * gap, used, moves + 1, waited, Some(first))));
                used += 1;
            }
        }
        None
    }

    /// The buffers of a line from `game`, if the budget pays for the copy and for one tick.
    fn prepare<R>(&mut self, game: &Game<R>, budget: &mut Budget) -> Option<&mut [Trial]> {
        if budget.positions() < 2 * price(game) || !budget.spend(price(game)) {
            return None;
        }
        let ticks =
            (MOST_CELLS_COPIED / game.world().rules().size().cell_count()).clamp(1, MOST_TICKS);
        self.line.resize_with(1 + ticks as usize, || game.trial());
        self.line[0].become_trial_of(game);
        Some(&mut self.line)
    }
}

fn price<R>(game: &Game<R>) -> u32 {
    let parts = game.world().snake_count() + game.twists().len();
    copy_price(game.world()) + TICK_PRICE + PART_PRICE * parts as u32
}

/// Looks as many ticks ahead as `line` has games. Where the budget ends, it hopes for the best.
fn survives(
    game: &Trial,
    snake: SnakeId,
    to: Direction,
    line: &mut [Trial],
    budget: &mut Budget,
) -> bool {
    let Some((trial, deeper)) = line.split_first_mut() else { return true };
    if !budget.spend(price(game)) {
        return true;
    }
    let has_died = play(game, trial, snake, to);
    if has_died || trial.world().is_over() {
        return !has_died;
    }
    let (ahead, moves) = (trial.world().snake(snake).heading(), trial.legal_moves(snake));
    let turns = moves.iter().filter(|&next| next != ahead);
    // A snake without a safe move may yet be held.
    let ahead = (moves.contains(ahead) || moves.is_empty()).then_some(ahead);
    ahead.into_iter().chain(turns).any(|next| survives(trial, snake, next, deeper, budget))
}

/// Plays a tick of `game` on `trial`, and tells whether `snake` died. The other snakes are taken to
/// go straight on until they have to turn.
fn play(game: &Trial, trial: &mut Trial, snake: SnakeId, to: Direction) -> bool {
    let world = game.world();
    let turn = |other| {
        let (ahead, moves) = (world.snake(other).heading(), world.clear_moves(other));
        Some((other, moves.get(0).filter(|_| !moves.contains(ahead))?))
    };
    trial.clone_from(game);
    trial.step(Input::from_iter(world.living().filter_map(turn)).with_turn(snake, to)).died(snake)
}
