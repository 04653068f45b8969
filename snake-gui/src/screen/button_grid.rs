//! Buttons for fingers: large, and all of one size.

use snake_core::app::Button;

use super::buttons;
use super::ui::Ui;
use crate::paint::Area;

/// The height of a button, with the gaps around it.
pub(super) const ROW: f32 = 54.0;
const GAP: f32 = 3.0;
/// So many fit side by side on a phone.
const MOST_IN_A_ROW: usize = 3;

/// Fills the bottom of `area` with as few rows as suit its width, and at most `most_rows`.
pub(super) fn draw(ui: &mut Ui, buttons: &[Button], area: Area, most_rows: usize) {
    let mut area = area.inset(ui.px(GAP), 0.0);
    area.cut_bottom(ui.px(GAP));
    let is_column = area.height > area.width;
    let rows = buttons.len().div_ceil(if is_column { 1 } else { MOST_IN_A_ROW }).min(most_rows);
    let height = (area.height / rows.max(1) as f32).min(ui.px(ROW)).floor();
    // The first button starts, pauses and resumes, so it stays in the corner under the thumb.
    for row in buttons.chunks(buttons.len().div_ceil(rows.max(1)).max(1)) {
        let mut line = area.cut_bottom(height);
        let width = (line.width / row.len() as f32).floor();
        for button in row {
            buttons::plain(ui, button, line.cut_left(width), ui.px(GAP));
        }
    }
}
