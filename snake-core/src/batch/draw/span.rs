//! Neighbouring cells of a row, as many as a vector register holds.

use core::ops::Range;

use crate::grid::ROW_SPAN;
use crate::rules::MAX_SIDE;

pub(super) type Span = [u8; ROW_SPAN];
pub(super) const SPAN: i32 = ROW_SPAN as i32;

/// Sets each byte of `out` from the one at the same place in `from`.
#[inline(always)]
pub(super) fn derive(from: &[u8], out: &mut [u8], convert: impl Fn(u8) -> u8) {
    combine(from, out, |byte, _| convert(byte));
}

/// As [`derive`], from the byte of `out` too.
#[inline(always)]
pub(super) fn combine(from: &[u8], out: &mut [u8], join: impl Fn(u8, u8) -> u8) {
    let (len, out) = (from.len(), &mut out[..from.len()]);
    if len < ROW_SPAN {
        return out.iter_mut().zip(from).for_each(|(out, &byte)| *out = join(byte, *out));
    }
    let join_spans = |from: &[u8], out: &[u8]| span_of(|lane| join(from[lane], out[lane]));
    // The last span overlaps the one before it, which is quicker than a few single bytes.
    let last = join_spans(&from[len - ROW_SPAN..][..ROW_SPAN], &out[len - ROW_SPAN..][..ROW_SPAN]);
    let (spans, outs) = (from.as_chunks::<ROW_SPAN>().0, out.as_chunks_mut::<ROW_SPAN>().0);
    for span in 0..spans.len() {
        outs[span] = join_spans(&spans[span], &outs[span]);
    }
    out[len - ROW_SPAN..].copy_from_slice(&last);
}

/// Like `array::from_fn`, but sure to be inlined, without which nothing becomes vector code.
#[inline(always)]
pub(super) fn span_of(byte: impl Fn(usize) -> u8) -> Span {
    let mut span = [0; ROW_SPAN];
    for (lane, out) in span.iter_mut().enumerate() {
        *out = byte(lane);
    }
    span
}

/// All bits of the lanes in `range`, which may reach outside the span.
#[inline(always)]
pub(super) fn lanes_in(range: Range<i32>) -> Span {
    let (from_start, from_end) = (lanes_from(range.start), lanes_from(range.end));
    span_of(|lane| from_start[lane] & !from_end[lane])
}

#[inline(always)]
pub(super) fn all_lanes_if(condition: bool) -> &'static [u8] {
    lanes_from(SPAN * i32::from(!condition))
}

/// The lanes from `first` on, cut from a step that is long enough to need no clamping.
#[inline(always)]
fn lanes_from(first: i32) -> &'static [u8] {
    // A second lap begins up to one field's width to the left of the field.
    const FARTHEST: usize = 2 * MAX_SIDE as usize;
    const STEP: &[[u8; FARTHEST]; 2] = &[[0; FARTHEST], [u8::MAX; FARTHEST]];
    let start = (FARTHEST as i32 - first) as u32 as usize;
    &STEP.as_flattened()[start..start + ROW_SPAN]
}

#[inline(always)]
pub(super) fn blend(lanes: &Span, chosen: Span, other: Span) -> Span {
    span_of(|lane| chosen[lane] & lanes[lane] | other[lane] & !lanes[lane])
}
