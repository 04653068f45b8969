//! A board, with a panel beside it where there is room, or else with bars above and below.

use snake_core::app::{BannerKind, Frame, Language, Message, Scene};

use super::field::Field;
use super::fit::{Camera, Fit};
use super::parts::Kit;
use super::{bars, briefing, dialog, notice, panel};
use crate::canvas::Canvas;

/// Tells whether there was room for the briefing.
pub(super) fn draw(
    canvas: &mut Canvas,
    kit: &Kit,
    scene: &Scene,
    view: &Frame,
    language: Language,
    camera: &mut Camera,
) -> bool {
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
    let is_still =
        scene.banner.as_ref().is_some_and(|it| !it.is_final && it.kind != BannerKind::Passing);
    let named = scene.players.iter().filter(|it| is_still || scene.returned == Some(it.0));
    field.draw_names(canvas, &Vec::from_iter(named));
    let brief = |canvas: &mut Canvas, right: i32, top: i32| {
        let lines = briefing::lines(canvas, kit, &scene.briefing, right - 2);
        briefing::draw(canvas, &lines, 0..right, top..notice_row)
    };
    if let Some(columns) = panel_columns {
        let panel = panel::draw(canvas, &field, scene, view, columns);
        let is_briefed =
            panel.has_briefing || brief(canvas, field.x + fit.columns(), field.y + fit.rows());
        if let Some(result) = scene.banner.as_ref().filter(|_| !panel.has_result) {
            dialog::draw(canvas, &field, result, &view.buttons, notice_row);
        }
        // A board that stands still gives way to a notice before the keys do.
        if said.len() <= 1 || lowest.is_some() && panel.keys_row <= notice_row {
            notice::draw(canvas, &said, 0..canvas.width, notice_row);
        } else if !(scene.banner.is_some() && notice::draw_within(canvas, &field, view)
            || notice::draw_beside(canvas, &field, view, panel.keys_row))
        {
            notice::draw_over(canvas, &field, view, 0..canvas.height);
        }
        return is_briefed;
    }
    let [between, free] = bars::draw(canvas, &field, scene, view);
    let is_briefed = brief(canvas, canvas.width, free.start);
    // The bars may lie on the border.
    field.draw_crashes_on_border(canvas);
    match &scene.banner {
        Some(banner) if banner.is_final => {
            notice::draw(canvas, &said, 0..canvas.width, notice_row);
            dialog::draw(canvas, &field, banner, &view.buttons, notice_row);
        }
        // The last row holds the banner.
        Some(_) if said.len() == 1 && between.end == notice_row => {
            notice::draw(canvas, &said, 0..canvas.width, 0);
        }
        _ if said.len() <= 1 || lowest.is_some() => {
            notice::draw(canvas, &said, 0..canvas.width, notice_row)
        }
        _ => notice::draw_over(canvas, &field, view, between),
    }
    is_briefed
}
