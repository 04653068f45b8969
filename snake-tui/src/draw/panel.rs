//! The figures, the banner and the keys, in a column beside the board.

use snake_core::app::{Banner, Frame, Scene};

use super::field::Field;
use super::line::{self, Line};
use super::parts::Kit;
use super::{briefing, standings};
use crate::canvas::Canvas;

const GAP: i32 = 2;
const USUAL_ROWS: i32 = 20;
const ROWS_BESIDES_SCORES: i32 = 15;

/// What a panel has had room for.
pub(super) struct Panel {
    /// The row from which it holds only keys.
    pub(super) keys_row: i32,
    pub(super) has_briefing: bool,
    pub(super) has_result: bool,
}

pub(super) fn draw(
    canvas: &mut Canvas,
    field: &Field,
    scene: &Scene,
    view: &Frame,
    columns: i32,
) -> Panel {
    let (kit, room) = (field.kit, columns - GAP - 1);
    // The height depends on nothing that changes during a game, so that the panel holds still.
    let mut reminders = Vec::from_iter(
        scene.reminders.iter().flat_map(|text| line::wrap(canvas, text, room, kit.text)),
    );
    reminders.splice(..0, reminders.first().map(|_| Line::default()));
    let wanted = USUAL_ROWS.max(ROWS_BESIDES_SCORES + scene.board.world().snake_count() as i32)
        + reminders.len() as i32;
    let rows = wanted.max(field.fit.rows() - 2).min(canvas.height - 1);
    let (x, mut top) = (field.x + field.fit.columns() + GAP, (canvas.height - rows) / 2);

    // A heading is a list, which breaks after its commas even in Chinese.
    let mut lines = line::wrap_words(canvas, scene.heading.split_inclusive(' '), room, kit.accent);
    lines.truncate(3);
    lines.push(Line::default());
    let table = standings::table(canvas, field, scene, room);
    // A banner never pushes out the scores.
    let least = lines.len() + table.len().max(1);
    let place = lines.len() + scene.stats.iter().position(|stat| stat.snake.is_some()).unwrap_or(0);
    let others = scene.stats.iter().filter(|stat| stat.snake.is_none());
    lines.extend(others.map(|stat| field.stat(canvas, stat, Some(room))));
    lines.splice(place..place, table);
    lines.extend(scene.seek_bar.map(|bar| kit.seek_bar(bar, room)));
    let (mut rows, mut has_briefing, mut has_result) = (rows as usize, true, true);
    if let Some(banner) = &scene.banner {
        // The banner and its keys matter more than the last figures, and may take all rows.
        let keys = view.buttons.len().min(if banner.is_final { 4 } else { 2 });
        let most = (canvas.height as usize).saturating_sub(keys + reminders.len());
        let mut said = banner_lines(canvas, kit, banner, room);
        let notes = briefing::lines(canvas, kit, &scene.briefing, room);
        has_briefing = notes.is_empty() || least + said.len() + notes.len() < most;
        has_result = !banner.is_final || least + said.len() <= most;
        if !has_result {
            said.clear();
        } else if has_briefing && !notes.is_empty() {
            said.extend(notes.into_iter().chain([Line::default()]));
        }
        lines.truncate(most.saturating_sub(said.len()).max(3));
        lines.extend(reminders);
        lines.extend(said);
        rows = rows.max(lines.len() + keys);
        top = top.min(canvas.height - rows as i32).max(0);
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
    Panel { keys_row, has_briefing, has_result }
}

fn banner_lines(canvas: &Canvas, kit: &Kit, banner: &Banner, room: i32) -> Vec<Line> {
    let margin = if banner.celebrates { kit.confetti(room) } else { Line::default() };
    let mut lines = vec![margin.clone()];
    lines.extend(line::wrap(canvas, &kit.heading(banner), room - 1, kit.text).into_iter().map(
        |line| {
            let rest = room - 1 - line.columns(canvas);
            Line::default().space(1).join(line).space(rest).restyled(kit.accent.inverse())
        },
    ));
    lines.extend(banner.text.iter().flat_map(|text| line::wrap(canvas, text, room, kit.text)));
    lines.push(margin);
    lines
}
