//! Menus, tables and pages of text.

use snake_core::app::{Frame, Page, Shapes};

use super::ui::{Align, Style, Ui};
use super::{banner, button_grid, buttons, preview, qr_code, rows};
use crate::board::{self, BoardPainter};
use crate::paint::{Area, Tint};

const WIDEST: f32 = 680.0;
/// The same for a table of more than two columns.
const WIDEST_TABLE: f32 = 1000.0;
/// The most and the least width of rows and a preview together.
const WITH_PREVIEW: (f32, f32) = (860.0, 520.0);
/// The preview's share of that.
const PREVIEW_SHARE: f32 = 0.4;
const TEXT: f32 = 16.0;
const LOGO: f32 = 152.0;
const MASCOT: f32 = 58.0;

/// What one picture of a page leaves for the next, so that it holds still.
#[derive(Default)]
pub(super) struct Memory {
    pub(super) list: rows::Scroll,
    /// The heading of the last page that had a preview.
    previewed: Option<String>,
}

impl Memory {
    /// A preview comes and goes with the choices, and its room stays so that the rows hold still.
    fn keeps_room_for_preview(&mut self, page: &Page, view: &Frame) -> bool {
        if view.preview.is_some() {
            self.previewed = Some(page.heading.clone());
        }
        page.rows.iter().any(|row| row.arrows.is_some())
            || self.previewed.as_ref() == Some(&page.heading) && !page.rows.is_empty()
    }
}

pub(super) fn draw(
    ui: &mut Ui,
    page: &Page,
    view: &Frame,
    memory: &mut Memory,
    painter: &mut BoardPainter,
) {
    let palette = ui.palette;
    let mut window = ui.window;
    if page.is_front {
        chessboard(ui);
    }
    // A low window keeps its rows, and does without the rest.
    let is_roomy = window.height >= ui.px(300.0);
    if ui.is_for_touch && !view.buttons.is_empty() {
        let bar = window.cut_bottom(ui.px(button_grid::ROW + 4.0));
        button_grid::draw(
            ui,
            &view.buttons,
            bar.centred(bar.width.min(ui.px(420.0)), bar.height),
            1,
        );
    } else if !ui.is_for_touch && (is_roomy || page.rows.is_empty()) {
        buttons::bar(ui, &view.buttons, window.cut_bottom(ui.px(buttons::BAR)));
    }
    page.qr_code.iter().for_each(|code| qr_code::draw(ui, code, &mut window));
    let spare = window.width - ui.px(32.0);
    let has_pane =
        memory.keeps_room_for_preview(page, view) && is_roomy && spare >= ui.px(WITH_PREVIEW.1);
    let width = if has_pane {
        spare.min(ui.px(WITH_PREVIEW.0))
    } else {
        let is_table = page.rows.iter().any(|row| row.cells.len() > 2);
        (window.width - ui.px(24.0)).min(ui.px(if is_table { WIDEST_TABLE } else { WIDEST }))
    };
    let mut room = window.centred(width, window.height);
    if let Some(notice) = &view.notice {
        let card = room.cut_bottom(banner::notice_height(ui, notice, width));
        banner::notice(ui, notice, card);
    }

    let is_bare = page.rows.is_empty();
    ui.hotspots.elsewhere = view.buttons.first().filter(|_| is_bare).map(|button| button.target);
    // A finger needs high rows, so the heading gives way to them.
    let is_tight = |height| {
        ui.is_for_touch && room.height < ui.px(height + 50.0) + rows::least_height(ui, &page.rows)
    };
    let has_logo = page.is_front && window.height >= ui.px(460.0) && !is_tight(LOGO);
    let for_heading = if !is_roomy {
        36.0
    } else if is_tight(80.0) {
        48.0
    } else {
        80.0
    };
    let for_text = Area { height: room.height * if is_bare { 0.5 } else { 0.2 }, ..room };
    let size = banner::fitting_size(ui, &page.text, TEXT, for_text);
    if is_bare && is_roomy {
        let text = page.text.iter().map(|text| ui.paragraph_height(text, size, width));
        let around =
            ui.px(if page.hint.is_some() { 130.0 } else { 80.0 } + 10.0 * page.text.len() as f32);
        let mut above = room.cut_top(((room.height - text.sum::<f32>() - around) / 2.0).max(0.0));
        // The text-mode originals clear their screens.
        if above.height >= ui.px(MASCOT) && ui.skin.shapes() != Shapes::Characters {
            mascot(ui, above.cut_bottom(ui.px(MASCOT)));
        }
    }
    if has_logo {
        logo(ui, &page.heading, room.cut_top(ui.px(LOGO)));
    } else if is_roomy || is_bare {
        let heading = room.cut_top(ui.px(for_heading));
        ui.block(&page.heading, heading, Style(32.0, palette.accent, Align::Centre));
    }
    let text = &page.text;
    for text in text.iter().filter(|_| is_roomy || is_bare) {
        ui.paragraph(text, &mut room, Style(size, palette.text, Align::Centre));
        room.cut_top(ui.px(if is_bare { 10.0 } else { 2.0 }));
    }
    room.cut_top(ui.px(if text.is_empty() { 0.0 } else { 12.0 }));

    // The rows stay where they are whether or not the selected one has a hint.
    let has_hints =
        is_roomy && page.rows.iter().all(|row| row.look.is_none() || row.cells.len() > 1);
    let for_hint =
        if has_hints { ui.px(if width < ui.px(480.0) { 62.0 } else { 48.0 }) } else { 0.0 };
    let mut for_rows = Area::new(room.x, room.y, room.width, room.height - for_hint);
    let mut taken = 0.0_f32;
    if has_pane {
        let pane = for_rows.cut_right((width * PREVIEW_SHARE).round()).inset(0.0, ui.px(3.0));
        for_rows.cut_right(ui.px(16.0));
        taken = for_rows.height.min(pane.width + ui.px(preview::CAPTION));
        if let Some(preview) = view.preview.as_ref().filter(|_| pane.height >= ui.px(100.0)) {
            preview::draw(ui, preview, pane, painter);
        }
    }
    taken = taken.max(rows::draw(ui, &page.rows, for_rows, &mut memory.list));
    room.cut_top(taken + ui.px(6.0));
    if let Some(hint) = page.hint.as_ref().filter(|_| room.height >= ui.px(15.0)) {
        let area = room.cut_top(ui.block_height(hint, 15.0, width) + ui.px(6.0));
        ui.block(hint, area, Style(15.0, palette.muted, Align::Centre));
    }
}

fn logo(ui: &mut Ui, name: &str, mut area: Area) {
    area.cut_top(ui.px(14.0));
    ui.write(name, area.cut_top(ui.px(78.0)), Style(64.0, ui.palette.text, Align::Centre));
    mascot(ui, area.cut_top(ui.px(MASCOT)));
}

fn mascot(ui: &mut Ui, area: Area) {
    let unit = ui.px(33.0).min(area.width / 11.5);
    board::mascot(&mut ui.canvas.pen(area.centre(), unit), ui.palette);
}

/// A faint field behind the front page.
fn chessboard(ui: &mut Ui) {
    let (window, side) = (ui.canvas.area(), ui.px(40.0));
    let color = ui.palette.background.mix(ui.palette.muted, 0.04);
    for row in 0..(window.height / side).ceil() as u32 {
        for column in (row % 2..(window.width / side).ceil() as u32).step_by(2) {
            ui.canvas.fill(Area::new(column as f32 * side, row as f32 * side, side, side), color);
        }
    }
}
