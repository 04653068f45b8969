//! Buttons, which also show their keys.

use snake_core::app::Button;
use tiny_skia::Point;

use super::ui::{Align, Style, Ui};
use crate::paint::{Area, Canvas, Tint};
use crate::pointer::Hotspots;

/// The height of the bar along the bottom of a window.
pub(super) const BAR: f32 = 44.0;
/// The width of the buttons of a running game.
const USUAL_ROW: f32 = 680.0;
/// In pixels of an ordinary screen.
const LEAST_TEXT: f32 = 11.0;

#[derive(Clone, Copy)]
struct Look {
    text: f32,
    shows_keys: bool,
    /// Whether the first button stands out.
    leads: bool,
}

impl Look {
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
        buttons.iter().map(|button| self.width(ui, button)).sum::<f32>() + gaps
    }
}

/// A row of small buttons in the middle of `area`.
pub(super) fn bar(ui: &mut Ui, buttons: &[Button], area: Area) {
    let area = area.inset(ui.px(4.0), 0.0);
    let (look, buttons) = fit(ui, buttons, area.width, 14.0);
    row(ui, buttons, area.centred(look.total(ui, buttons), ui.px(29.0)), look);
}

/// The buttons of a game. They start under `left` if they can, so that the first, which starts,
/// pauses and resumes, stays under the mouse.
pub(super) fn controls(ui: &mut Ui, buttons: &[Button], area: Area, left: f32) {
    let area = area.centred(area.width - ui.px(8.0), ui.px(29.0).min(area.height - ui.px(4.0)));
    let (look, buttons) = fit(ui, buttons, area.width, 14.0);
    let widest = look.total(ui, buttons).max(ui.px(USUAL_ROW));
    let x = left.min(area.centre().x - widest / 2.0).max(area.x).round();
    row(ui, buttons, Area { x, ..area }, look);
}

/// The buttons of a game, turned on their side to run down a narrow `strip`.
pub(super) fn upright(ui: &mut Ui, buttons: &[Button], strip: Area) {
    let (mut canvas, mut hotspots) =
        (Canvas::new(strip.height as u32, strip.width as u32), Hotspots::default());
    let area = canvas.area().inset(ui.px(3.0), 1.0);
    let flat = &mut Ui { canvas: &mut canvas, fonts: ui.fonts, hotspots: &mut hotspots, ..*ui };
    let (look, buttons) = fit(flat, buttons, area.width, 13.0);
    row(flat, buttons, area, look);
    ui.canvas.stamp(&canvas.turned(), Point::from_xy(strip.x, strip.y));
    let turned = |(area, target): (Area, _)| {
        (Area { y: strip.y + area.x, height: area.width, ..strip }, target)
    };
    ui.hotspots.targets.extend(hotspots.targets.into_iter().map(turned));
}

/// A row of large buttons, of which the first is the one to press.
pub(super) fn choices(ui: &mut Ui, buttons: &[Button], area: Area) {
    let (look, buttons) = fit(ui, buttons, area.width, 16.0);
    let area =
        area.centred(look.total(ui, buttons), ui.px(if ui.is_for_touch { 48.0 } else { 36.0 }));
    row(ui, buttons, area, Look { leads: true, ..look });
}

/// One button without its key. It answers in all of `area`, and leaves a `gap` around its plate.
pub(super) fn plain(ui: &mut Ui, button: &Button, area: Area, gap: f32) {
    ui.hotspots.targets.push((area, button.target));
    draw(ui, button, area.inset(gap, gap), Look { text: 16.0, shows_keys: false, leads: false });
}

/// Where room is short the text shrinks, then the keys go, and then the last buttons.
fn fit<'a>(ui: &Ui, mut buttons: &'a [Button], width: f32, text: f32) -> (Look, &'a [Button]) {
    let sizes =
        [0.0, 1.0, 2.0, 3.0].map(|less| (text - less).max(LEAST_TEXT * ui.density / ui.scale));
    let looks =
        [true, false].map(|shows_keys| sizes.map(|text| Look { text, shows_keys, leads: false }));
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
        let area = room.cut_left(look.width(ui, button));
        draw(ui, button, area, Look { leads: look.leads && index == 0, ..look });
        room.cut_left(ui.px(look.text * 0.45));
    }
}

fn draw(ui: &mut Ui, button: &Button, area: Area, look: Look) {
    let palette = ui.palette;
    let (plate, ink) = match (look.leads, button.hovered) {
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
    ui.write(&button.label, inside, Style(look.text, ink, align));
}
