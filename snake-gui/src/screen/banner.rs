//! Messages: beside a board that waits, over one that has ended, and about files.

use snake_core::app::{Banner, Button, Scene};

use super::ui::{Align, Style, Ui};
use super::{buttons, confetti};
use crate::board::Viewport;
use crate::paint::{Area, Tint};

const TEXT: f32 = 15.0;
const LEAST_TEXT: f32 = 12.0;
const SENTENCE_GAP: f32 = 4.0;
const NOTICE_TEXT: f32 = 13.0;
const NOTICE_PADDING: f32 = 8.0;

fn text_height(ui: &Ui, text: &[String], size: f32, width: f32) -> f32 {
    text.iter().map(|text| ui.paragraph_height(text, size, width) + ui.px(SENTENCE_GAP)).sum()
}

fn sentences(ui: &mut Ui, text: &[String], size: f32, room: &mut Area) {
    for text in text {
        ui.paragraph(text, room, Style(size, ui.palette.text, Align::Centre));
        room.cut_top(ui.px(SENTENCE_GAP));
    }
}

/// The largest size from `size` down at which `text` fits into `room`, or else the least.
fn fitting_size(ui: &Ui, text: &[String], size: f32, room: Area) -> f32 {
    let mut sizes = (LEAST_TEXT as u8..=size as u8).rev().map(f32::from);
    sizes.find(|&size| text_height(ui, text, size, room.width) <= room.height).unwrap_or(LEAST_TEXT)
}

/// A card cut off the bottom of a side panel. Returns the sentences that it has no room for.
pub(super) fn beside<'a>(ui: &mut Ui, banner: &'a Banner, panel: &mut Area) -> &'a [String] {
    let (padding, heading) = (ui.px(10.0), ui.px(32.0));
    let most = Area { height: panel.height * 0.4, ..panel.inset(padding, 0.0) };
    let fits = text_height(ui, &banner.text, LEAST_TEXT, most.width) <= most.height;
    let (said, unsaid) = banner.text.split_at(if fits { banner.text.len() } else { 1 });
    let size = fitting_size(ui, said, TEXT, most);
    let card = panel.cut_bottom(heading + text_height(ui, said, size, most.width) + 2.0 * padding);
    ui.card(card, ui.palette.accent);
    let mut room = card.inset(padding, padding);
    ui.write(&banner.heading, room.cut_top(heading), Style(22.0, ui.palette.accent, Align::Centre));
    sentences(ui, said, size, &mut room);
    panel.cut_bottom(ui.px(8.0));
    unsaid
}

/// As much of a banner as one line of `width` holds at `size`, and the sentences that are left.
pub(super) fn joined<'a>(
    ui: &Ui,
    banner: &'a Banner,
    size: f32,
    width: f32,
) -> (String, &'a [String]) {
    let join = |count: usize| {
        [std::slice::from_ref(&banner.heading), &banner.text[..count]].concat().join("  ·  ")
    };
    let mut counts = [banner.text.len(), banner.text.len().min(1)].into_iter();
    let count = counts.find(|&count| ui.width(&join(count), size) <= width).unwrap_or(0);
    (join(count), &banner.text[count..])
}

/// A banner on one line. Returns the sentences that it has no room for.
pub(super) fn line<'a>(ui: &mut Ui, banner: &'a Banner, area: Area) -> &'a [String] {
    let (text, unsaid) = joined(ui, banner, 13.0, area.width);
    let width = (ui.width(&text, TEXT) + ui.px(28.0)).min(area.width);
    let pill = area.centred(width, ui.px(26.0).min(area.height));
    ui.plate(pill, ui.palette.accent);
    ui.write(
        &text,
        pill.inset(ui.px(6.0), 0.0),
        Style(TEXT, ui.palette.accent.ink(), Align::Centre),
    );
    unsaid
}

/// Sentences that have no room elsewhere, as low in `room` as they go, or at the top of the board
/// if they would hide the head there. Any cells under them show through.
pub(super) fn overflow(ui: &mut Ui, text: &[String], room: Area, scene: &Scene, board: Viewport) {
    if text.is_empty() {
        return;
    }
    // As one paragraph they cover the fewest cells.
    let text = &[text.join("   ")];
    let (padding, head) = (ui.px(6.0), board.centre_of(scene.board.focus()));
    let most = Area { height: room.height * 0.4, ..room.inset(padding, 0.0) };
    let size = fitting_size(ui, text, 14.0, most);
    let height = text_height(ui, text, size, most.width) + padding;
    let mut strip = { room }.cut_bottom(height);
    strip.y = strip.y.min(board.outline().bottom() + padding);
    if head.y + board.cell > strip.y && board.area.y + height < head.y - board.cell {
        strip.y = board.area.y;
    }
    ui.canvas.veil(strip, ui.palette.background, 0.7);
    strip.cut_top(padding);
    sentences(ui, text, size, &mut strip.inset(padding, 0.0));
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
    let widest = if ui.is_for_touch { 370.0 } else { 430.0 };
    let width = ui.px(if choices.len() > 3 { 520.0 } else { widest }).min(window.width);
    let is_roomy = window.height >= ui.px(230.0);
    let (heading_size, size) = if is_roomy { (30.0, 18.0) } else { (17.0, 14.0) };
    let heading = ui.px(heading_size * 1.6);
    let for_choices =
        if choices.is_empty() || window.height < ui.px(160.0) { 0.0 } else { ui.px(56.0) };
    let most = window.height - heading - for_choices - 2.0 * padding;
    let size =
        fitting_size(ui, &banner.text, size, Area::new(0.0, 0.0, width - 2.0 * padding, most));
    let text = text_height(ui, &banner.text, size, width - 2.0 * padding);
    let height = (heading + text + for_choices + 2.0 * padding).min(window.height);

    let mut card = board.area.centred(width, height);
    let clear = board.cell * 2.0;
    let crash = scene.board.crashes().next().map(|at| board.centre_of(at));
    if let Some(crash) = crash.filter(|&crash| card.inset(-clear, -clear).contains(crash)) {
        card.y = if crash.y > card.centre().y { crash.y - clear - height } else { crash.y + clear };
    }
    card.x = card.x.min(window.right() - width).max(window.x).round();
    card.y = card.y.min(window.bottom() - height).max(window.y).round();

    if banner.celebrates {
        confetti::around(ui, card);
    }
    ui.card(card, if banner.celebrates { confetti::GOLD } else { ui.palette.accent });
    if let [only] = choices {
        ui.hotspots.elsewhere = Some(only.target);
    }
    let mut room = card.inset(padding, padding);
    if for_choices > 0.0 {
        buttons::choices(ui, choices, room.cut_bottom(for_choices - ui.px(12.0)));
    }
    let mut title = room.cut_top(heading);
    if banner.celebrates {
        confetti::stars(ui, &mut title);
    }
    ui.write(&banner.heading, title, Style(heading_size, ui.palette.accent, Align::Centre));
    sentences(ui, &banner.text, size, &mut room);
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
