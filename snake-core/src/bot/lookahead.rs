//! A check on a bot's move against the twists, which a search of the world alone cannot foresee.

use crate::twist::Game;
use crate::{Direction, Input, SnakeId, World};

const TICKS: u32 = 8;
/// The cells that one check may copy. On a large field it looks at few positions.
const MOST_CELLS_COPIED: u32 = 200_000;

/// `wanted` if `snake` can live through the next few ticks after it, or else a move that can.
pub(super) fn vetted(game: &Game, snake: SnakeId, wanted: Direction) -> Direction {
    let world = game.world();
    let others = world.safe_moves(snake).iter().filter(|&to| to != wanted);
    let is_survivable = |&to: &Direction| {
        let mut trials_left = (MOST_CELLS_COPIED / world.rules().size().cell_count()).clamp(1, 300);
        survives(game, snake, to, TICKS, &mut trials_left)
    };
    [wanted].into_iter().chain(others).find(is_survivable).unwrap_or(wanted)
}

/// Where the trials run out, it hopes for the best.
fn survives(game: &Game, snake: SnakeId, to: Direction, ticks: u32, trials_left: &mut u32) -> bool {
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
