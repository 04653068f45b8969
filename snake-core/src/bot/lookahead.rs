//! A check on a bot's move against the twists, which a search of the world alone cannot foresee.

use alloc::collections::{BTreeSet, VecDeque};

use crate::twist::Game;
use crate::{Direction, Input, SnakeId, World};

const TICKS: u32 = 8;
/// The cells that one check may copy. On a large field it looks at few positions.
const MOST_CELLS_COPIED: u32 = 200_000;

/// `wanted` if `snake` can live through the next few ticks after it, or else a move that can.
pub(super) fn vetted<R>(game: &Game<R>, snake: SnakeId, wanted: Direction) -> Direction {
    let world = game.world();
    let others = world.safe_moves(snake).iter().filter(|&to| to != wanted);
    let is_survivable = |&to: &Direction| {
        let mut trials_left = (MOST_CELLS_COPIED / world.rules().size().cell_count()).clamp(1, 300);
        survives(game, snake, to, TICKS, &mut trials_left)
    };
    [wanted].into_iter().chain(others).find(is_survivable).unwrap_or(wanted)
}

/// The first move of the shortest way to more points that `snake` lives through, as the game
/// itself plays it. That serves where a twist steers other snakes along with it.
pub(super) fn way_to_points<R>(game: &Game<R>, snake: SnakeId) -> Option<Direction> {
    let (score, cells) =
        (game.world().snake(snake).score(), game.world().rules().size().cell_count());
    let (mut seen, mut frontier) = (BTreeSet::new(), VecDeque::from([(game.trial(), None)]));
    for _ in 0..4 * MOST_CELLS_COPIED / cells {
        let (before, first) = frontier.pop_front()?;
        for to in before.world().safe_moves(snake) {
            let mut trial = before.trial();
            let outcome = trial.step(cautious(before.world()).with_turn(snake, to));
            let now = trial.world().snake(snake);
            if trial.last_input().is_held(snake) {
                frontier.push_back((trial, first.or(Some(to))));
                break;
            } else if outcome.died(snake) || !seen.insert(now.head()) {
                continue;
            } else if now.score() <= score {
                frontier.push_back((trial, first.or(Some(to))));
            } else if survives(&before, snake, to, TICKS, &mut 100) {
                return first.or(Some(to));
            }
        }
    }
    None
}

/// Where the trials run out, it hopes for the best.
fn survives<R>(
    game: &Game<R>,
    snake: SnakeId,
    to: Direction,
    ticks: u32,
    trials_left: &mut u32,
) -> bool {
    if ticks == 0 || *trials_left == 0 {
        return true;
    }
    *trials_left -= 1;
    let mut trial = game.trial();
    let outcome = trial.step(cautious(game.world()).with_turn(snake, to));
    if outcome.died(snake) || outcome.is_over() {
        return !outcome.died(snake);
    }
    let (ahead, moves) = (trial.world().snake(snake).heading(), trial.world().safe_moves(snake));
    let turns = moves.iter().filter(|&next| next != ahead);
    [ahead]
        .into_iter()
        .chain(turns)
        .any(|next| survives(&trial, snake, next, ticks - 1, trials_left))
}

/// The other snakes are taken to go straight on until they have to turn.
fn cautious(world: &World) -> Input {
    let turn = |snake| {
        let (ahead, moves) = (world.snake(snake).heading(), world.clear_moves(snake));
        Some((snake, moves.get(0).filter(|_| !moves.contains(ahead))?))
    };
    world.living().filter_map(turn).collect()
}
