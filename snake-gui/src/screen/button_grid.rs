//! Buttons for fingers: large, and all of one size.

use snake_core::app::Button;

use super::buttons;
use super::ui::Ui;
use crate::paint::Area;

/// The height of a button, with the gaps around it.
pub(super) const ROW: f32 = 54.0;
const GAP: f32 = 3.0;
/// The buttons of a game in motion.
const FIRST_ROW: usize = 3;
/// The most buttons of any screen, which a column leaves room for.
pub(super) const MOST: usize = 7;

/// Fills `area` from the bottom, with one or two rows or with a column. It has room for `most_rows`.
pub(super) fn draw(ui: &mut Ui, buttons: &[Button], area: Area, most_rows: usize) {
    let mut area = area.inset(ui.px(GAP), 0.0);
    area.cut_bottom(ui.px(GAP));
    let is_column = area.height > area.width;
    // The first row is the same however many follow, so that its buttons stay where they are.
    let (first, rest) =
        buttons.split_at(if most_rows > 1 { buttons.len().min(FIRST_ROW) } else { buttons.len() });
    let rows: Vec<&[Button]> =
        if is_column { buttons.chunks(1).collect() } else { vec![first, rest] };
    let height = (area.height / most_rows as f32).min(ui.px(ROW)).floor();
    // The first button starts, pauses and resumes, so it stays in the corner under the thumb.
    for row in rows {
        let mut line = area.cut_bottom(height);
        let width = (line.width / row.len() as f32).floor();
        for button in row {
            buttons::plain(ui, button, line.cut_left(width), ui.px(GAP));
        }
    }
}
