//! The rows of a page: a stack of buttons, a list of choices, or a table.

use snake_core::Rgb;
use snake_core::app::{Row, Target};

use super::ui::{Align, Style, Ui};
use crate::paint::{Area, Tint};
use crate::pointer::Hit;

const TEXT: f32 = 17.0;
const PADDING: f32 = 16.0;
/// The least and the most height of a row, with the gap below it.
const HEIGHTS: (f32, f32) = (29.0, 46.0);
const HEIGHTS_FOR_TOUCH: (f32, f32) = (42.0, 54.0);

/// Which rows are in sight on a page that scrolls.
#[derive(Default)]
pub(super) struct Scroll {
    first_row: usize,
    /// The selected row and the number of rows, in all and in sight, in the last picture.
    followed: Option<[usize; 3]>,
}

impl Scroll {
    pub(super) fn scroll(&mut self, rows: isize) {
        self.first_row = self.first_row.saturating_add_signed(rows);
    }

    /// A newly selected row comes into sight. A finger may then drag it out again.
    fn first_row(&mut self, selected: usize, count: usize, in_sight: usize) -> usize {
        if self.followed.replace([selected, count, in_sight]) != Some([selected, count, in_sight]) {
            let earliest = (selected + 1).saturating_sub(in_sight);
            self.first_row = self.first_row.min(selected).max(earliest);
        }
        self.first_row = self.first_row.min(count - in_sight);
        self.first_row
    }
}

/// The height in which all of `rows` are in sight.
pub(super) fn least_height(ui: &Ui, rows: &[Row]) -> f32 {
    rows.len() as f32 * heights(ui).0
}

fn heights(ui: &Ui) -> (f32, f32) {
    let (least, most) = if ui.is_for_touch { HEIGHTS_FOR_TOUCH } else { HEIGHTS };
    (ui.px(least), ui.px(most))
}

/// Draws as many rows as fit in `room`, the selected one among them, and returns their height.
pub(super) fn draw(ui: &mut Ui, rows: &[Row], room: Area, scroll: &mut Scroll) -> f32 {
    if rows.is_empty() {
        return 0.0;
    }
    let (least, most) = heights(ui);
    let pitch = (room.height / rows.len() as f32).clamp(least, most).floor();
    ui.hotspots.row_height = Some(pitch);
    let columns = columns(ui, rows, room.width);
    let mut list = room.centred(columns.iter().sum(), room.height);

    // The headings of a table stay while its rows scroll.
    let (headings, rows) =
        rows.split_at(usize::from(rows[0].target.is_none() && columns.len() > 2));
    for row in headings {
        draw_row(ui, row, &columns, list.cut_top(pitch));
    }
    let in_sight = ((list.height / pitch) as usize).max(1).min(rows.len());
    let selected = rows.iter().position(|row| row.selected).unwrap_or_default();
    let first_row = scroll.first_row(selected, rows.len(), in_sight);
    if in_sight < rows.len() {
        let track =
            Area::new(list.right() + ui.px(4.0), list.y, ui.px(5.0), in_sight as f32 * pitch);
        let share = track.height / rows.len() as f32;
        let y = track.y + first_row as f32 * share;
        ui.plate(track, ui.surface(0.2));
        ui.plate(Area { y, height: in_sight as f32 * share, ..track }, ui.palette.muted);
    }
    for row in &rows[first_row..][..in_sight] {
        draw_row(ui, row, &columns, list.cut_top(pitch));
    }
    list.y - room.y
}

/// The width of each column. They do not follow the text unless it needs more, so that the arrows
/// of a choice stay under the mouse.
fn columns(ui: &Ui, rows: &[Row], room: f32) -> Vec<f32> {
    let count = rows.iter().map(|row| row.cells.len()).max().unwrap_or_default().max(1);
    let natural = |column: usize| {
        let cells = rows.iter().filter_map(|row| row.cells.get(column));
        cells.map(|cell| ui.width(cell, TEXT)).fold(0.0, f32::max) + 2.0 * ui.px(PADDING)
    };
    let mut widths: Vec<f32> = (0..count).map(natural).collect();
    let least: &[f32] = match count {
        1 => &[320.0],
        2 => &[210.0, 300.0],
        _ => &[0.0, 110.0, 190.0],
    };
    let squeeze = (room / ui.px(least.iter().sum())).min(1.0);
    for (width, &least) in widths.iter_mut().zip(least) {
        *width = width.max((ui.px(least) * squeeze).floor());
    }
    // Labels that need more take it from what their values do not need.
    if let [label, value] = &mut widths[..] {
        *value = value.min((room - *label).max(natural(1)));
    }
    // Where they do not fit, the widest give way first.
    let mut limit = widths.iter().copied().fold(0.0, f32::max).min(room);
    while limit > 1.0 && widths.iter().map(|width| width.min(limit)).sum::<f32>() > room {
        limit -= 1.0;
    }
    widths.into_iter().map(|width| width.min(limit)).collect()
}

fn draw_row(ui: &mut Ui, row: &Row, columns: &[f32], slot: Area) {
    let palette = ui.palette;
    let mut area = slot.inset(0.0, (slot.height / 14.0).round());
    let (plate, ink) = match (row.selected, row.target) {
        (true, _) => (palette.accent, palette.accent.ink()),
        (_, Some(_)) => (ui.surface(0.16), palette.text),
        (_, None) => (palette.background, palette.muted),
    };
    if row.selected || row.target.is_some() {
        ui.plate(area, plate);
    }
    ui.hotspots.targets.extend(row.target.map(|target| (slot, target)));
    let size = if row.target.is_some() { TEXT } else { 14.0 };
    for (column, (text, &width)) in row.cells.iter().zip(columns).enumerate() {
        let mut cell = area.cut_left(if row.cells.len() == 1 { area.width } else { width });
        let align = match (columns.len(), column) {
            (1, _) | (2, 1) => Align::Centre,
            _ => Align::Left,
        };
        if let (Some([back, on]), 1) = (row.arrows, column) {
            let side = ui.px(44.0).min(cell.width / 5.0);
            arrow(ui, back, cell.cut_left(side), 180.0, [plate, ink]);
            arrow(ui, on, cell.cut_right(side), 0.0, [plate, ink]);
        } else {
            cell = cell.inset(ui.px(PADDING).min(slot.width / 28.0), 0.0);
        }
        ui.write(text, cell, Style(size, ink, align));
    }
}

fn arrow(ui: &mut Ui, target: Target, area: Area, degrees: f32, [plate, ink]: [Rgb; 2]) {
    if ui.hovered == Some(Hit::Target(target)) {
        ui.plate(area.inset(ui.px(3.0), ui.px(3.0)), plate.mix(ink, 0.25));
    }
    ui.hotspots.targets.push((area, target));
    let mut pen = ui.canvas.pen(area.centre(), ui.scale);
    pen.at((0.0, 0.0), degrees, 1.0).line(&[(-3.0, -6.0), (3.0, 0.0), (-3.0, 6.0)], 2.5, ink);
}
