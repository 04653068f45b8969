//! How wide the columns of a page's rows are, and where each cell of a row lies.

use snake_core::app::Row;

use super::ui::Ui;
use crate::paint::Area;

const TEXT: f32 = 17.0;
/// The size in a table that is too wide for [`TEXT`].
const SMALL_TEXT: f32 = 15.0;
const PADDING: f32 = 16.0;
const LEAST_PADDING: f32 = 7.0;
/// The room for an item's picture, and for an arrow of a choice.
pub(super) const PICTURE: f32 = 34.0;
pub(super) const ARROW: f32 = 44.0;

pub(super) struct Table {
    pub(super) widths: Vec<f32>,
    pub(super) size: f32,
    pub(super) padding: f32,
    /// The room before each label, if any row has a picture.
    pub(super) indent: f32,
    /// Whether the label takes the whole width, above the other cells.
    pub(super) is_stacked: bool,
}

impl Table {
    /// Each column takes the room that it needs. Where they do not fit, the widest wrap.
    pub(super) fn new(ui: &Ui, rows: &[Row], room: f32) -> Self {
        let has_pictures = rows.iter().any(|row| row.look.is_some());
        let indent = if has_pictures { ui.px(PICTURE) } else { 0.0 };
        let natural = |size, padding| {
            let widths = natural_widths(ui, rows, size, padding, indent);
            Self { widths, size, padding, indent, is_stacked: false }
        };
        let mut table = natural(TEXT, ui.px(PADDING));
        if rows.iter().any(|row| row.arrows.is_some()) {
            // These do not follow the values, so that the arrows stay under the mouse.
            let width = room.min(ui.px(510.0));
            table.padding = table.padding.min(width / 28.0).round();
            let label =
                natural(TEXT, table.padding).widths[0].clamp(width * 0.36, width * 0.46).round();
            return Self { widths: vec![label, width - label], ..table };
        }
        if table.width() > room {
            table = natural(SMALL_TEXT, ui.px(LEAST_PADDING));
        }
        let count = table.widths.len();
        let missing = ui.px(if count == 1 { 320.0 } else { 480.0 }).min(room) - table.width();
        table
            .widths
            .iter_mut()
            .for_each(|width| *width += (missing / count as f32).floor().max(0.0));
        let wanted = table.widths[0];
        shrink(&mut table.widths, room);
        if count > 2 && table.widths[0] < wanted.min(room * 0.45) {
            table = Self { is_stacked: true, ..natural(SMALL_TEXT, ui.px(LEAST_PADDING)) };
            table.widths[0] = 0.0;
            shrink(&mut table.widths, room);
            let share = (room - table.width()) / (count - 1) as f32;
            table.widths[1..].iter_mut().for_each(|width| *width += share);
        }
        table
    }

    pub(super) fn width(&self) -> f32 {
        self.widths.iter().sum()
    }

    /// The height that `row` needs for its text. A choice never grows, since its value changes.
    pub(super) fn height(&self, ui: &Ui, row: &Row) -> f32 {
        let heights = (0..row.cells.len()).map(|column| self.cell_height(ui, row, column));
        match (self.is_stacked, row.arrows) {
            (_, Some(_)) => 0.0,
            (true, _) => self.cell_height(ui, row, 0) + heights.skip(1).fold(0.0, f32::max),
            (false, _) => heights.fold(0.0, f32::max),
        }
    }

    /// The area of each column in a row that covers `area`.
    pub(super) fn cells(&self, ui: &Ui, row: &Row, mut area: Area) -> Vec<Area> {
        let label = match self.is_stacked {
            true => {
                area = area.centred(area.width, self.height(ui, row).min(area.height));
                area.cut_top(self.cell_height(ui, row, 0))
            }
            false => area.cut_left(self.column_width(row, 0)),
        };
        let values = self.widths[1..].iter().map(|&width| area.cut_left(width));
        [label].into_iter().chain(values).collect()
    }

    fn column_width(&self, row: &Row, column: usize) -> f32 {
        let is_alone = row.cells.len() == 1 && row.stars.is_none();
        if column == 0 && (is_alone || self.is_stacked) {
            self.width()
        } else {
            self.widths[column]
        }
    }

    fn cell_height(&self, ui: &Ui, row: &Row, column: usize) -> f32 {
        let margins = 2.0 * self.padding + if column == 0 { self.indent } else { 0.0 };
        ui.block_height(&row.cells[column], self.size, self.column_width(row, column) - margins)
    }
}

fn natural_widths(ui: &Ui, rows: &[Row], size: f32, padding: f32, indent: f32) -> Vec<f32> {
    let count = rows.iter().map(|row| row.cells.len() + usize::from(row.stars.is_some())).max();
    let natural = |column: usize| {
        let cells = rows.iter().filter_map(|row| row.cells.get(column));
        let widest = cells.map(|cell| ui.width(cell, size)).fold(0.0, f32::max);
        widest + 2.0 * padding + if column == 0 { indent } else { 0.0 }
    };
    (0..count.unwrap_or(0).max(1)).map(natural).collect()
}

/// Makes `widths` fit into `room`. The widest give way first.
fn shrink(widths: &mut [f32], room: f32) {
    let mut limit = widths.iter().copied().fold(0.0, f32::max).min(room);
    while limit > 1.0 && widths.iter().map(|width| width.min(limit)).sum::<f32>() > room {
        limit -= 1.0;
    }
    widths.iter_mut().for_each(|width| *width = width.min(limit));
}
