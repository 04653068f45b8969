//! Messages beside a board, and notices about files.

use snake_core::app::Banner;

use super::ui::{Align, Style, Ui};
use crate::paint::{Area, Tint};

const TEXT: f32 = 15.0;
const LEAST_TEXT: f32 = 11.0;
const SENTENCE_GAP: f32 = 4.0;
const NOTICE_TEXT: f32 = 13.0;
const NOTICE_PADDING: f32 = 8.0;

pub(super) fn text_height(ui: &Ui, text: &[String], size: f32, width: f32) -> f32 {
    text.iter().map(|text| ui.paragraph_height(text, size, width) + ui.px(SENTENCE_GAP)).sum()
}

pub(super) fn sentences(ui: &mut Ui, text: &[String], size: f32, room: &mut Area) {
    for text in text {
        ui.paragraph(text, room, Style(size, ui.palette.text, Align::Centre));
        room.cut_top(ui.px(SENTENCE_GAP));
    }
}

/// The largest size from `size` down at which `text` fits into `room`, or else the least.
pub(super) fn fitting_size(ui: &Ui, text: &[String], size: f32, room: Area) -> f32 {
    let mut sizes = (LEAST_TEXT as u8..=size as u8).rev().map(f32::from);
    sizes.find(|&size| text_height(ui, text, size, room.width) <= room.height).unwrap_or(LEAST_TEXT)
}

/// A card cut off the bottom of a side panel.
pub(super) fn beside(ui: &mut Ui, banner: &Banner, panel: &mut Area) {
    let (padding, heading) = (ui.px(8.0), ui.px(30.0));
    let most = Area { height: panel.height * 0.12, ..panel.inset(padding, 0.0) };
    let size = fitting_size(ui, &banner.text, TEXT, most);
    let card =
        panel.cut_bottom(heading + text_height(ui, &banner.text, size, most.width) + 2.0 * padding);
    ui.card(card, ui.palette.accent);
    let mut room = card.inset(padding, padding);
    ui.block(&banner.heading, room.cut_top(heading), Style(22.0, ui.palette.accent, Align::Centre));
    sentences(ui, &banner.text, size, &mut room);
    panel.cut_bottom(ui.px(8.0));
}

/// A banner as one text.
pub(super) fn joined(banner: &Banner) -> String {
    [std::slice::from_ref(&banner.heading), &banner.text].concat().join("  ·  ")
}

/// A banner on a plate of one line.
pub(super) fn line(ui: &mut Ui, banner: &Banner, area: Area) {
    let text = joined(banner);
    let width = (ui.width(&text, TEXT) + ui.px(28.0)).min(area.width);
    let pill = area.centred(width, ui.px(28.0).min(area.height));
    ui.plate(pill, ui.palette.accent);
    ui.block(
        &text,
        pill.inset(ui.px(6.0), 0.0),
        Style(TEXT, ui.palette.accent.ink(), Align::Centre),
    );
}

/// The height that [`notice`] needs at this width.
pub(super) fn notice_height(ui: &Ui, text: &str, width: f32) -> f32 {
    let padding = ui.px(NOTICE_PADDING);
    ui.paragraph_height(text, NOTICE_TEXT, width - 2.0 * padding) + 2.0 * padding
}

/// A word about a file, on a plate that fills `card`.
pub(super) fn notice(ui: &mut Ui, text: &str, card: Area) {
    let padding = ui.px(NOTICE_PADDING);
    ui.plate(card, ui.palette.text);
    let style = Style(NOTICE_TEXT, ui.palette.text.ink(), Align::Centre);
    ui.paragraph(text, &mut card.inset(padding, padding), style);
}
