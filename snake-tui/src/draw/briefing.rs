//! What to know before the first move, with each item as the field shows it.

use std::ops::Range;

use snake_core::app::Note;

use super::line::{self, Line};
use super::parts::Kit;
use crate::canvas::Canvas;

/// Every other note is muted, to show where each begins.
pub(super) fn lines(canvas: &Canvas, kit: &Kit, notes: &[Note], room: i32) -> Vec<Line> {
    let lines = |(note, style): (&Note, _)| {
        let picture = kit.picture(canvas, note.look);
        let indent = picture.columns(canvas);
        let margins = [picture].into_iter().chain(std::iter::repeat(Line::default().space(indent)));
        let text = line::wrap(canvas, &note.text, room - indent, style);
        margins.zip(text).map(|(margin, text)| margin.join(text))
    };
    notes.iter().zip([kit.text, kit.muted].into_iter().cycle()).flat_map(lines).collect()
}

/// Draws `lines` as a block in the middle of `columns`, if the `free` rows hold them all.
pub(super) fn draw(
    canvas: &mut Canvas,
    lines: &[Line],
    columns: Range<i32>,
    free: Range<i32>,
) -> bool {
    let fits = lines.len() <= free.len();
    let widest = lines.iter().map(|line| line.columns(canvas)).max().unwrap_or(0);
    let x = columns.start + (columns.len() as i32 - widest).max(0) / 2;
    for (y, line) in free.zip(lines).filter(|_| fits) {
        line.draw(canvas, x, y, widest);
    }
    fits
}
