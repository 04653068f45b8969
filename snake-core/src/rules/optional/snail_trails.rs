//! Battlesnake's Snail Mode: tails leave hazards behind, and all hazards fade.

use super::{OptionalRule, OptionalRules};
use crate::digest::Digest;
use crate::rules::error::{Fault, RulesError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SnailTrails;

impl SnailTrails {
    /// The layers that a move leaves where the tail was, by the snake as it was before the move.
    #[inline]
    pub(crate) fn layers(self, length: u32, stacked: u32) -> u8 {
        if stacked == 0 { length.try_into().unwrap_or(u8::MAX) } else { 0 }
    }
}

impl OptionalRule for SnailTrails {
    fn check(&self, all: &OptionalRules) -> Result<(), RulesError> {
        all.health.map(drop).ok_or(Fault::NeedsHealth("a snail trail").into())
    }

    fn add_to(&self, digest: &mut Digest) {
        digest.add(u64::from_le_bytes(*b"snailing"));
    }

    fn allows_fast_path(&self) -> bool {
        true
    }
}
