//! A board, with a panel beside it where there is room, or else with bars above and below.

use snake_core::app::{Banner, Button, Scene, View};

use super::field::Field;
use super::fit::{Camera, Fit};
use super::line::{self, Line};
use super::parts::Kit;
use super::{bars, panel};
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
    let field = Field {
        board: &scene.board,
        kit,
        fit,
        origin: camera.follow(&scene.board, &fit),
        x: (canvas.width - fit.columns() - panel_columns.unwrap_or(0)) / 2,
        y: (canvas.height - fit.rows()) / 2,
    };
    field.draw(canvas);
    match panel_columns {
        Some(columns) => panel::draw(canvas, &field, scene, view, columns),
        None => bars::draw(canvas, &field, scene, view),
    }
    if let Some(banner) =
        scene.banner.as_ref().filter(|banner| banner.is_final && panel_columns.is_none())
    {
        dialog(canvas, &field, banner, &view.buttons);
    }
}

/// The result in a box, away from the head so that the crash stays in sight.
fn dialog(canvas: &mut Canvas, field: &Field, banner: &Banner, buttons: &[Button]) {
    let (kit, room) = (field.kit, (canvas.width - 4).min(44));
    let mut lines = vec![Line::new(&banner.heading, kit.accent)];
    lines.extend(banner.text.iter().flat_map(|text| line::wrap(text, room, kit.text)));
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
    let (x, y) = ((canvas.width - inner - 2) / 2, y.max(0));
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
