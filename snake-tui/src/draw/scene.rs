//! A board, with a panel beside it where there is room, or else with bars above and below.

use snake_core::app::{Banner, Button, Scene, View};

use super::field::Field;
use super::fit::{Camera, Fit};
use super::line::{self, Line};
use super::parts::Kit;
use super::{bars, notice, panel};
use crate::canvas::Canvas;

pub(super) fn draw(
    canvas: &mut Canvas,
    kit: &Kit,
    scene: &Scene,
    view: &View,
    camera: &mut Camera,
) {
    let rules = scene.board.world().rules();
    let fit = Fit::choose(canvas, kit, rules.size(), rules.wraps());
    let panel_columns = fit.panel_columns(canvas, kit);
    let said = notice::lines(canvas, kit, view, canvas.width, canvas.height / 2);
    let notice_row = canvas.height - said.len() as i32;
    // A field with rows to spare moves up for a notice. Bars need one row above it and one below.
    let bar = i32::from(panel_columns.is_none());
    let lowest = Some(notice_row - fit.rows() - bar).filter(|&y| y >= bar);
    let field = Field {
        board: &scene.board,
        kit,
        fit,
        origin: camera.follow(&scene.board, &fit),
        x: (canvas.width - fit.columns() - panel_columns.unwrap_or(0)) / 2,
        y: ((canvas.height - fit.rows()) / 2).min(lowest.unwrap_or(i32::MAX)),
    };
    field.draw(canvas);
    if let Some(columns) = panel_columns {
        let keys_row = panel::draw(canvas, &field, scene, view, columns);
        if said.len() <= 1 || lowest.is_some() && keys_row <= notice_row {
            notice::draw(canvas, &said, 0, notice_row);
        } else if !notice::draw_beside(canvas, &field, view, keys_row) {
            notice::draw_over(canvas, &field, view, 0..canvas.height);
        }
        return;
    }
    let between = bars::draw(canvas, &field, scene, view);
    match &scene.banner {
        Some(banner) if banner.is_final => {
            notice::draw(canvas, &said, 0, notice_row);
            dialog(canvas, &field, banner, &view.buttons, notice_row);
        }
        // The last row holds the banner.
        Some(_) if said.len() == 1 && between.end == notice_row => {
            notice::draw(canvas, &said, 0, 0);
        }
        _ if said.len() <= 1 || lowest.is_some() => notice::draw(canvas, &said, 0, notice_row),
        _ => notice::draw_over(canvas, &field, view, between),
    }
}

/// The result in a box, away from the head so that the crash stays in sight.
/// It ends above row `bottom` if it can.
fn dialog(canvas: &mut Canvas, field: &Field, banner: &Banner, buttons: &[Button], bottom: i32) {
    let (kit, room) = (field.kit, (canvas.width - 4).min(44));
    let mut lines = vec![Line::new(&banner.heading, kit.accent)];
    lines.extend(banner.text.iter().flat_map(|text| line::wrap(canvas, text, room, kit.text)));
    if !buttons.is_empty() {
        lines.extend([
            Line::default(),
            line::fill(canvas, kit.keyed_buttons(canvas, buttons), room),
        ]);
    }
    let inner = lines.iter().map(|line| line.columns(canvas)).max().unwrap_or(0).min(room) + 2;
    let rows = lines.len() as i32 + 2;
    let middle = (canvas.height - rows) / 2;
    let y = match field.focus_row() {
        head if head < middle - 1 || head > middle + rows => middle,
        head if head < canvas.height / 2 => (head + 2).min(canvas.height - rows),
        head => head - 1 - rows,
    };
    let (x, y) = ((canvas.width - inner - 2) / 2, y.min(bottom - rows).max(0));
    let [top, side, bottom] = if kit.has_blocks {
        [["╭", "─", "╮"], ["│", " ", "│"], ["╰", "─", "╯"]]
    } else {
        [["+", "-", "+"], ["|", " ", "|"], ["+", "-", "+"]]
    };
    for row in 0..rows {
        let [left, middle, right] = if row == 0 {
            top
        } else if row == rows - 1 {
            bottom
        } else {
            side
        };
        canvas.write(
            x,
            y + row,
            inner + 2,
            &format!("{left}{}{right}", middle.repeat(inner as usize)),
            kit.muted,
        );
    }
    for (y, line) in (y + 1..).zip(lines) {
        line.draw_centred(canvas, x + 2, y, inner - 2);
    }
}
