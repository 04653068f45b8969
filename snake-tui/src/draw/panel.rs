//! The figures, the banner and the keys, in a column beside the board.

use snake_core::app::{Banner, BannerKind, Frame, Scene};

use super::field::Field;
use super::line::{self, Line};
use super::overflow;
use super::parts::Kit;
use crate::canvas::Canvas;

const GAP: i32 = 2;
const USUAL_ROWS: i32 = 20;
/// The heading and the score, which a banner never pushes out.
const LEAST_FIGURE_ROWS: usize = 3;
const ROWS_BESIDES_SCORES: i32 = 15;

/// Draws the panel, and returns the row from which it holds only keys.
pub(super) fn draw(
    canvas: &mut Canvas,
    field: &Field,
    scene: &Scene,
    view: &Frame,
    columns: i32,
) -> i32 {
    let (kit, room) = (field.kit, columns - GAP - 1);
    // The height depends on nothing that changes during a game, so that the panel holds still.
    let mut reminders = Vec::from_iter(
        scene.reminders.iter().flat_map(|text| line::wrap(canvas, text, room, kit.text)),
    );
    reminders.splice(..0, reminders.first().map(|_| Line::default()));
    let wanted = USUAL_ROWS.max(ROWS_BESIDES_SCORES + scene.board.world().snake_count() as i32)
        + reminders.len() as i32;
    let rows = wanted.max(field.fit.rows() - 2).min(canvas.height - 1);
    let (x, top) = (field.x + field.fit.columns() + GAP, (canvas.height - rows) / 2);

    // A heading is a list, which breaks after its commas even in Chinese.
    let mut lines = line::wrap_words(canvas, scene.heading.split_inclusive(' '), room, kit.accent);
    lines.truncate(3);
    lines.push(Line::default());
    lines.extend(scene.stats.iter().map(|stat| field.stat(canvas, stat, Some(room))));
    lines.extend(scene.seek_bar.map(|bar| kit.seek_bar(bar, room)));
    let mut rows = rows as usize;
    if let Some(banner) = &scene.banner {
        // The banner and its keys matter more than the last figures, and may take the rows below.
        let keys = view.buttons.len().min(if banner.is_final { 4 } else { 2 });
        let most = ((canvas.height - top) as usize).saturating_sub(keys + reminders.len());
        let (said, unsaid) =
            banner_lines(canvas, kit, banner, room, most.saturating_sub(LEAST_FIGURE_ROWS));
        lines.truncate(most.saturating_sub(said.len()).max(LEAST_FIGURE_ROWS));
        lines.extend(reminders);
        lines.extend(said);
        rows = rows.max(lines.len() + keys);
        let places = [field.y + field.fit.rows()..canvas.height, 0..canvas.height];
        if banner.kind != BannerKind::Passing {
            overflow::draw(canvas, field, unsaid, 0..x - 1, places);
        }
    } else {
        lines.extend(reminders);
        lines.push(Line::default());
    }

    let keys_row = top + lines.len() as i32;
    let keys = view.buttons.iter().filter_map(|button| button.key.as_deref());
    let key_columns = keys.map(|key| canvas.columns(key)).max().unwrap_or(0) + 1;
    let spare = rows.saturating_sub(lines.len());
    lines.extend(vec![Line::default(); spare.saturating_sub(view.buttons.len())]);
    lines.extend(
        view.buttons.iter().take(spare).map(|button| kit.button(canvas, button, key_columns)),
    );
    for (y, line) in (top..).zip(lines) {
        line.draw(canvas, x, y, room);
    }
    keys_row
}

/// As much of `banner` as fits in `rows`, and the sentences that are left.
fn banner_lines<'a>(
    canvas: &Canvas,
    kit: &Kit,
    banner: &'a Banner,
    room: i32,
    rows: usize,
) -> (Vec<Line>, &'a [String]) {
    let margin = if banner.celebrates { kit.confetti(room) } else { Line::default() };
    let mut lines = vec![margin.clone()];
    lines.extend(line::wrap(canvas, &kit.heading(banner), room - 1, kit.text).into_iter().map(
        |line| {
            let rest = room - 1 - line.columns(canvas);
            Line::default().space(1).join(line).space(rest).restyled(kit.accent.inverse())
        },
    ));
    let mut unsaid = &banner.text[..];
    while let [text, rest @ ..] = unsaid {
        // Every other sentence of a prompt is muted, to show where each begins.
        let is_muted = !banner.is_final && (banner.text.len() - unsaid.len()) % 2 == 1;
        let sentence = line::wrap(canvas, text, room, if is_muted { kit.muted } else { kit.text });
        if lines.len() + sentence.len() >= rows {
            break;
        }
        lines.extend(sentence);
        unsaid = rest;
    }
    lines.push(margin);
    (lines, unsaid)
}
