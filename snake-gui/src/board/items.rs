//! A picture for each shape of item or prop, in its own colour.

use std::f32::consts::TAU;

use snake_core::{Look, Rgb, Shape};
use tiny_skia::Point;

use super::food;
use crate::paint::{Area, BLACK, Canvas, Face, Fonts, Pen, Tint, WHITE};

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
        Shape::WhirlingFruit => whirling_fruit(pen, color),
        Shape::Key => key(pen, color),
        Shape::Lock => lock(pen, color),
        Shape::Crate => wooden_box(pen, color),
        Shape::Target => target(pen, color),
        Shape::Bone => bone(pen, color),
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

fn whirling_fruit(pen: &mut Pen, color: Rgb) {
    pen.disc((0.0, 0.0), 0.42, color.mix(BLACK, 0.7));
    for arm in [0.0, 120.0, 240.0] {
        let point = |step: u8| {
            let (sin, cos) = (0.28 * f32::from(step)).sin_cos();
            let radius = 0.32 + 0.016 * f32::from(step);
            (radius * cos, radius * sin)
        };
        pen.at((0.0, 0.0), arm, 1.0).line(&Vec::from_iter((0..9).map(point)), 0.1, color);
    }
    food::apple(&mut pen.at((0.0, 0.0), 0.0, 0.56), color.mix(WHITE, 0.55));
}

fn key(pen: &mut Pen, color: Rgb) {
    let pen = &mut pen.at((0.0, 0.0), -45.0, 1.0);
    for (width, color) in [(0.2, color.mix(BLACK, 0.55)), (0.12, color)] {
        pen.at((-0.25, 0.0), 0.0, 1.0).ring(0.17, width, color);
        pen.line(&[(-0.06, 0.0), (0.43, 0.0), (0.43, 0.17)], width, color);
        pen.line(&[(0.22, 0.0), (0.22, 0.14)], width, color);
    }
}

fn lock(pen: &mut Pen, color: Rgb) {
    for (width, color) in [(0.18, Rgb(60, 66, 78)), (0.1, Rgb(200, 206, 216))] {
        pen.at((0.0, -0.17), 0.0, 1.0).ring(0.23, width, color);
    }
    let (body, dark) = (Area::new(-0.44, -0.14, 0.88, 0.62), color.mix(BLACK, 0.7));
    pen.plate(body, 0.12, color.mix(BLACK, 0.45));
    pen.plate(body.inset(0.05, 0.05), 0.08, color);
    pen.disc((0.0, 0.1), 0.09, dark);
    pen.line(&[(0.0, 0.1), (0.0, 0.28)], 0.08, dark);
}

fn wooden_box(pen: &mut Pen, color: Rgb) {
    let whole = Area::new(-0.48, -0.48, 0.96, 0.96);
    pen.plate(whole, 0.08, color.mix(BLACK, 0.55));
    pen.plate(whole.inset(0.04, 0.04), 0.05, color);
    pen.plate(whole.inset(0.18, 0.18), 0.0, color.mix(BLACK, 0.35));
    pen.cross(0.3, 0.13, color);
}

fn target(pen: &mut Pen, color: Rgb) {
    for (width, color) in [(0.17, color.mix(BLACK, 0.5)), (0.1, color)] {
        for corner in [0.0, 90.0, 180.0, 270.0] {
            let bracket = [(0.18, 0.39), (0.39, 0.39), (0.39, 0.18)];
            pen.at((0.0, 0.0), corner, 1.0).line(&bracket, width, color);
        }
        pen.disc((0.0, 0.0), width * 0.8, color);
    }
}

fn bone(pen: &mut Pen, color: Rgb) {
    let pen = &mut pen.at((0.0, 0.0), -40.0, 1.0);
    for (grow, color) in [(0.04, color.mix(BLACK, 0.55)), (0.0, color)] {
        pen.line(&[(-0.3, 0.0), (0.3, 0.0)], 0.17 + 2.0 * grow, color);
        for knob in [(-0.31, -0.1), (-0.31, 0.1), (0.31, -0.1), (0.31, 0.1)] {
            pen.disc(knob, 0.12 + grow, color);
        }
    }
}
