//! The numbers that a run draws.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

pub(crate) struct Seeds {
    /// The seed of the next game, if the host has chosen one.
    next: Option<u64>,
    random: ChaCha8Rng,
}

impl Seeds {
    pub(crate) fn new(entropy: u64, first: Option<u64>) -> Self {
        Self { next: first, random: ChaCha8Rng::seed_from_u64(entropy) }
    }

    /// A drawn one is small enough for any tool that reads numbers as floats.
    pub(crate) fn for_game(&mut self) -> u64 {
        let drawn = || self.random.next_u64() >> (u64::BITS - f64::MANTISSA_DIGITS);
        let seed = self.next.unwrap_or_else(drawn);
        self.next = self.next.map(|seed| seed.wrapping_add(1));
        seed
    }

    pub(crate) fn for_record(&mut self) -> u64 {
        self.random.next_u64()
    }
}
