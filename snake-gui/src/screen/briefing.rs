//! What to know before the first move, with a picture of each item.

use snake_core::app::Note;

use super::ui::{Align, Style, Ui};
use crate::board;
use crate::paint::Area;

const SIZES: [f32; 4] = [15.0, 14.0, 13.0, 12.0];
/// The side of a picture, in ems.
const PICTURE: f32 = 1.55;
const GAP: f32 = 5.0;

/// Draws the notes at the bottom of `room` or at its top, and cuts that off. Tells whether they fit.
pub(super) fn draw(ui: &mut Ui, notes: &[Note], room: &mut Area, is_at_top: bool) -> bool {
    let total = |size| notes.iter().map(|note| height(ui, note, size, room.width)).sum::<f32>();
    let Some(size) = SIZES.into_iter().find(|&size| total(size) <= room.height) else {
        return false;
    };
    let needed = total(size);
    let mut list = if is_at_top { room.cut_top(needed) } else { room.cut_bottom(needed) };
    for note in notes {
        let mut line = list.cut_top(height(ui, note, size, list.width));
        line.cut_bottom(ui.px(GAP));
        let mut margin = line.cut_left(indent(ui, note, size));
        if let Some(look) = note.look {
            let picture = margin.cut_left(ui.px(size * PICTURE));
            board::item(ui.canvas, ui.fonts, look, picture);
        }
        ui.block(&note.text, line, Style(size, ui.palette.text, Align::Left));
    }
    true
}

fn indent(ui: &Ui, note: &Note, size: f32) -> f32 {
    note.look.map_or(0.0, |_| ui.px(size * PICTURE + GAP + 2.0))
}

fn height(ui: &Ui, note: &Note, size: f32, width: f32) -> f32 {
    let text = ui.block_height(&note.text, size, width - indent(ui, note, size));
    text.max(note.look.map_or(0.0, |_| ui.px(size * PICTURE))) + ui.px(GAP)
}
