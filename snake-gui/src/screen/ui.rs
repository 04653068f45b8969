//! What every part of a screen draws with.

use snake_core::Rgb;
use snake_core::app::{Palette, Skin};
use tiny_skia::Point;

use crate::paint::{Area, Canvas, Face, Fonts, Tint};
use crate::pointer::{Hit, Hotspots};

/// Text that is too wide shrinks to this share of its size before it is cut short.
const MOST_SHRUNK: f32 = 0.75;
/// The distance between lines, in ems.
const LEADING: f32 = 1.4;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Align {
    Left,
    Centre,
    Right,
}

/// A size before scaling, a colour and an alignment.
#[derive(Clone, Copy)]
pub(super) struct Style(pub(super) f32, pub(super) Rgb, pub(super) Align);

pub(super) struct Ui<'a> {
    pub(super) canvas: &'a mut Canvas,
    pub(super) fonts: &'a mut Fonts,
    pub(super) hotspots: &'a mut Hotspots,
    pub(super) skin: Skin,
    pub(super) palette: &'static Palette,
    pub(super) hovered: Option<Hit>,
    /// Whether the picture is for a file, and so never has buttons.
    pub(super) is_export: bool,
    pub(super) is_for_touch: bool,
    /// Pixels for each of an ordinary screen's.
    pub(super) density: f32,
    /// Sizes are given for a window of 800 by 600, and multiplied by this.
    pub(super) scale: f32,
}

impl Ui<'_> {
    pub(super) fn px(&self, size: f32) -> f32 {
        (size * self.scale).round()
    }

    /// The background, raised `share` of the way to the colour of text.
    pub(super) fn surface(&self, share: f32) -> Rgb {
        self.palette.background.mix(self.palette.muted, share)
    }

    pub(super) fn width(&self, text: &str, size: f32) -> f32 {
        self.fonts.width(Face::Sans, text, self.px(size)).ceil()
    }

    /// One line, halfway down `area` and never wider.
    pub(super) fn write(&mut self, text: &str, area: Area, Style(size, color, align): Style) {
        let fitting = (area.width / self.width(text, size)).clamp(MOST_SHRUNK, 1.0);
        let size = (self.px(size) * fitting).floor();
        let text = self.fonts.shorten(text, size, area.width);
        let spare = area.width - self.fonts.width(Face::Sans, &text, size);
        let x = match align {
            Align::Left => area.x,
            Align::Centre => area.x + spare / 2.0,
            Align::Right => area.x + spare,
        };
        let start = Point::from_xy(x.round(), area.centre().y);
        self.fonts.draw(self.canvas, Face::Sans, &text, start, size, color);
    }

    /// The height that [`Self::paragraph`] takes.
    pub(super) fn paragraph_height(&self, text: &str, size: f32, width: f32) -> f32 {
        self.fonts.wrap(text, self.px(size), width).len() as f32 * self.px(size * LEADING)
    }

    /// Wraps `text` into lines that it cuts off the top of `room`, for as long as that lasts.
    pub(super) fn paragraph(&mut self, text: &str, room: &mut Area, style: Style) {
        let leading = self.px(style.0 * LEADING);
        for line in self.fonts.wrap(text, self.px(style.0), room.width) {
            if room.height + 0.5 >= leading {
                self.write(line, room.cut_top(leading), style);
            }
        }
    }

    pub(super) fn plate(&mut self, area: Area, color: Rgb) {
        self.canvas.plate(area, self.px(9.0), color);
    }

    /// A plate with a line around it.
    pub(super) fn card(&mut self, area: Area, line: Rgb) {
        let thickness = self.px(2.0);
        self.canvas.plate(area, self.px(12.0), line);
        self.canvas.plate(area.inset(thickness, thickness), self.px(10.0), self.surface(0.08));
    }
}
