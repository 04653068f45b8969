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
/// The same within a row or a button.
const TIGHT_LEADING: f32 = 1.2;
/// The least size to which wrapped text shrinks.
const LEAST_SIZE: f32 = 10.0;
/// A field scrolls if its cells would be smaller, in pixels of an ordinary screen: for a mouse, and for a finger.
const LEAST_CELL: [f32; 2] = [3.0, 7.0];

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
    pub(super) window: Area,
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
        let shown = self.fonts.shorten(text, size, area.width);
        let spare = area.width - self.fonts.width(Face::Sans, &shown, size);
        let x = match align {
            Align::Left => area.x,
            Align::Centre => area.x + spare / 2.0,
            Align::Right => area.x + spare,
        };
        let start = Point::from_xy(x.round(), area.centre().y);
        self.fonts.draw(self.canvas, Face::Sans, &shown, start, size, color);
        #[cfg(test)]
        self.hotspots.texts.push((
            text.into(),
            Area::new(start.x, start.y - size / 2.0, area.width - spare, size),
            shown != text,
        ));
    }

    /// The height that [`Self::block`] needs if it is not to shrink.
    pub(super) fn block_height(&self, text: &str, size: f32, width: f32) -> f32 {
        self.fonts.wrap(text, self.px(size), width).len() as f32 * self.px(size * TIGHT_LEADING)
    }

    /// Wrapped text, halfway down `area`. It shrinks until it fits, and rather than break a word.
    pub(super) fn block(&mut self, text: &str, area: Area, Style(most, color, align): Style) {
        if self.width(text, most) <= area.width && self.px(most * TIGHT_LEADING) <= area.height {
            return self.write(text, area, Style(most, color, align));
        }
        let least = LEAST_SIZE.min(most);
        let sizes = (least as u8..=most as u8).rev().map(f32::from);
        let fitting =
            sizes.filter(|&size| self.block_height(text, size, area.width) <= area.height);
        let keeps_words = |&size: &f32| {
            let mut words = text.split(' ').filter(|word| word.is_ascii());
            words.all(|word| self.width(word, size) <= area.width)
        };
        let size = fitting.clone().find(keeps_words).or(fitting.clone().next()).unwrap_or(least);
        let (lines, leading) =
            (self.fonts.wrap(text, self.px(size), area.width), self.px(size * TIGHT_LEADING));
        let count = lines.len().min((area.height / leading) as usize).max(1);
        let mut room = area.centred(area.width, count as f32 * leading);
        let style = Style(size, color, align);
        lines[..count - 1].iter().for_each(|line| self.write(line, room.cut_top(leading), style));
        self.write(&lines[count - 1..].join(" "), room, style);
    }

    pub(super) fn least_cell(&self) -> f32 {
        LEAST_CELL[usize::from(self.is_for_touch)] * self.density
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
            } else {
                #[cfg(test)]
                self.hotspots.texts.push((line.into(), Area::default(), true));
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
