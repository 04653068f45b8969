//! The sentences of a banner that neither the bars nor the panel have room for.

use std::ops::Range;

use super::field::Field;
use super::line::{self, Line};
use crate::canvas::Canvas;

/// Draws `sentences` within `columns`. They take the `free` rows first, and then those of `rows`
/// from both ends inwards, so that the border is covered before any cell, and the head never.
pub(super) fn draw(
    canvas: &mut Canvas,
    field: &Field,
    sentences: &[String],
    columns: Range<i32>,
    [free, rows]: [Range<i32>; 2],
) {
    let (room, style) = (columns.len() as i32 - 2, field.kit.text);
    let lines = sentences.iter().flat_map(|text| line::wrap(canvas, text, room, style));
    let lines: Vec<Line> = lines.collect();
    let mut covered = Vec::from_iter(rows.clone().rev().filter(|&y| y != field.focus_row()));
    covered.retain(|y| !free.contains(y));
    covered.sort_by_key(|y| (y - rows.start).min(rows.end - 1 - y));
    let mut places = Vec::from_iter(free.chain(covered).take(lines.len()));
    places.sort_unstable();
    for (y, line) in places.into_iter().zip(lines) {
        let padded = Line::default().space(1).join(line).space(1);
        padded.draw_centred(canvas, columns.start, y, room + 2);
    }
}
