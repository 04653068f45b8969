//! A picture, with direct ways to do what a frame does hundreds of times on whole pixels.

use snake_core::Rgb;
use tiny_skia::{Pixmap, Point};

use super::Area;

type Pixel = [u8; 4];

pub(crate) struct Canvas(Pixmap);

impl Canvas {
    /// A transparent picture of at least one pixel.
    pub(crate) fn new(width: u32, height: u32) -> Self {
        Self(Pixmap::new(width.max(1), height.max(1)).expect("no window is that large"))
    }

    /// Takes on this size, and tells whether that is a change. What it shows is then lost.
    pub(crate) fn resize(&mut self, width: u32, height: u32) -> bool {
        let differs = (self.0.width(), self.0.height()) != (width.max(1), height.max(1));
        if differs {
            *self = Self::new(width, height);
        }
        differs
    }

    pub(crate) fn pixmap(&self) -> &Pixmap {
        &self.0
    }

    pub(crate) fn area(&self) -> Area {
        Area::new(0.0, 0.0, self.0.width() as f32, self.0.height() as f32)
    }

    pub(crate) fn fill(&mut self, area: Area, Rgb(red, green, blue): Rgb) {
        self.rows(area).for_each(|(_, _, row)| row.fill([red, green, blue, 255]));
    }

    /// Fills a box with round corners. Only they need smoothing, so the rest is plain rectangles.
    pub(crate) fn plate(&mut self, area: Area, radius: f32, color: Rgb) {
        let area =
            Area::new(area.x.round(), area.y.round(), area.width.round(), area.height.round());
        let radius = radius.min(area.width / 2.0).min(area.height / 2.0).floor();
        let mut ends = area.inset(radius, 0.0);
        self.fill(ends.cut_top(radius), color);
        self.fill(area.inset(0.0, radius), color);
        self.fill(ends.cut_bottom(radius), color);
        let side = radius as usize;
        for (x, is_left) in [(area.x, true), (area.right() - radius, false)] {
            for (y, is_top) in [(area.y, true), (area.bottom() - radius, false)] {
                let out =
                    |at: usize, is_first| (if is_first { side - 1 - at } else { at }) as f32 + 0.5;
                let inside =
                    |at| radius + 0.5 - out(at % side, is_left).hypot(out(at / side, is_top));
                let coverage =
                    Vec::from_iter((0..side * side).map(|at| (inside(at) * 255.0) as u8));
                self.stencil(Area::new(x, y, radius, radius), &coverage, color);
            }
        }
    }

    /// Lays `color` over an area, with an opacity from 0 to 1.
    pub(crate) fn veil(&mut self, area: Area, color: Rgb, opacity: f32) {
        let shares = vec![(opacity * 255.0) as u8; self.0.width() as usize];
        self.rows(area).for_each(|(_, _, row)| tint(row, &shares, color));
    }

    /// Paints through a stencil that has one opacity for each pixel of `area`.
    pub(crate) fn stencil(&mut self, area: Area, coverage: &[u8], color: Rgb) {
        for (x, y, row) in self.rows(area) {
            tint(row, &coverage[y * area.width as usize + x..], color);
        }
    }

    /// Lays `picture` over this one, with its top left corner at `corner`.
    pub(crate) fn stamp(&mut self, picture: &Self, corner: Point) {
        self.merge(picture, corner, |row, source| {
            row.iter_mut().zip(source).for_each(|(pixel, &over)| blend(pixel, over));
        });
    }

    /// As [`Self::stamp`], and much faster, for a picture with nothing transparent in it.
    pub(crate) fn paste(&mut self, picture: &Self, corner: Point) {
        self.merge(picture, corner, <[Pixel]>::copy_from_slice);
    }

    /// Makes the whole picture only this opaque, from 0 to 1.
    pub(crate) fn fade(&mut self, opacity: f32) {
        self.0
            .data_mut()
            .iter_mut()
            .for_each(|value| *value = scaled(*value, (opacity * 255.0) as u8));
    }

    /// This picture, turned a quarter clockwise.
    pub(crate) fn turned(&self) -> Self {
        let (width, height) = (self.0.width() as usize, self.0.height() as usize);
        let mut turned = Self::new(self.0.height(), self.0.width());
        for (at, pixel) in turned.0.pixels_mut().iter_mut().enumerate() {
            *pixel = self.0.pixels()[(height - 1 - at % height) * width + at / height];
        }
        turned
    }

    fn merge(&mut self, picture: &Self, corner: Point, merge: impl Fn(&mut [Pixel], &[Pixel])) {
        let area = Area { x: corner.x.round(), y: corner.y.round(), ..picture.area() };
        let source = picture.0.data().as_chunks().0;
        for (x, y, row) in self.rows(area) {
            let start = y * area.width as usize + x;
            merge(row, &source[start..start + row.len()]);
        }
    }

    /// The rows of `area` that are in the picture, each with the place in `area` where it starts.
    fn rows(&mut self, area: Area) -> impl Iterator<Item = (usize, usize, &mut [Pixel])> {
        let (width, height) = (self.0.width() as usize, self.0.height() as usize);
        let [left, right] = [area.x, area.right()].map(|x| (x.round() as usize).min(width));
        let [top, bottom] = [area.y, area.bottom()].map(|y| (y.round() as usize).min(height));
        let bottom = if left < right { bottom } else { top };
        let [cut_x, cut_y] = [area.x, area.y].map(|start| (-start.round()) as usize);
        let pixels = &mut self.0.data_mut().as_chunks_mut().0[top * width..bottom * width];
        let rows = pixels.chunks_exact_mut(width).enumerate();
        rows.map(move |(y, row)| (cut_x, cut_y + y, &mut row[left..right]))
    }
}

fn scaled(value: u8, by: u8) -> u8 {
    ((u16::from(value) * u16::from(by) + 127) / 255) as u8
}

/// Moves each pixel towards `color` by its own share, out of 255.
///
/// Two channels at a time and with no branch, so that it compiles to SIMD.
fn tint(pixels: &mut [Pixel], shares: &[u8], Rgb(red, green, blue): Rgb) {
    const PAIR: u32 = 0x00ff_00ff;
    let to = u32::from_ne_bytes([red, green, blue, 255]);
    for (pixel, &share) in pixels.iter_mut().zip(shares) {
        let (from, share) = (u32::from_ne_bytes(*pixel), u32::from(share) + u32::from(share / 128));
        let mix = |shift: u32| {
            let (from, to) = (from >> shift & PAIR, to >> shift & PAIR);
            (from << 8).wrapping_add(to.wrapping_sub(from).wrapping_mul(share))
        };
        *pixel = (mix(0) >> 8 & PAIR | mix(8) & !PAIR).to_ne_bytes();
    }
}

fn blend(pixel: &mut Pixel, over: Pixel) {
    match over[3] {
        0 => {}
        255 => *pixel = over,
        opacity => *pixel = std::array::from_fn(|at| over[at] + scaled(pixel[at], 255 - opacity)),
    }
}
