//! Messages: beside a board that waits, over one that has ended, and about files.

use snake_core::app::{Banner, Button, Scene};

use super::buttons;
use super::ui::{Align, Style, Ui};
use crate::board::Viewport;
use crate::paint::{Area, Tint};

const TEXT: f32 = 15.0;
const NOTICE_TEXT: f32 = 13.0;
const NOTICE_PADDING: f32 = 8.0;

fn text_height(ui: &Ui, banner: &Banner, size: f32, width: f32) -> f32 {
    banner.text.iter().map(|text| ui.paragraph_height(text, size, width)).sum()
}

fn sentences(ui: &mut Ui, banner: &Banner, size: f32, room: &mut Area) {
    for text in &banner.text {
        ui.paragraph(text, room, Style(size, ui.palette.text, Align::Centre));
    }
}

/// A card cut off the bottom of a side panel.
pub(super) fn beside(ui: &mut Ui, banner: &Banner, panel: &mut Area) {
    let (padding, heading) = (ui.px(12.0), ui.px(32.0));
    let text = text_height(ui, banner, TEXT, panel.width - 2.0 * padding);
    let card = panel.cut_bottom(heading + text + 2.0 * padding);
    ui.card(card, ui.palette.accent);
    let mut room = card.inset(padding, padding);
    ui.write(&banner.heading, room.cut_top(heading), Style(22.0, ui.palette.accent, Align::Centre));
    sentences(ui, banner, TEXT, &mut room);
    panel.cut_bottom(ui.px(8.0));
}

pub(super) fn joined(banner: &Banner) -> String {
    [std::slice::from_ref(&banner.heading), &banner.text].concat().join("  ·  ")
}

/// All of a banner on one line, or its heading alone where that is too long.
pub(super) fn line(ui: &mut Ui, banner: &Banner, area: Area) {
    let whole = joined(banner);
    let text = if ui.width(&whole, 12.0) <= area.width { &whole } else { &banner.heading };
    let width = (ui.width(text, TEXT) + ui.px(28.0)).min(area.width);
    let pill = area.centred(width, ui.px(26.0).min(area.height));
    ui.plate(pill, ui.palette.accent);
    ui.write(
        text,
        pill.inset(ui.px(6.0), 0.0),
        Style(TEXT, ui.palette.accent.ink(), Align::Centre),
    );
}

/// The result of a game and what to do next, on the half of the board away from the crash.
pub(super) fn result(
    ui: &mut Ui,
    banner: &Banner,
    scene: &Scene,
    choices: &[Button],
    board: Viewport,
) {
    let window = ui.canvas.area().inset(ui.px(4.0), ui.px(4.0));
    let padding = ui.px(16.0).min(window.height / 20.0);
    let width = ui.px(430.0).min(window.width);
    let is_roomy = window.height >= ui.px(230.0);
    let (heading_size, size) = if is_roomy { (30.0, 18.0) } else { (17.0, 14.0) };
    let heading = ui.px(heading_size * 1.6);
    let for_choices =
        if choices.is_empty() || window.height < ui.px(160.0) { 0.0 } else { ui.px(56.0) };
    let text = text_height(ui, banner, size, width - 2.0 * padding);
    let height = (heading + text + for_choices + 2.0 * padding).min(window.height);

    let mut card = board.area.centred(width, height);
    let clear = board.cell * 2.0;
    let crash = scene.board.crashes().next().map(|at| board.centre_of(at));
    if let Some(crash) = crash.filter(|&crash| card.inset(-clear, -clear).contains(crash)) {
        card.y = if crash.y > card.centre().y { crash.y - clear - height } else { crash.y + clear };
    }
    card.x = card.x.min(window.right() - width).max(window.x).round();
    card.y = card.y.min(window.bottom() - height).max(window.y).round();

    ui.card(card, ui.palette.accent);
    let mut room = card.inset(padding, padding);
    if for_choices > 0.0 {
        buttons::choices(ui, choices, room.cut_bottom(for_choices - ui.px(12.0)));
    }
    ui.write(
        &banner.heading,
        room.cut_top(heading),
        Style(heading_size, ui.palette.accent, Align::Centre),
    );
    sentences(ui, banner, size, &mut room);
}

/// The height that [`notice`] needs at this width.
pub(super) fn notice_height(ui: &Ui, text: &str, width: f32) -> f32 {
    let padding = ui.px(NOTICE_PADDING);
    ui.paragraph_height(text, NOTICE_TEXT, width - 2.0 * padding) + 2.0 * padding
}

/// A word about a file, at the bottom of `room`, or of the window if it does not fit there.
pub(super) fn notice(ui: &mut Ui, text: &str, mut room: Area) {
    if notice_height(ui, text, room.width) > room.height {
        room = ui.canvas.area();
    }
    let padding = ui.px(NOTICE_PADDING);
    let card = room.cut_bottom(notice_height(ui, text, room.width));
    ui.plate(card, ui.palette.text);
    let style = Style(NOTICE_TEXT, ui.palette.text.ink(), Align::Centre);
    ui.paragraph(text, &mut card.inset(padding, padding), style);
}
