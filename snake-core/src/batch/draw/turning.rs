//! The two moves that make every rotation.

use super::span::Span;
use crate::grid::ROW_SPAN;

pub(super) type Tile = [Span; ROW_SPAN];

/// Swaps rows and columns.
///
/// Interleaving the two halves rotates the eight bits of each byte's index by one. Doing so four
/// times swaps the row's bits with the column's.
#[inline(always)]
pub(super) fn transpose(tile: &mut Tile) {
    let mut other = [[0; ROW_SPAN]; ROW_SPAN];
    for _ in 0..2 {
        interleave_halves(tile, &mut other);
        interleave_halves(&other, tile);
    }
}

/// On its own, this loop becomes sixteen vector instructions with their loads and stores.
#[inline(never)]
fn interleave_halves(from: &Tile, to: &mut Tile) {
    let (front, back) = from.as_flattened().split_at(ROW_SPAN * ROW_SPAN / 2);
    let pairs = to.as_flattened_mut().as_chunks_mut().0;
    for ((pair, &first), &second) in pairs.iter_mut().zip(front).zip(back) {
        *pair = [first, second];
    }
}

/// Like `reverse` of a slice, but a word at a time, which baseline x86-64 does sooner.
#[inline(never)]
pub(super) fn reverse(mut bytes: &mut [u8]) {
    let reversed = |word: [u8; 8]| u64::from_le_bytes(word).to_be_bytes();
    while bytes.len() >= 16 {
        let Some((front, rest)) = bytes.split_first_chunk_mut() else { return };
        let Some((middle, back)) = rest.split_last_chunk_mut() else { return };
        (*front, *back) = (reversed(*back), reversed(*front));
        bytes = middle;
    }
    bytes.reverse();
}
