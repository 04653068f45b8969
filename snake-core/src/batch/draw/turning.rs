//! The two moves that make every rotation.

use super::span::Span;
use crate::grid::ROW_SPAN;

/// The rows that are turned on their side together.
pub(super) const BAND: usize = 4;

/// Writes the columns of a band of rows. On its own, this loop becomes eight vector instructions with
/// their loads and stores.
#[inline(never)]
pub(super) fn transpose(rows: &[Span; BAND], columns: &mut [[u8; BAND]; ROW_SPAN]) {
    for (lane, column) in columns.iter_mut().enumerate() {
        *column = [rows[0][lane], rows[1][lane], rows[2][lane], rows[3][lane]];
    }
}

/// Like `reverse` of a slice, but a word at a time, which baseline x86-64 does sooner.
#[inline(always)]
pub(super) fn reverse(bytes: &mut [u8]) {
    const WORD: usize = size_of::<u64>();
    let reversed = |word: [u8; WORD]| u64::from_le_bytes(word).to_be_bytes();
    let (words, len) = (bytes.len() / (2 * WORD), bytes.len());
    let (front, rest) = bytes.split_at_mut(words * WORD);
    let (middle, back) = rest.split_at_mut(len - 2 * words * WORD);
    let (front, back) = (front.as_chunks_mut().0, back.as_chunks_mut().0);
    for word in 0..words {
        let (front, back) = (&mut front[word], &mut back[words - 1 - word]);
        (*front, *back) = (reversed(*back), reversed(*front));
    }
    match (middle.first_chunk(), middle.last_chunk()) {
        // These two overlap.
        (Some(&first), Some(&last)) => {
            middle[..WORD].copy_from_slice(&reversed(last));
            middle[len % WORD..].copy_from_slice(&reversed(first));
        }
        _ => middle.reverse(),
    }
}
