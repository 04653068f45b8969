//! A picture for each shape of item, in the item's own colour.

use std::f32::consts::TAU;

use snake_core::{Look, Rgb, Shape};
use tiny_skia::Point;

use super::food;
use crate::paint::{BLACK, Canvas, Face, Fonts, Pen, Tint, WHITE};

/// The ring around an item starts to run down this many ticks before it vanishes.
const RING_TICKS: f32 = 30.0;
/// A whole ring is made of this many lines.
const RING_SIDES: u8 = 32;

/// Draws an item that is `side` pixels wide around `centre`.
pub(super) fn draw(canvas: &mut Canvas, fonts: &mut Fonts, look: Look, centre: Point, side: f32) {
    let (pen, color) = (&mut canvas.pen(centre, side), look.color());
    match look.shape() {
        Shape::Fruit => food::apple(pen, color),
        Shape::RottenFruit => rotten_fruit(pen, color),
        Shape::WingedFruit => winged_fruit(pen, color),
        Shape::Creature => creature(pen, color),
        Shape::Star => star(pen, color),
        _ => {
            pen.disc((0.0, 0.0), 0.47, color.mix(BLACK, 0.45));
            pen.disc((0.0, 0.0), 0.42, color.mix(WHITE, 0.45));
            pen.disc((0.0, 0.0), 0.36, color);
            // Whole sizes only, since the fonts keep every size that they have drawn.
            let (symbol, size) = (look.symbol().to_string(), (side * 0.62).round().max(1.0));
            let start = centre - Point::from_xy(fonts.width(Face::Sans, &symbol, size) / 2.0, 0.0);
            fonts.draw(canvas, Face::Sans, &symbol, start, size, color.ink());
        }
    }
}

/// A ring around the origin that runs down with the ticks that are left, on a field of `ground`.
pub(super) fn timer(pen: &mut Pen, ticks_left: f32, color: Rgb, ground: Rgb) {
    let share = (ticks_left / RING_TICKS).min(1.0);
    let point = |side: u8| {
        let (sin, cos) = (TAU * share * f32::from(side) / f32::from(RING_SIDES)).sin_cos();
        (-0.62 * sin, -0.62 * cos)
    };
    pen.line(&Vec::from_iter((0..=RING_SIDES).map(point)), 0.1, color.mix(ground.ink(), 0.35));
}

/// A skull's face tells it from good fruit without colour.
fn rotten_fruit(pen: &mut Pen, color: Rgb) {
    let (shade, ink) = (color.mix(BLACK, 0.45), color.mix(color.ink(), 0.85));
    pen.line(&[(0.0, -0.2), (0.03, -0.4), (0.18, -0.42)], 0.07, shade);
    for (grow, color) in [(0.04, shade), (0.0, color)] {
        for x in [-0.12, 0.12] {
            pen.oval((x, 0.08), (0.28 + grow, 0.33 + grow), color);
        }
    }
    for x in [-0.17, 0.17] {
        pen.at((x, 0.0), 0.0, 1.0).cross(0.07, 0.07, ink);
    }
    pen.line(&[(-0.16, 0.27), (-0.08, 0.2), (0.0, 0.27), (0.08, 0.2), (0.16, 0.27)], 0.05, ink);
}

fn winged_fruit(pen: &mut Pen, color: Rgb) {
    for (grow, color) in [(0.03, Rgb(110, 125, 150)), (0.0, WHITE)] {
        for side in [-1.0, 1.0] {
            for (y, degrees, length) in [(-0.02, 10.0, 0.15), (-0.2, 42.0, 0.2)] {
                let mut feather = pen.at((side * 0.31, y), -side * degrees, 1.0);
                feather.oval((0.0, 0.0), (length + grow, 0.09 + grow), color);
            }
        }
    }
    food::apple(&mut pen.at((0.0, 0.1), 0.0, 0.74), color);
}

/// A beetle.
fn creature(pen: &mut Pen, color: Rgb) {
    let (limb, dark) = (color.mix(BLACK, 0.35), color.mix(BLACK, 0.7));
    for side in [-1.0, 1.0] {
        for (y, reach) in [(-0.05, -0.14), (0.12, 0.0), (0.26, 0.14)] {
            pen.line(&[(0.0, y), (side * 0.36, y), (side * 0.45, y + reach)], 0.06, limb);
        }
        pen.line(&[(0.0, -0.25), (side * 0.2, -0.45)], 0.05, limb);
    }
    pen.disc((0.0, -0.22), 0.18, limb);
    pen.oval((0.0, 0.13), (0.32, 0.33), dark);
    pen.oval((0.0, 0.13), (0.28, 0.29), color);
    pen.line(&[(0.0, -0.15), (0.0, 0.41)], 0.04, dark);
    for side in [-1.0, 1.0] {
        pen.disc((side * 0.14, 0.05), 0.055, dark);
        pen.disc((side * 0.13, 0.24), 0.045, dark);
        pen.disc((side * 0.08, -0.28), 0.05, WHITE);
    }
}

fn star(pen: &mut Pen, color: Rgb) {
    let pen = &mut pen.at((0.0, 0.04), 0.0, 1.0);
    pen.star(5, 0.53, 0.28, color.mix(BLACK, 0.45));
    pen.star(5, 0.43, 0.22, color);
    pen.star(5, 0.2, 0.1, color.mix(WHITE, 0.6));
}
