//! A game or a replay.

use snake_core::app::{Banner, BannerKind, Frame, Scene, StatusPlace};

use super::layout::{LINE, Layout, Status};
use super::ui::{Align, Style, Ui};
use super::{banner, button_grid, buttons, callout, seek_bar, stats};
use crate::board::{BoardPainter, Viewport};
use crate::paint::{Area, BLACK};

const REMINDER: f32 = 14.0;

/// Draws `scene`, and returns the room for a notice.
pub(super) fn draw(ui: &mut Ui, view: &Frame, scene: &Scene, painter: &mut BoardPainter) -> Area {
    let layout = Layout::new(ui, scene);
    let marked = Vec::from_iter(scene.players.iter().map(|&(id, _)| id));
    painter.draw(ui.canvas, ui.fonts, &scene.board, &marked, view.skin, layout.board);

    ui.canvas.fill(layout.strip, ui.palette.muted);
    let prompt = scene.banner.as_ref().filter(|banner| !banner.is_final);
    let is_called_out = !matches!(layout.status, Status::Nowhere)
        && prompt.is_some_and(|prompt| callout::draw(ui, scene, prompt, layout.board));
    let is_still = scene.banner.as_ref().is_some_and(|banner| banner.kind != BannerKind::Passing);
    let prompt = prompt.filter(|_| !is_called_out);
    let is_on_pictures =
        matches!(layout.status, Status::Overlay(_)) && view.skin.status_place() != StatusPlace::Top;
    // Notices and overflowing sentences keep clear of the buttons, and the latter of any panel.
    let mut notice_room = layout.clear_of_controls(ui.canvas.area()).inset(ui.px(12.0), 0.0);
    let mut beside = notice_room;
    let unsaid = match layout.status {
        Status::Panel(mut area) => {
            let unsaid = prompt.map(|prompt| banner::beside(ui, prompt, &mut area));
            panel(ui, scene, area);
            (notice_room, beside.width) = (area, area.x - 2.0 * beside.x);
            unsaid
        }
        Status::Above { title, figures } => {
            above(ui, scene, prompt.is_none().then_some(title), figures, layout.board);
            prompt.map(|prompt| banner::line(ui, prompt, title))
        }
        Status::Overlay(window) if view.skin.status_place() == StatusPlace::Top => {
            captioned(ui, scene, prompt, window)
        }
        // An export has no title bar to hold the score.
        Status::Overlay(_) if !is_still && !ui.is_export => None,
        Status::Overlay(window) => on_the_wall(ui, scene, prompt, window, layout.board),
        Status::Nowhere => {
            let top = ui.canvas.area().cut_top(ui.px(LINE));
            prompt.into_iter().for_each(|prompt| _ = banner::line(ui, prompt, top));
            None
        }
    };
    let unsaid = unsaid.filter(|_| is_still);
    banner::overflow(ui, unsaid.unwrap_or_default(), beside, scene, layout.board);
    if let Some(bar) = scene.seek_bar.filter(|_| layout.seek_bar.height > 0.0) {
        seek_bar::draw(ui, bar, layout.seek_bar);
    }
    match scene.banner.as_ref().filter(|banner| banner.is_final) {
        Some(result) => banner::result(ui, result, scene, &view.buttons, layout.board),
        // With no button in sight, a click anywhere pauses and brings them back.
        None if is_on_pictures && !is_still => ui
            .hotspots
            .targets
            .extend(view.buttons.first().map(|pause| (layout.board.area, pause.target))),
        None if ui.is_for_touch => {
            let is_column = layout.buttons.height > layout.buttons.width;
            let most_rows = if is_column { view.buttons.len() } else { 2 };
            button_grid::draw(ui, &view.buttons, layout.buttons, most_rows)
        }
        None if layout.strip.width > 0.0 => buttons::upright(ui, &view.buttons, layout.strip),
        None => buttons::controls(ui, &view.buttons, layout.buttons, layout.board.outline().x),
    }
    view.notice.as_ref().map_or(notice_room, |notice| {
        clear_of_the_head(ui, notice, notice_room, scene, layout.board)
    })
}

/// `room`, or the top of the board if a notice at the bottom of `room` would hide the head.
fn clear_of_the_head(ui: &Ui, notice: &str, room: Area, scene: &Scene, board: Viewport) -> Area {
    let height = banner::notice_height(ui, notice, room.width);
    let near = { room }.cut_bottom(height).inset(0.0, -3.0 * board.cell);
    let top = Area { y: board.area.y + board.cell, height, ..room };
    let head = board.centre_of(scene.board.focus());
    if near.contains(head) && top.bottom() < head.y { top } else { room }
}

fn panel(ui: &mut Ui, scene: &Scene, mut area: Area) {
    let mut heading = area.inset(ui.px(12.0), 0.0);
    ui.paragraph(&scene.heading, &mut heading, Style(17.0, ui.palette.accent, Align::Left));
    area.cut_top(heading.y - area.y + ui.px(8.0));
    let height = |line: &String| ui.paragraph_height(line, REMINDER, heading.width);
    let mut reminders =
        area.cut_bottom(scene.reminders.iter().map(height).sum()).inset(ui.px(12.0), 0.0);
    stats::column(ui, &scene.stats, &mut area);
    for line in &scene.reminders {
        ui.paragraph(line, &mut reminders, Style(REMINDER, ui.palette.text, Align::Left));
    }
}

fn above(ui: &mut Ui, scene: &Scene, title: Option<Area>, figures: Option<Area>, board: Viewport) {
    let palette = ui.palette;
    let color =
        if ui.skin.status_place() == StatusPlace::Top { palette.text } else { palette.accent };
    if let Some(title) = title {
        ui.write(&scene.heading, title, Style(17.0, color, Align::Centre));
    }
    if let Some(area) = figures {
        stats::lines(
            ui,
            &scene.stats,
            area,
            if scene.stats.len() > 6 { 15.0 } else { 18.0 },
            [palette.muted, palette.text],
        );
        return;
    }
    let size = (board.cell * 0.95 / ui.scale).min(17.0);
    let mut frame = { board.area }.cut_top(board.cell).inset(2.0 * board.cell, 0.0);
    for stat in &scene.stats {
        let width = stats::width(ui, stat, size) + board.cell;
        let mut crashes = scene.board.crashes().map(|at| board.centre_of(at));
        if let Some(crash) =
            crashes.find(|&at| Area { width, ..frame }.inset(-board.cell, 0.0).contains(at))
        {
            frame.cut_left(crash.x + 1.5 * board.cell - frame.x);
        }
        if width <= frame.width {
            let gap = frame.cut_left(width);
            ui.canvas.fill(gap, palette.background);
            stats::draw(ui, stat, gap.inset(board.cell / 2.0, 0.0), size, [palette.text; 2]);
            frame.cut_left(board.cell);
        }
    }
}

/// The caption in the top centre and the two chief figures on the left, straight on the field.
/// Returns what it has no room for of the prompt.
fn captioned<'a>(
    ui: &mut Ui,
    scene: &Scene,
    prompt: Option<&'a Banner>,
    window: Area,
) -> Option<&'a [String]> {
    let text = ui.palette.text;
    let mut top = window.inset(ui.px(10.0), ui.px(4.0));
    let mut corner = top;
    ui.write(&scene.heading, top.cut_top(ui.px(52.0)), Style(32.0, text, Align::Centre));
    let prompt = prompt.map(|prompt| banner::joined(ui, prompt, 19.0, top.width * 0.7));
    if let Some((line, _)) = &prompt {
        // No plate, which would hide the cells under it.
        ui.write(line, top.cut_top(ui.px(LINE + 12.0)), Style(19.0, text, Align::Centre));
    }
    let (chief, others) = scene.stats.split_at(scene.stats.len().min(2));
    let mut right = corner.inset(ui.px(20.0), 0.0);
    for stat in chief {
        let area = corner.cut_top(ui.px(26.0)).cut_left(stats::width(ui, stat, 19.0));
        stats::draw(ui, stat, area, 19.0, [text; 2]);
    }
    for stat in others {
        let area = right.cut_top(ui.px(18.0)).cut_right(stats::width(ui, stat, 13.0));
        stats::draw(ui, stat, area, 13.0, [text; 2]);
    }
    prompt.map(|(_, unsaid)| unsaid)
}

/// The figures on the top row of the wall, where a prompt takes the place of all but the score.
/// Returns what it has no room for of the prompt.
fn on_the_wall<'a>(
    ui: &mut Ui,
    scene: &Scene,
    prompt: Option<&'a Banner>,
    window: Area,
    board: Viewport,
) -> Option<&'a [String]> {
    let top = { window }.cut_top(board.cell);
    ui.canvas.veil(top, BLACK, 0.4);
    let mut room = top.inset(board.cell, 0.0);
    let colors = [ui.palette.text, ui.palette.accent];
    match (prompt, scene.stats.first()) {
        (Some(prompt), Some(score)) => {
            stats::draw(ui, score, room.cut_left(stats::width(ui, score, 16.0)), 16.0, colors);
            Some(banner::line(ui, prompt, room.inset(ui.px(8.0), ui.px(2.0))))
        }
        _ => {
            stats::lines(ui, &scene.stats, room, 16.0, colors);
            None
        }
    }
}
