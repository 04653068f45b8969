//! The figures above the board and the keys below it, or both in its border.

use std::ops::Range;

use snake_core::app::{BannerKind, Frame, Scene, StatusPlace};

use super::field::Field;
use super::fit::Cells;
use super::line::{self, Line};
use super::overflow;
use crate::canvas::Canvas;

const USUAL_COLUMNS: i32 = 76;
const SEEK_COLUMNS: i32 = 16;

/// Draws the bars, and returns the rows between them.
pub(super) fn draw(canvas: &mut Canvas, field: &Field, scene: &Scene, view: &Frame) -> Range<i32> {
    let (kit, place) = (field.kit, field.kit.skin.status_place());
    let room = (field.fit.columns() - 6).max(USUAL_COLUMNS).min(canvas.width - 2);
    let x = (canvas.width - room) / 2;
    let in_frame = place == StatusPlace::Frame
        && field.fit.columns() >= room
        && matches!(field.fit.cells, Cells::Glyphs(_))
        && field.is_whole();
    let outside = i32::from(!in_frame);
    let top = (field.y - outside).max(0);
    let bottom = (field.y + field.fit.rows() - 1 + outside).min(canvas.height - 1);
    let padded = |line: Line| Line::default().space(1).join(line).space(1);

    let heading_above = place == StatusPlace::Top && top > 0;
    if heading_above {
        Line::new(&scene.heading, kit.text.bold()).draw_centred(canvas, x, top - 1, room);
    }
    let heading = Line::new(&scene.heading, kit.accent);
    let stats = scene.stats.iter().map(|stat| field.stat(canvas, stat, None));
    let stats = line::fill(
        canvas,
        stats.chain(scene.seek_bar.map(|bar| kit.seek_bar(bar, SEEK_COLUMNS))),
        room,
    );
    if !heading_above && stats.columns(canvas) + 4 + heading.columns(canvas) <= room {
        padded(heading.clone()).draw(canvas, x + room - heading.columns(canvas) - 1, top, room);
    }
    padded(stats).draw(canvas, x - 1, top, room + 2);

    let (mut pieces, mut unsaid) = (Vec::new(), &[][..]);
    if let Some(banner) = scene.banner.as_ref().filter(|banner| !banner.is_final) {
        pieces.push(Line::new(format!(" {} ", banner.heading), kit.accent.inverse()));
        // The first sentence tells what to do, so it stays with the keys if it can.
        let has_room =
            |text: &&String| pieces[0].columns(canvas) + 2 + canvas.columns(text) <= room;
        let first = banner.text.first().filter(has_room);
        pieces.extend(first.map(|text| Line::new(text, kit.text)));
        if banner.kind != BannerKind::Passing {
            unsaid = &banner.text[usize::from(first.is_some())..];
        }
    }
    let has_dialog = scene.banner.as_ref().is_some_and(|banner| banner.is_final);
    let mut buttons =
        if has_dialog { Vec::new() } else { kit.keyed_buttons(canvas, &view.buttons) };
    // With a row to spare, the keys get one of their own.
    if bottom + 2 < canvas.height {
        line::fill(canvas, buttons.drain(..), room).draw_centred(canvas, x, bottom + 1, room);
    }
    pieces.extend(buttons);
    if !pieces.is_empty() {
        padded(line::fill(canvas, pieces, room)).draw_centred(canvas, x - 1, bottom, room + 2);
    }
    let rows = [bottom + 2..canvas.height, top + 1..bottom];
    if unsaid.is_empty() {
        overflow::draw(canvas, field, &scene.reminders, 0..canvas.width, [rows[0].clone(), 0..0]);
    }
    overflow::draw(canvas, field, unsaid, 0..canvas.width, rows);
    top + 1..bottom
}
