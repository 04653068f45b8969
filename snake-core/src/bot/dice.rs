use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::{Direction, Directions, SnakeId, World};

/// A bot's chance. It depends on the seed, the snake and the tick alone, so a bot that joins a
/// saved game draws what it would have drawn anyway.
#[derive(Clone, Copy)]
pub(super) struct Dice {
    seed: u64,
}

impl Dice {
    pub(super) fn new(seed: u64) -> Self {
        Self { seed }
    }

    /// The clear moves of `snake` in random order; without any, those that might be safe.
    pub(super) fn moves(
        self,
        world: &World,
        snake: SnakeId,
    ) -> impl Iterator<Item = Direction> + Clone + use<> {
        let clear = world.clear_moves(snake);
        let moves: Directions = if clear.is_empty() { world.safe_moves(snake) } else { clear };
        let mut stream = self.stream(world.tick(), snake, 0);
        let mut order = Direction::ALL.map(|direction| (stream.next_u32(), direction));
        order.sort_unstable();
        order.into_iter().map(|(_, direction)| direction).filter(move |&to| moves.contains(to))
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
