//! A board, with a panel beside it where there is room, or else with bars above and below.

use snake_core::app::{BannerKind, Frame, Language, Message, Scene};

use super::field::Field;
use super::fit::{Camera, Fit};
use super::parts::Kit;
use super::{bars, dialog, notice, panel};
use crate::canvas::Canvas;

pub(super) fn draw(
    canvas: &mut Canvas,
    kit: &Kit,
    scene: &Scene,
    view: &Frame,
    language: Language,
    camera: &mut Camera,
) {
    let rules = scene.board.world().rules();
    let fit = Fit::choose(canvas, kit, rules.size(), rules.wraps());
    let panel_columns = fit.panel_columns(canvas, kit);
    let wants_more = kit.skin.terminal_size().is_some() && !canvas.traits.ascii;
    let wanted = fit.size_for_own_cells(kit, rules.wraps()).filter(|_| wants_more);
    let mut view = view.clone();
    view.notice = view.notice.or(wanted.map(|size| language.message(Message::SymbolsNeed(size))));
    let view = &view;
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
    if scene.banner.as_ref().is_some_and(|it| !it.is_final && it.kind != BannerKind::Passing) {
        scene.players.iter().for_each(|(snake, name)| field.draw_name(canvas, *snake, name));
    }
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
    // The bars may lie on the border.
    field.draw_crashes_on_border(canvas);
    match &scene.banner {
        Some(banner) if banner.is_final => {
            notice::draw(canvas, &said, 0, notice_row);
            dialog::draw(canvas, &field, banner, &view.buttons, notice_row);
        }
        // The last row holds the banner.
        Some(_) if said.len() == 1 && between.end == notice_row => {
            notice::draw(canvas, &said, 0, 0);
        }
        _ if said.len() <= 1 || lowest.is_some() => notice::draw(canvas, &said, 0, notice_row),
        _ => notice::draw_over(canvas, &field, view, between),
    }
}
