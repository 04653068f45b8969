//! A game or a replay.

use snake_core::app::{Banner, BannerKind, Frame, Scene, Stat, StatusPlace};

use super::layout::{self, LINE, Layout, Status};
use super::ui::{Align, Style, Ui};
use super::{banner, briefing, button_grid, buttons, callout, result, seek_bar, standings, stats};
use crate::board::{BoardPainter, Viewport};
use crate::paint::{Area, BLACK};

const REMINDER: f32 = 14.0;

/// Draws `scene`, and tells whether there was room for its briefing.
pub(super) fn draw(ui: &mut Ui, view: &Frame, scene: &Scene, painter: &mut BoardPainter) -> bool {
    let is_still = scene.banner.as_ref().is_some_and(|banner| banner.kind != BannerKind::Passing);
    let mut layout = Layout::new(ui, scene, ui.window);
    if let Some(text) = &view.notice {
        notice(ui, text, scene, is_still, &mut layout);
    }
    let marked = Vec::from_iter(scene.players.iter().map(|&(id, _)| id));
    if ui.canvas.area().overlaps(layout.board.area) {
        painter.draw(ui.canvas, ui.fonts, &scene.board, &marked, view.skin, layout.board);
    }
    #[cfg(test)]
    if !matches!(layout.status, Status::Overlay(_) | Status::Above { figures: None, .. }) {
        (ui.hotspots.field, ui.hotspots.cell) = (layout.board.area, layout.board.cell);
    }
    callout::mark_return(ui, scene, layout.board);

    ui.canvas.fill(layout.strip, ui.palette.muted);
    let prompt = scene.banner.as_ref().filter(|banner| !banner.is_final);
    let is_called_out = !matches!(layout.status, Status::Nowhere)
        && prompt.is_some_and(|prompt| callout::draw(ui, scene, prompt, &layout));
    let is_briefed = status(ui, scene, prompt.filter(|_| !is_called_out), is_still, &layout);
    if let Some(bar) = scene.seek_bar.filter(|_| layout.seek_bar.height > 0.0) {
        seek_bar::draw(ui, bar, layout.seek_bar);
    }
    let ending = scene.banner.as_ref().filter(|banner| banner.is_final);
    if let Some(ending) = ending {
        result::draw(ui, ending, scene, if is_still { &view.buttons } else { &[] }, &layout);
    }
    if ending.is_none() || !is_still {
        controls(ui, view, scene, is_still, &layout);
    }
    is_briefed
}

/// A notice takes room that is to spare. Without any, a board that stands still gives way to it,
/// and one in motion keeps it waiting.
fn notice(ui: &mut Ui, text: &str, scene: &Scene, is_still: bool, layout: &mut Layout) {
    let (spare, share) = match &mut layout.status {
        Status::Panel(panel) => (panel, if is_still { 0.15 } else { 0.3 }),
        _ => (&mut layout.spare, 1.0),
    };
    let height = banner::notice_height(ui, text, spare.width);
    if height <= spare.height * share && scene.banner.as_ref().is_none_or(|it| !it.is_final) {
        let card = spare.cut_bottom(height);
        spare.cut_bottom(ui.px(6.0));
        layout.stage.height = layout.stage.height.min(card.y - layout.stage.y);
        banner::notice(ui, text, card);
    } else if is_still {
        let mut window = ui.window;
        let card = window.cut_top(banner::notice_height(ui, text, window.width));
        banner::notice(ui, text, card);
        *layout = Layout::new(ui, scene, window);
    }
}

/// The heading, the figures, the `prompt` and the briefing. Tells whether the last had room.
fn status(
    ui: &mut Ui,
    scene: &Scene,
    prompt: Option<&Banner>,
    is_still: bool,
    layout: &Layout,
) -> bool {
    match layout.status {
        Status::Panel(mut area) => {
            prompt.into_iter().for_each(|prompt| banner::beside(ui, prompt, &mut area));
            return panel(ui, scene, area);
        }
        Status::Above { title, figures } => {
            above(ui, scene, prompt.is_none().then_some(title), figures, layout.board);
            prompt.into_iter().for_each(|prompt| banner::line(ui, prompt, title));
        }
        Status::Overlay(window) if ui.skin.status_place() == StatusPlace::Top => {
            captioned(ui, scene, prompt, window)
        }
        // An export has no title bar to hold the score.
        Status::Overlay(_) if !is_still && prompt.is_none() && !ui.is_export => {}
        Status::Overlay(window) => on_the_wall(ui, scene, prompt, window, layout.board),
        Status::Nowhere => {
            let top = { layout.stage }.cut_top(ui.px(LINE));
            prompt.into_iter().for_each(|prompt| banner::line(ui, prompt, top));
        }
    }
    briefing::draw(ui, &scene.briefing, &mut { layout.spare }, true)
}

fn controls(ui: &mut Ui, view: &Frame, scene: &Scene, is_still: bool, layout: &Layout) {
    let (area, is_overlay) = (layout.buttons, matches!(layout.status, Status::Overlay(_)));
    if is_overlay && view.skin.status_place() != StatusPlace::Top && !is_still {
        // With no button in sight, a click anywhere pauses and brings them back.
        let pause = view.buttons.first().map(|pause| (layout.board.area, pause.target));
        ui.hotspots.targets.extend(pause);
    } else if ui.is_for_touch {
        let most_rows = if area.height > area.width { button_grid::MOST } else { 2 };
        button_grid::draw(ui, &view.buttons, area, most_rows);
    } else if layout.strip.width > 0.0 {
        buttons::upright(ui, &view.buttons, layout.strip);
    } else if area.height > 0.0 {
        let rows = buttons::rows(ui, area.width, scene.seek_bar.is_some());
        buttons::controls(ui, &view.buttons, area, if is_overlay { 1 } else { rows });
    }
}

/// The figures that are about no snake.
fn plain_stats(scene: &Scene) -> Vec<Stat> {
    scene.stats.iter().filter(|stat| stat.snake.is_none()).cloned().collect()
}

/// Tells whether the briefing had room. The snakes' table comes before it, and other figures after.
fn panel(ui: &mut Ui, scene: &Scene, mut area: Area) -> bool {
    let (margin, has_table) = (ui.px(8.0), !standings::rows(scene).is_empty());
    let width = area.width - 2.0 * margin;
    let height = ui.block_height(&scene.heading, 17.0, width).min(area.height * 0.18);
    let heading = area.cut_top(height).inset(margin, 0.0);
    ui.block(&scene.heading, heading, Style(17.0, ui.palette.accent, Align::Left));
    area.cut_top(margin);

    let mut rest = area.inset(margin, 0.0);
    let least = rest.cut_top(standings::height(ui, scene, width, standings::LEAST_ROW)).height;
    let is_briefed = briefing::draw(ui, &scene.briefing, &mut rest, false);
    let height = |line: &String| ui.paragraph_height(line, REMINDER, width);
    let for_reminders = scene.reminders.iter().map(height).sum();
    if for_reminders + ui.px(60.0) <= rest.height {
        let mut room = rest.cut_bottom(for_reminders);
        for line in &scene.reminders {
            ui.paragraph(line, &mut room, Style(REMINDER, ui.palette.text, Align::Left));
        }
    }
    area.height = rest.bottom() - area.y;

    let others = plain_stats(scene);
    if has_table {
        let spare = area.height - others.len() as f32 * ui.px(24.0);
        let table =
            area.cut_top(spare.clamp(least, standings::height(ui, scene, width, 30.0).max(least)));
        standings::draw(ui, scene, table.inset(margin, 0.0));
    }
    stats::column(ui, &others, !has_table, &mut area);
    is_briefed
}

fn above(ui: &mut Ui, scene: &Scene, title: Option<Area>, figures: Option<Area>, board: Viewport) {
    let palette = ui.palette;
    let color =
        if ui.skin.status_place() == StatusPlace::Top { palette.text } else { palette.accent };
    if let Some(title) = title {
        ui.block(&scene.heading, title, Style(17.0, color, Align::Centre));
    }
    if let Some(mut area) = figures {
        let colors = [palette.muted, palette.text];
        if layout::has_table(scene) {
            stats::lines(ui, &plain_stats(scene), area.cut_bottom(ui.px(LINE)), 14.0, colors);
            standings::draw(ui, scene, area);
        } else {
            stats::lines(
                ui,
                &scene.stats,
                area,
                if scene.stats.len() > 4 { 15.0 } else { 18.0 },
                colors,
            );
        }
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
fn captioned(ui: &mut Ui, scene: &Scene, prompt: Option<&Banner>, window: Area) {
    let text = ui.palette.text;
    let mut top = window.inset(ui.px(10.0), ui.px(4.0));
    let mut corner = top;
    ui.write(&scene.heading, top.cut_top(ui.px(52.0)), Style(32.0, text, Align::Centre));
    if let Some(prompt) = prompt {
        // No plate, which would hide the cells under it.
        let line = top.cut_top(ui.px(LINE + 12.0)).inset(top.width * 0.18, 0.0);
        ui.block(&banner::joined(prompt), line, Style(19.0, text, Align::Centre));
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
}

/// The figures on the top row of the wall, where a prompt takes the place of all but the score.
fn on_the_wall(ui: &mut Ui, scene: &Scene, prompt: Option<&Banner>, window: Area, board: Viewport) {
    let top = { window }.cut_top(board.cell);
    ui.canvas.veil(top, BLACK, 0.4);
    let mut room = top.inset(board.cell, 0.0);
    let colors = [ui.palette.text, ui.palette.accent];
    match (prompt, scene.stats.first()) {
        (Some(prompt), Some(score)) => {
            stats::draw(ui, score, room.cut_left(stats::width(ui, score, 16.0)), 16.0, colors);
            banner::line(ui, prompt, room.inset(ui.px(8.0), ui.px(2.0)));
        }
        _ => {
            stats::lines(ui, &scene.stats, room, 16.0, colors);
        }
    }
}
