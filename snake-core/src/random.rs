//! All random numbers of a game: ChaCha8's raw words, and our own reduction of them to a range.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

const CACHED_WORDS: usize = 32;
const NO_BLOCK: u64 = u64::MAX;

/// The state is a seed and a position. The words near that position are only a cache, which a
/// copy of a world need not carry along.
#[derive(Clone, Debug)]
pub(crate) struct RandomStream {
    seed: u64,
    words_drawn: u64,
    cached_block: u64,
    cache: [[u8; 4]; CACHED_WORDS],
}

impl RandomStream {
    pub(crate) fn new(seed: u64, words_drawn: u64) -> Self {
        Self { seed, words_drawn, cached_block: NO_BLOCK, cache: [[0; 4]; CACHED_WORDS] }
    }

    #[inline]
    pub(crate) fn seed(&self) -> u64 {
        self.seed
    }

    #[inline]
    pub(crate) fn words_drawn(&self) -> u64 {
        self.words_drawn
    }

    #[inline]
    pub(crate) fn move_to(&mut self, seed: u64, words_drawn: u64) {
        if seed != self.seed {
            (self.seed, self.cached_block) = (seed, NO_BLOCK);
        }
        self.words_drawn = words_drawn;
    }

    /// A uniform number below `bound`, by multiplying and rejecting the uneven remainder.
    /// A bound of 1 draws nothing.
    #[inline]
    pub(crate) fn below(&mut self, bound: u32) -> u32 {
        if bound <= 1 {
            return 0;
        }
        loop {
            let product = u64::from(self.word()) * u64::from(bound);
            let fraction = product as u32;
            if fraction >= bound || fraction >= bound.wrapping_neg() % bound {
                return (product >> 32) as u32;
            }
        }
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }

    /// A uniform choice among `items`, if there are any.
    pub(crate) fn choose<T>(&mut self, mut items: impl Iterator<Item = T> + Clone) -> Option<T> {
        let rank = self.below(items.clone().count() as u32);
        items.nth(rank as usize)
    }

    #[inline]
    fn word(&mut self) -> u32 {
        let (block, index) =
            (self.words_drawn / CACHED_WORDS as u64, self.words_drawn as usize % CACHED_WORDS);
        if block != self.cached_block {
            self.fill_cache(block);
        }
        self.words_drawn = self.words_drawn.wrapping_add(1);
        u32::from_le_bytes(self.cache[index])
    }

    #[inline(never)]
    fn fill_cache(&mut self, block: u64) {
        // The key is spelt out, because `seed_from_u64` is free to change between releases of rand.
        let mut key = [0; 32];
        key[..8].copy_from_slice(&self.seed.to_le_bytes());
        let mut stream = ChaCha8Rng::from_seed(key);
        if block > 0 {
            stream.set_word_pos(u128::from(block) * CACHED_WORDS as u128);
        }
        stream.fill_bytes(self.cache.as_flattened_mut());
        self.cached_block = block;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_are_the_chacha_stream_wherever_it_is_entered() {
        let mut key = [0; 32];
        key[..2].copy_from_slice(&[0x34, 0x12]);
        let mut stream = ChaCha8Rng::from_seed(key);
        let mut random = RandomStream::new(0x1234, 0);
        for position in 0..200 {
            let expected = stream.next_u32();
            assert_eq!(random.word(), expected);
            assert_eq!(RandomStream::new(0x1234, position).word(), expected);
        }
    }

    #[test]
    fn exactly_the_uneven_remainder_is_rejected() {
        for bound in [2, 400, (1 << 30) + 1, 3 << 30, u32::MAX] {
            let (mut random, mut words) = (RandomStream::new(7, 0), RandomStream::new(7, 0));
            let products = core::iter::repeat_with(|| u64::from(words.word()) * u64::from(bound));
            let kept =
                products.filter(|product| product % (1 << 32) >= (1 << 32) % u64::from(bound));
            for product in kept.take(100) {
                assert_eq!(u64::from(random.below(bound)), product >> 32);
            }
        }
    }

    #[test]
    fn a_large_bound_has_no_bias() {
        // Without rejection, multiples of 3 would come up half of the time.
        let mut random = RandomStream::new(7, 0);
        let multiples = (0..9000).filter(|_| random.below(3 << 30).is_multiple_of(3)).count();
        assert!((2850..3150).contains(&multiples), "{multiples}");
    }
}
