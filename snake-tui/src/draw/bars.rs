//! The figures above the board and the keys below it, or both in its border.

use std::ops::Range;

use snake_core::app::{Frame, Scene, StatusPlace};

use super::field::Field;
use super::fit::Cells;
use super::line::{self, Line};
use super::{briefing, standings};
use crate::canvas::Canvas;

const USUAL_COLUMNS: i32 = 76;
const SEEK_COLUMNS: i32 = 16;

/// Draws the bars, and returns the rows between them and the free ones below.
pub(super) fn draw(
    canvas: &mut Canvas,
    field: &Field,
    scene: &Scene,
    view: &Frame,
) -> [Range<i32>; 2] {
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
    let others = scene.stats.iter().filter(|stat| stat.snake.is_none());
    let mut stats = Vec::from_iter(others.map(|stat| field.stat(canvas, stat, None)));
    // Under constrictor rules, the ticks survived come before the snakes.
    let place = scene.stats.iter().position(|stat| stat.snake.is_some()).unwrap_or(0);
    let taken: i32 = stats[..place].iter().map(|stat| stat.columns(canvas) + 2).sum();
    stats.splice(place..place, standings::pieces(canvas, field, scene, room - taken));
    let stats = stats.into_iter();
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
        // The sentences stay with the keys as far as they can.
        unsaid = &banner.text;
        while let [text, rest @ ..] = unsaid
            && pieces.iter().map(|it| it.columns(canvas) + 2).sum::<i32>() + canvas.columns(text)
                <= room
        {
            pieces.push(Line::new(text, kit.text));
            unsaid = rest;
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
    let free = bottom + 2..canvas.height;
    let text =
        if unsaid.is_empty() && scene.briefing.is_empty() { &scene.reminders } else { unsaid };
    let lines =
        Vec::from_iter(text.iter().flat_map(|text| line::wrap(canvas, text, room, kit.text)));
    briefing::draw(canvas, &lines, 0..canvas.width, free.clone());
    [top + 1..bottom, free.start + lines.len() as i32..free.end]
}
