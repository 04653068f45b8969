//! The rows of a page: a stack of buttons, a list of choices, or a table.

use std::ops::Range;

use snake_core::Rgb;
use snake_core::app::{Row, Target};

use super::stars;
use super::table::{ARROW, PICTURE, Table};
use super::ui::{Align, Style, Ui};
use crate::board;
use crate::paint::{Area, Tint};
use crate::pointer::Hit;

/// The least and the most height of a row, with the gap below it.
const HEIGHTS: (f32, f32) = (29.0, 46.0);
const HEIGHTS_FOR_TOUCH: (f32, f32) = (42.0, 54.0);

/// Which rows are in sight on a page that scrolls.
#[derive(Default)]
pub(super) struct Scroll {
    first_row: usize,
    /// The selected row, the number of rows and their room, in the last picture.
    followed: Option<[usize; 3]>,
}

impl Scroll {
    pub(super) fn scroll(&mut self, rows: isize) {
        self.first_row = self.first_row.saturating_add_signed(rows);
    }

    /// The rows of these `heights` that are in sight within `room`. A newly selected one comes into
    /// sight. A finger may then drag it out again.
    fn in_sight(&mut self, selected: usize, heights: &[f32], room: f32) -> Range<usize> {
        let fitting = |rows: &mut dyn Iterator<Item = &f32>| {
            let mut left = room;
            let fits = |height: &&f32| {
                left -= **height;
                left >= 0.0
            };
            rows.take_while(fits).count().max(1)
        };
        let earliest = |last: usize| last + 1 - fitting(&mut heights[..=last].iter().rev());
        let state = [selected, heights.len(), room as usize];
        if self.followed.replace(state) != Some(state) {
            self.first_row = self.first_row.min(selected).max(earliest(selected));
        }
        self.first_row = self.first_row.min(earliest(heights.len() - 1));
        self.first_row..self.first_row + fitting(&mut heights[self.first_row..].iter())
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
    let table = Table::new(ui, rows, room.width);
    let needed = Vec::from_iter(rows.iter().map(|row| table.height(ui, row)));
    let heights = |pitch: f32| {
        let margin = (pitch - ui.px(21.0)).clamp(0.0, ui.px(18.0));
        needed.iter().map(move |needed| pitch.max(needed + margin))
    };
    let mut pitches = (least as u16..=most as u16).rev().map(f32::from);
    let pitch = pitches.find(|&pitch| heights(pitch).sum::<f32>() <= room.height).unwrap_or(least);
    let heights = Vec::from_iter(heights(pitch));
    ui.hotspots.row_height = Some(heights.iter().sum::<f32>() / heights.len() as f32);
    let mut list = room.centred(table.width(), room.height);
    let is_prose = table.indent > 0.0
        || table.width() > ui.px(400.0)
        || needed.iter().any(|&it| it > ui.px(30.0));

    // The headings of a table stay while its rows scroll.
    let fixed = usize::from(rows[0].is_heading && rows[0].cells.len() > 1 && rows.len() > 1);
    if fixed > 0 {
        draw_row(ui, &rows[0], &table, is_prose, list.cut_top(heights[0]));
    }
    let (rows, heights) = (&rows[fixed..], &heights[fixed..]);
    let selected = rows.iter().position(|row| row.selected).unwrap_or_default();
    let in_sight = scroll.in_sight(selected, heights, list.height);
    let scrolls = in_sight.len() < rows.len();
    if scrolls {
        let track = Area::new(list.right() + ui.px(4.0), list.y, ui.px(5.0), list.height);
        let share = track.height / rows.len() as f32;
        let y = track.y + in_sight.start as f32 * share;
        ui.plate(track, ui.surface(0.2));
        ui.plate(Area { y, height: in_sight.len() as f32 * share, ..track }, ui.palette.muted);
    }
    for index in in_sight {
        draw_row(ui, &rows[index], &table, is_prose, list.cut_top(heights[index]));
    }
    if scrolls { room.height } else { list.y - room.y }
}

/// A single column is centred, unless it `is_prose`.
fn draw_row(ui: &mut Ui, row: &Row, table: &Table, is_prose: bool, slot: Area) {
    let palette = ui.palette;
    let area = slot.inset(0.0, (slot.height / 14.0).round().min(ui.px(3.0)));
    let (plate, ink) = match (row.selected, row.target) {
        (true, _) => (palette.accent, palette.accent.ink()),
        (_, Some(_)) => (ui.surface(0.16), palette.text),
        _ if row.is_heading => (palette.background, palette.muted),
        // It keeps the shape of a button, so that nobody takes it for a heading.
        (_, None) => (ui.surface(0.08), ui.surface(0.7)),
    };
    if !row.is_heading {
        ui.plate(area, plate);
    }
    ui.hotspots.targets.extend(row.target.map(|target| (slot, target)));
    let size = if row.is_heading { 14.0 } else { table.size };
    for (column, mut cell) in table.cells(ui, row, area).into_iter().enumerate() {
        let align = match (table.widths.len(), column) {
            (1, _) if !is_prose => Align::Centre,
            (2, 1) => Align::Centre,
            _ => Align::Left,
        };
        if let (Some([back, on]), 1) = (row.arrows, column) {
            let side = ui.px(ARROW).min(cell.width / 5.0);
            arrow(ui, back, cell.cut_left(side), 180.0, [plate, ink]);
            arrow(ui, on, cell.cut_right(side), 0.0, [plate, ink]);
        } else {
            cell = cell.inset(table.padding, 0.0);
        }
        if column == 0 {
            let place = cell.cut_left(table.indent).cut_left(ui.px(PICTURE - 8.0));
            row.look.into_iter().for_each(|look| board::item(ui.canvas, ui.fonts, look, place));
        }
        match (row.cells.get(column), row.stars) {
            (Some(text), _) => ui.block(text, cell, Style(size, ink, align)),
            (None, Some(earned)) => {
                stars::draw(ui, earned, cell.centred(cell.width, ui.px(24.0)), [plate, ink])
            }
            (None, None) => {}
        }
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
