//! The sentences of a banner that neither the bars nor the panel have room for.

use std::ops::Range;

use super::field::Field;
use super::line::{self, Line};
use crate::canvas::Canvas;

/// Draws `sentences` within `columns`: on the `free` rows if they fit there, and otherwise over
/// the field's border and the cells next to it, at the end of `rows` that leaves the head in sight.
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
    let head = field.focus_row().clamp(rows.start, rows.end);
    let (above, below) = (rows.start..head, head + 1..rows.end);
    let last = |rows: Range<i32>, count: usize| rows.start.max(rows.end - count as i32)..rows.end;
    let places: Vec<i32> = if lines.len() <= free.len() {
        free.collect()
    } else if lines.len() <= below.len() {
        last(below, lines.len()).collect()
    } else {
        let rest = lines.len().saturating_sub(above.len());
        above.chain(last(below, rest)).collect()
    };
    for (y, line) in places.into_iter().zip(lines) {
        let padded = Line::default().space(1).join(line).space(1);
        padded.draw_centred(canvas, columns.start, y, room + 2);
    }
}
