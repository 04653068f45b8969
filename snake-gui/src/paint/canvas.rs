//! A picture, with direct ways to do what a frame does hundreds of times on whole pixels.

use snake_core::app::Rgb;
use tiny_skia::{Pixmap, Point, Transform};

use super::{Area, Pen};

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

    /// A pen whose origin is at `origin`, and whose unit is `unit` pixels.
    pub(crate) fn pen(&mut self, origin: Point, unit: f32) -> Pen<'_> {
        Pen::new(&mut self.0, Transform::from_row(unit, 0.0, 0.0, unit, origin.x, origin.y))
    }

    pub(crate) fn fill(&mut self, area: Area, Rgb(red, green, blue): Rgb) {
        self.rows(area).for_each(|(_, _, row)| row.fill([red, green, blue, 255]));
    }

    /// Fills a box with round corners.
    pub(crate) fn plate(&mut self, area: Area, radius: f32, color: Rgb) {
        self.pen(Point::zero(), 1.0).plate(area, radius, color);
    }

    /// Lays `color` over an area, with an opacity from 0 to 1.
    pub(crate) fn veil(&mut self, area: Area, color: Rgb, opacity: f32) {
        let veil = premultiplied(color, (opacity * 255.0) as u8);
        self.rows(area).flat_map(|(_, _, row)| row).for_each(|pixel| blend(pixel, veil));
    }

    /// Paints through a stencil that has one opacity for each pixel of `area`.
    pub(crate) fn stencil(&mut self, area: Area, coverage: &[u8], color: Rgb) {
        for (x, y, row) in self.rows(area) {
            for (pixel, &opacity) in row.iter_mut().zip(&coverage[y * area.width as usize + x..]) {
                blend(pixel, premultiplied(color, opacity));
            }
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

fn premultiplied(Rgb(red, green, blue): Rgb, opacity: u8) -> Pixel {
    [red, green, blue, 255].map(|channel| scaled(channel, opacity))
}

fn blend(pixel: &mut Pixel, over: Pixel) {
    *pixel = std::array::from_fn(|channel| over[channel] + scaled(pixel[channel], 255 - over[3]));
}
