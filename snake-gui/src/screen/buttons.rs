//! Buttons, which also show their keys.

use snake_core::app::Button;
use tiny_skia::Point;

use super::ui::{Align, Style, Ui};
use crate::paint::{Area, Canvas, Tint};
use crate::pointer::Hotspots;

/// The height of the bar along the bottom of a window.
pub(super) const BAR: f32 = 44.0;
/// The width in which the buttons of a game fit into one row, and those of a replay.
const USUAL_ROW: f32 = 580.0;
const REPLAY_ROW: f32 = 1000.0;
/// The width of a button that starts, pauses and resumes, in ems: without its key, and with it.
const FIRST: [f32; 2] = [5.8, 9.2];
/// In pixels of an ordinary screen.
const LEAST_TEXT: f32 = 11.0;

#[derive(Clone, Copy)]
struct Look {
    text: f32,
    shows_keys: bool,
    /// Whether the button stands out.
    leads: bool,
    /// Whether the first button of the row has a width of its own.
    holds_first: bool,
}

impl Look {
    fn plain(text: f32, holds_first: bool) -> Self {
        Self { text, shows_keys: true, leads: false, holds_first }
    }

    fn width_at(self, ui: &Ui, (index, button): (usize, &Button)) -> f32 {
        let own = ui.px(self.text * FIRST[usize::from(self.shows_keys)]);
        if self.holds_first && index == 0 { own } else { self.width(ui, button) }
    }

    fn key(self, button: &Button) -> Option<&str> {
        button.key.as_deref().filter(|_| self.shows_keys)
    }

    fn key_width(self, ui: &Ui, button: &Button) -> f32 {
        self.key(button).map_or(0.0, |key| ui.width(key, self.text - 2.0) + ui.px(self.text * 0.7))
    }

    fn width(self, ui: &Ui, button: &Button) -> f32 {
        ui.width(&button.label, self.text) + self.key_width(ui, button) + ui.px(self.text * 1.8)
    }

    fn total(self, ui: &Ui, buttons: &[Button]) -> f32 {
        let gaps = buttons.len().saturating_sub(1) as f32 * ui.px(self.text * 0.45);
        buttons.iter().enumerate().map(|button| self.width_at(ui, button)).sum::<f32>() + gaps
    }
}

/// A row of small buttons in the middle of `area`.
pub(super) fn bar(ui: &mut Ui, buttons: &[Button], area: Area) {
    let area = area.inset(ui.px(4.0), 0.0);
    let (look, buttons) = fit(ui, buttons, area.width, Look::plain(14.0, false));
    row(ui, buttons, area.centred(look.total(ui, buttons), ui.px(29.0)), look);
}

/// The rows that the buttons of a game take in a window of this width.
pub(super) fn rows(ui: &Ui, width: f32, is_replay: bool) -> usize {
    1 + usize::from(width < ui.px(if is_replay { REPLAY_ROW } else { USUAL_ROW }))
}

/// The buttons of a game, in this many rows. The first changes its words and never its width, so
/// that all stay under the mouse.
pub(super) fn controls(ui: &mut Ui, buttons: &[Button], area: Area, rows: usize) {
    let height = ui.px(29.0).min(area.height / rows as f32 - ui.px(4.0));
    let mut room = area.centred(area.width - ui.px(8.0), rows as f32 * (height + ui.px(4.0)));
    for (index, buttons) in buttons.chunks(buttons.len().div_ceil(rows).max(1)).enumerate() {
        let line = room.cut_top(height + ui.px(4.0));
        let (look, buttons) = fit(ui, buttons, line.width, Look::plain(14.0, index == 0));
        row(ui, buttons, line.centred(look.total(ui, buttons), height), look);
    }
}

/// The buttons of a game, turned on their side to run down a narrow `strip`.
pub(super) fn upright(ui: &mut Ui, buttons: &[Button], strip: Area) {
    let (mut canvas, mut hotspots) =
        (Canvas::new(strip.height as u32, strip.width as u32), Hotspots::default());
    let area = canvas.area().inset(ui.px(3.0), 1.0);
    let flat = &mut Ui { canvas: &mut canvas, fonts: ui.fonts, hotspots: &mut hotspots, ..*ui };
    let (look, buttons) = fit(flat, buttons, area.width, Look::plain(13.0, true));
    row(flat, buttons, area, look);
    ui.canvas.stamp(&canvas.turned(), Point::from_xy(strip.x, strip.y));
    let turned = |(area, target): (Area, _)| {
        (Area { y: strip.y + area.x, height: area.width, ..strip }, target)
    };
    ui.hotspots.targets.extend(hotspots.targets.into_iter().map(turned));
}

/// How many of the large buttons of a result stand side by side.
fn choices_across(ui: &Ui, buttons: &[Button], width: f32) -> usize {
    let widths = buttons.iter().map(|button| Look::plain(13.0, false).width(ui, button));
    let fit = widths.fold(0.0, f32::max) * buttons.len() as f32 <= width - ui.px(12.0);
    if fit || buttons.len() < 3 { buttons.len() } else { buttons.len().div_ceil(2) }
}

pub(super) fn choices_height(ui: &Ui, buttons: &[Button], width: f32) -> f32 {
    let rows = buttons.len().div_ceil(choices_across(ui, buttons, width));
    rows as f32 * ui.px(if ui.is_for_touch { 50.0 } else { 42.0 })
}

/// Large buttons of one size, of which the first is the one to press.
pub(super) fn choices(ui: &mut Ui, buttons: &[Button], mut area: Area) {
    let rows = buttons.chunks(choices_across(ui, buttons, area.width));
    let height = area.height / rows.len() as f32;
    for row in rows {
        let mut line = area.cut_top(height);
        let width = (line.width / row.len() as f32).floor();
        for button in row {
            let (slot, leads) = (line.cut_left(width), button == &buttons[0]);
            let fits = |look: &Look| look.width(ui, button) <= width - ui.px(6.0);
            let look =
                [15.0, 14.0, 13.0].map(|text| Look::plain(text, false)).into_iter().find(fits);
            let look = look.unwrap_or(Look { shows_keys: false, ..Look::plain(15.0, false) });
            ui.hotspots.targets.push((slot, button.target));
            draw(ui, button, slot.inset(ui.px(3.0), ui.px(3.0)), Look { leads, ..look });
        }
    }
}

/// One button without its key. It answers in all of `area`, and leaves a `gap` around its plate.
pub(super) fn plain(ui: &mut Ui, button: &Button, area: Area, gap: f32) {
    ui.hotspots.targets.push((area, button.target));
    draw(ui, button, area.inset(gap, gap), Look { shows_keys: false, ..Look::plain(16.0, false) });
}

/// Where room is short the text shrinks, then the keys go, and then the last buttons.
fn fit<'a>(ui: &Ui, mut buttons: &'a [Button], width: f32, best: Look) -> (Look, &'a [Button]) {
    let sizes =
        [0.0, 1.0, 2.0, 3.0].map(|less| (best.text - less).max(LEAST_TEXT * ui.density / ui.scale));
    let looks = [true, false].map(|shows_keys| sizes.map(|text| Look { text, shows_keys, ..best }));
    let fitting = looks.as_flattened().iter().find(|look| look.total(ui, buttons) <= width);
    let look = *fitting.unwrap_or(&looks[1][3]);
    while let [rest @ .., _] = buttons
        && look.total(ui, buttons) > width
    {
        buttons = rest;
    }
    (look, buttons)
}

fn row(ui: &mut Ui, buttons: &[Button], mut room: Area, look: Look) {
    for (index, button) in buttons.iter().enumerate() {
        let area = room.cut_left(look.width_at(ui, (index, button)));
        draw(ui, button, area, look);
        room.cut_left(ui.px(look.text * 0.45));
    }
}

fn draw(ui: &mut Ui, button: &Button, area: Area, look: Look) {
    let palette = ui.palette;
    let (plate, ink) = match (look.leads, button.hovered) {
        _ if !button.is_enabled => (ui.surface(0.08), ui.surface(0.7)),
        (true, true) => (palette.text, palette.text.ink()),
        (true, false) | (false, true) => (palette.accent, palette.accent.ink()),
        (false, false) => (ui.surface(0.2), palette.text),
    };
    ui.plate(area, plate);
    ui.hotspots.targets.push((area, button.target));
    let mut inside = area.inset(ui.px(look.text * if ui.is_for_touch { 0.2 } else { 0.7 }), 0.0);
    if let Some(key) = look.key(button) {
        let cap =
            inside.cut_right(look.key_width(ui, button)).inset(0.0, (area.height * 0.17).round());
        ui.canvas.plate(cap, ui.px(4.0), plate.mix(ink, 0.14));
        ui.write(key, cap, Style(look.text - 2.0, ink.mix(plate, 0.18), Align::Centre));
    }
    let align = if look.key(button).is_some() { Align::Left } else { Align::Centre };
    ui.block(&button.label, inside, Style(look.text, ink, align));
}
