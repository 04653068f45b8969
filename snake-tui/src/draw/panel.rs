//! The figures, the banner and the keys, in a column beside the board.

use snake_core::app::{Scene, View};

use super::field::Field;
use super::line::{self, Line};
use crate::canvas::Canvas;

const GAP: i32 = 2;
const USUAL_ROWS: i32 = 20;
const ROWS_BESIDES_SCORES: i32 = 15;

/// Draws the panel, and returns the row from which it holds only keys.
pub(super) fn draw(
    canvas: &mut Canvas,
    field: &Field,
    scene: &Scene,
    view: &View,
    columns: i32,
) -> i32 {
    let (kit, room) = (field.kit, columns - GAP - 1);
    // The height depends on nothing that changes during a game, so that the panel holds still.
    let wanted = USUAL_ROWS.max(ROWS_BESIDES_SCORES + scene.board.world().snake_count() as i32);
    let rows = wanted.max(field.fit.rows() - 2).min(canvas.height - 1);
    let (x, top) = (field.x + field.fit.columns() + GAP, (canvas.height - rows) / 2);

    // A heading is a list, which breaks after its commas even in Chinese.
    let mut lines = line::wrap_words(canvas, scene.heading.split_inclusive(' '), room, kit.accent);
    lines.truncate(3);
    lines.push(Line::default());
    lines.extend(scene.stats.iter().map(|stat| field.stat(canvas, stat, Some(room))));
    lines.extend(scene.seek_bar.map(|bar| kit.seek_bar(bar, room)));
    lines.push(Line::default());
    if let Some(banner) = &scene.banner {
        let heading = line::fitted(canvas, &format!(" {}", banner.heading), room);
        let mut said = vec![Line::new(heading, kit.accent.inverse())];
        said.extend(banner.text.iter().flat_map(|text| line::wrap(canvas, text, room, kit.text)));
        said.push(Line::default());
        // The banner and its first key matter more than the last figures.
        lines.truncate((rows as usize).saturating_sub(said.len() + 1).max(3));
        lines.extend(said);
    }

    let keys_row = top + lines.len() as i32;
    let keys = view.buttons.iter().filter_map(|button| button.key.as_deref());
    let key_columns = keys.map(|key| canvas.columns(key)).max().unwrap_or(0) + 1;
    let spare = (rows as usize).saturating_sub(lines.len());
    lines.extend(vec![Line::default(); spare.saturating_sub(view.buttons.len())]);
    lines.extend(
        view.buttons.iter().take(spare).map(|button| kit.button(canvas, button, key_columns)),
    );
    for (y, line) in (top..).zip(lines) {
        line.draw(canvas, x, y, room);
    }
    keys_row
}
