use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::field_cache::is_poisoned;
use crate::{Direction, Directions, SnakeId, World};

/// A seed for the bots of the game with this seed. It cannot be turned back into the game's.
pub fn seed_for_bots(game_seed: u64) -> u64 {
    let mut key = [0xB0; 32];
    key[..8].copy_from_slice(&game_seed.to_le_bytes());
    ChaCha8Rng::from_seed(key).next_u64()
}

/// A bot's random numbers. They depend on the seed, the snake and the tick alone, so a bot that joins a
/// saved game draws what it would have drawn anyway.
#[derive(Clone, Copy)]
pub(super) struct BotRng {
    seed: u64,
}

impl BotRng {
    pub(super) fn new(seed: u64) -> Self {
        Self { seed }
    }

    /// The clear moves of `snake` in random order; without any, those that might be safe.
    /// Harmful items are left out while there is another way.
    pub(super) fn moves(
        self,
        world: &World,
        snake: SnakeId,
    ) -> impl Iterator<Item = Direction> + Clone + use<> {
        let clear = world.clear_moves(snake);
        let mut moves: Directions = if clear.is_empty() { world.safe_moves(snake) } else { clear };
        if world.items().next().is_some() {
            let head = world.snake(snake).head();
            let is_clean = |&to: &Direction| {
                !world.neighbor(head, to).is_some_and(|at| is_poisoned(world, at))
            };
            let clean: Directions = moves.iter().filter(is_clean).collect();
            moves = if clean.is_empty() { moves } else { clean };
        }
        let mut stream = self.stream(world.tick(), snake, 0);
        let mut order = Direction::ALL.map(|direction| (stream.next_u32(), direction));
        order.sort_unstable();
        order.into_iter().map(|(_, direction)| direction).filter(move |&to| moves.contains(to))
    }

    /// The first of [`moves`](Self::moves), or else straight on.
    pub(super) fn any_move(self, world: &World, snake: SnakeId) -> Direction {
        self.moves(world, snake).next().unwrap_or(world.snake(snake).heading())
    }

    /// True on about one tick in `odds`.
    pub(super) fn one_in(self, odds: u32, tick: u64, snake: SnakeId) -> bool {
        self.stream(tick, snake, 4).next_u32().is_multiple_of(odds)
    }

    /// Each tick has eight words of its own; this starts at the given one.
    fn stream(self, tick: u64, snake: SnakeId, word: u128) -> ChaCha8Rng {
        let mut stream = ChaCha8Rng::seed_from_u64(self.seed);
        // Stream 0 of a seed places a world's food.
        stream.set_stream(snake.index() as u64 + 1);
        stream.set_word_pos(u128::from(tick) * 8 + word);
        stream
    }
}
