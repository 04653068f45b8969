//! One thing that is drawn, as a value that can be compared with the last frame's and painted in part.

use std::sync::Arc;

use snake_core::Rgb;
use tiny_skia::Pixmap;

use super::Area;
use super::fingerprint::Fingerprint;
use super::outline::Shape;

type Pixel = [u8; 4];

/// Whole pixels, without those at `right` and `bottom`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Bounds {
    pub(super) left: i32,
    pub(super) top: i32,
    pub(super) right: i32,
    pub(super) bottom: i32,
}

impl Bounds {
    pub(super) fn of(area: Area) -> Self {
        let [left, top, right, bottom] =
            [area.x, area.y, area.right(), area.bottom()].map(|side| side.round() as i32);
        Self { left, top, right, bottom }
    }

    pub(super) fn moved(self, (x, y): (i32, i32)) -> Self {
        let [left, right] = [self.left, self.right].map(|side| side.saturating_add(x));
        let [top, bottom] = [self.top, self.bottom].map(|side| side.saturating_add(y));
        Self { left, top, right, bottom }
    }

    /// `None` if they share no pixel.
    pub(super) fn within(self, other: Self) -> Option<Self> {
        let (left, top) = (self.left.max(other.left), self.top.max(other.top));
        let (right, bottom) = (self.right.min(other.right), self.bottom.min(other.bottom));
        (left < right && top < bottom).then_some(Self { left, top, right, bottom })
    }
}

pub(super) enum Paint {
    Fill(Rgb),
    /// With an opacity out of 255.
    Veil(Rgb, u8),
    /// A quarter of a disc that fills its square but for this corner.
    Corner {
        color: Rgb,
        is_left: bool,
        is_top: bool,
    },
    Shape(Rgb, Arc<Shape>),
    /// With the fingerprint of all that was drawn on it.
    Picture(Arc<Pixmap>, Fingerprint),
}

pub(super) struct Mark {
    pub(super) paint: Paint,
    /// Where the whole of it lies.
    pub(super) place: Bounds,
    /// The part of that which shows.
    pub(super) shown: Bounds,
}

impl Mark {
    pub(super) fn fingerprint(&self) -> Fingerprint {
        let kind = |kind, Rgb(red, green, blue)| u32::from_le_bytes([kind, red, green, blue]);
        let print = match self.paint {
            Paint::Fill(color) => Fingerprint::of(kind(0, color)),
            Paint::Veil(color, opacity) => Fingerprint::of(kind(1, color)).and(opacity),
            Paint::Corner { color, is_left, is_top } => {
                Fingerprint::of(kind(2, color)).and(is_left).and(is_top)
            }
            Paint::Shape(color, ref shape) => shape.fingerprint.and(kind(3, color)),
            Paint::Picture(_, print) => print,
        };
        let sides = [self.place, self.shown].map(|it| [it.left, it.top, it.right, it.bottom]);
        sides.as_flattened().iter().fold(print, |print, &side| print.and(side as u32))
    }

    /// Paints as much of it as lies in `part`.
    pub(super) fn paint_on(&self, picture: &mut Pixmap, part: Bounds) {
        let Some(Bounds { left, top, right, bottom }) = self.shown.within(part) else { return };
        let (stride, width) = (picture.width() as usize, (right - left) as usize);
        let pixels = &mut picture.data_mut().as_chunks_mut().0[top as usize * stride..];
        let rows = pixels.chunks_exact_mut(stride).take((bottom - top) as usize);
        let rows = rows.map(|row| &mut row[left as usize..right as usize]);
        // Where each row starts within the whole mark.
        let (x, ys) =
            (left.abs_diff(self.place.left) as usize, top.abs_diff(self.place.top) as usize..);
        match self.paint {
            Paint::Fill(Rgb(red, green, blue)) => {
                rows.for_each(|row| row.fill([red, green, blue, 255]))
            }
            Paint::Veil(color, opacity) => {
                let shares = vec![opacity; width];
                rows.for_each(|row| tint(row, &shares, color));
            }
            Paint::Corner { color, is_left, is_top } => {
                let radius = (self.place.right - self.place.left) as f32;
                let out = |at: usize, is_first| match is_first {
                    true => radius - at as f32 - 0.5,
                    false => at as f32 + 0.5,
                };
                for (row, y) in rows.zip(ys) {
                    let inside = |x| radius + 0.5 - out(x, is_left).hypot(out(y, is_top));
                    let shares = (x..x + width).map(|x| (inside(x) * 255.0) as u8);
                    tint(row, &Vec::from_iter(shares), color);
                }
            }
            Paint::Shape(color, ref shape) => {
                let (shares, stride) = (shape.shares(), shape.area.width as usize);
                rows.zip(ys).for_each(|(row, y)| tint(row, &shares[y * stride + x..], color));
            }
            Paint::Picture(ref source, _) => {
                let (stride, source) = (source.width() as usize, source.data().as_chunks().0);
                for (row, y) in rows.zip(ys) {
                    let over = &source[y * stride + x..];
                    row.iter_mut().zip(over).for_each(|(pixel, &over)| blend(pixel, over));
                }
            }
        }
    }
}

pub(super) fn scaled(value: u8, by: u8) -> u8 {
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
