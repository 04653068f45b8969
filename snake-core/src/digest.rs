//! The hash behind every checksum. Stored games hold its results, so it never changes.

use crate::geometry::Position;

#[derive(Clone, Copy)]
pub(crate) struct Digest(u64);

const ODD_MULTIPLIER: u64 = 0x9E37_79B9_7F4A_7C15;

impl Digest {
    pub(crate) const fn new() -> Self {
        Self(ODD_MULTIPLIER)
    }

    /// Each step is a bijection, so two inputs that differ in one word never collide.
    #[inline]
    pub(crate) fn add(&mut self, word: impl Into<u64>) {
        let mixed = (self.0 ^ word.into()).wrapping_mul(ODD_MULTIPLIER);
        self.0 = mixed ^ mixed >> 32;
    }

    #[inline]
    pub(crate) fn add_position(&mut self, position: Position) {
        self.add(u64::from(position.x as u32) << 32 | u64::from(position.y as u32));
    }

    #[inline]
    pub(crate) fn finish(mut self) -> u64 {
        self.add(ODD_MULTIPLIER);
        self.0
    }
}

/// Two words in one, by a single multiplication. Both zero gives zero. Nothing stores its results.
#[inline]
pub(crate) fn mix(chained: u64, word: u64) -> u64 {
    const FACTOR: u64 = 0xA076_1D64_78BD_642F;
    let product = u128::from(chained) * u128::from(word ^ FACTOR);
    product as u64 ^ (product >> 64) as u64
}
