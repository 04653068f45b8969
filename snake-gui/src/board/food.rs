//! A shape for each kind of food.

use snake_core::app::{Palette, Tile};
use snake_core::{FoodId, Rgb};

use crate::paint::{BLACK, Pen, Tint, WHITE};

const LEAF: Rgb = Rgb(76, 175, 80);
const STALK: Rgb = Rgb(140, 96, 56);

/// Draws food of `kind`, one unit wide, around the origin.
pub(super) fn draw(pen: &mut Pen, kind: FoodId, palette: &Palette) {
    let color = palette.of(Tile::Food(kind));
    let (shade, shine) = (color.mix(BLACK, 0.3), color.mix(WHITE, 0.6));
    match kind.index() {
        0 => apple(pen, color),
        1 => {
            pen.at((0.0, 0.08), 0.0, 1.0).star(5, 0.5, 0.25, shade);
            pen.at((0.0, 0.03), 0.0, 1.0).star(5, 0.5, 0.25, color);
        }
        2 => {
            pen.line(&[(-0.22, 0.1), (0.08, -0.4), (0.22, 0.15)], 0.07, LEAF);
            for (x, y) in [(-0.22, 0.16), (0.22, 0.22)] {
                pen.disc((x, y), 0.22, color);
                pen.disc((x - 0.07, y - 0.07), 0.05, shine);
            }
        }
        3 => {
            pen.polygon(&[(-0.44, -0.1), (0.44, -0.1), (0.0, 0.44)], color);
            pen.polygon(&[(-0.44, -0.1), (-0.24, -0.36), (0.24, -0.36), (0.44, -0.1)], shine);
        }
        // Sweets, each with one more corner than the last.
        rarer => {
            let corners = rarer as u8 - 1;
            pen.star(
                corners,
                0.45,
                0.45 * (std::f32::consts::PI / f32::from(corners)).cos(),
                color,
            );
            pen.disc((0.0, 0.0), 0.12, shade);
        }
    }
}

pub(super) fn apple(pen: &mut Pen, color: Rgb) {
    pen.line(&[(0.0, -0.2), (-0.04, -0.42)], 0.07, STALK);
    for (drop, color) in [(0.12, color.mix(BLACK, 0.3)), (0.07, color)] {
        pen.oval((-0.12, drop), (0.28, 0.34), color);
        pen.oval((0.12, drop), (0.28, 0.34), color);
    }
    pen.at((0.17, -0.37), -25.0, 1.0).oval((0.0, 0.0), (0.17, 0.085), LEAF);
    pen.at((-0.2, -0.05), 25.0, 1.0).oval((0.0, 0.0), (0.06, 0.11), color.mix(WHITE, 0.6));
}
