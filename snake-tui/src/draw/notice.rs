//! A notice, wrapped and put where it hides the least.

use std::ops::Range;

use snake_core::app::Frame;

use super::field::Field;
use super::line::{self, Line};
use super::parts::Kit;
use crate::canvas::Canvas;

/// The notice of `view` in lines of one width. Dots end it if it needs more than `rows`.
pub(super) fn lines(
    canvas: &Canvas,
    kit: &Kit,
    view: &Frame,
    columns: i32,
    rows: i32,
) -> Vec<Line> {
    let Some(text) = &view.notice else { return Vec::new() };
    let (style, rows) = (kit.text.inverse(), rows.max(1) as usize);
    let mut lines = line::wrap(canvas, text, columns, style);
    if lines.len() > rows {
        lines = line::wrap(canvas, text, columns - 3, style);
        lines.truncate(rows);
        lines[rows - 1] = lines[rows - 1].clone().then("...", style);
    }
    let widest = lines.iter().map(|line| line.columns(canvas)).max().unwrap_or(0);
    let padded = |line: Line| {
        let missing = widest - line.columns(canvas);
        line.space(missing).restyled(style)
    };
    lines.into_iter().map(padded).collect()
}

/// Draws `lines` from row `top` down, in the middle of `columns`.
pub(super) fn draw(canvas: &mut Canvas, lines: &[Line], columns: Range<i32>, top: i32) {
    for (y, line) in (top..).zip(lines) {
        line.draw_centred(canvas, columns.start, y, columns.len() as i32);
    }
}

/// Draws the notice to the right of the field and below row `top`, and tells whether it fits there.
pub(super) fn draw_beside(canvas: &mut Canvas, field: &Field, view: &Frame, top: i32) -> bool {
    let left = field.x + field.fit.columns() + 1;
    let lines = lines(canvas, field.kit, view, canvas.width - left, i32::MAX);
    let first = canvas.height - lines.len() as i32;
    if first >= top {
        draw(canvas, &lines, left..canvas.width, first);
    }
    first >= top
}

/// Draws the notice over the field alone and clear of the head, and tells whether it fits there.
pub(super) fn draw_within(canvas: &mut Canvas, field: &Field, view: &Frame) -> bool {
    let columns = 0..field.x + field.fit.columns();
    let lines = lines(canvas, field.kit, view, columns.end, i32::MAX);
    let (head, count) = (field.focus_row(), lines.len() as i32);
    let top = [canvas.height - count, 0]
        .into_iter()
        .find(|&top| top >= 0 && !(top..top + count).contains(&head));
    top.into_iter().for_each(|top| draw(canvas, &lines, columns.clone(), top));
    top.is_some()
}

/// Draws the notice over the field, at the end of `rows` that leaves the head in sight.
pub(super) fn draw_over(canvas: &mut Canvas, field: &Field, view: &Frame, rows: Range<i32>) {
    let head = field.focus_row();
    let (above, below) = (head - rows.start, rows.end - head - 1);
    let lines = lines(canvas, field.kit, view, canvas.width, above.max(below));
    let top = if above > below + 1 || lines.len() as i32 > below {
        rows.start
    } else {
        rows.end - lines.len() as i32
    };
    draw(canvas, &lines, 0..canvas.width, top);
}
