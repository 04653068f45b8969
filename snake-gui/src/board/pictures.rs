//! The pictures of the orchard, each one unit wide around the origin.

use snake_core::app::{Palette, Tile};
use snake_core::{Rgb, SnakeId};

use super::markings;
use crate::paint::{Area, BLACK, Pen, Tint, WHITE};

/// How many different pictures of the ground there are.
pub(super) const GROUNDS: u8 = 11;

/// Grass, with a tuft or a daisy on a few of its variants.
pub(super) fn ground(pen: &mut Pen, variant: u8, palette: &Palette) {
    let blade = palette.field[1].mix(Rgb(40, 110, 30), 0.3);
    let mut tuft = |x: f32, y: f32| {
        for lean in [-0.1, 0.0, 0.1] {
            pen.line(
                &[(x + lean * 0.4, y), (x + lean * 1.2, y - 0.18 + lean.abs() / 2.0)],
                0.04,
                blade,
            );
        }
    };
    match variant {
        0 => tuft(-0.18, 0.3),
        3 => tuft(0.2, -0.08),
        7 => tuft(0.05, 0.2),
        5 => {
            pen.at((-0.15, -0.15), 0.0, 1.0).star(6, 0.12, 0.07, palette.field[0].mix(WHITE, 0.7));
            pen.disc((-0.15, -0.15), 0.035, palette.accent);
        }
        _ => {}
    }
}

pub(super) fn bricks(pen: &mut Pen, palette: &Palette) {
    let color = palette.of(Tile::Wall);
    pen.plate(Area::new(-1.0, -1.0, 2.0, 2.0), 0.0, color.mix(BLACK, 0.35));
    for (x, y, light) in [(-0.5, -0.5, 0.1), (-1.0, 0.0, 0.0), (0.0, 0.0, 0.0)] {
        pen.plate(Area::new(x, y, 1.0, 0.5).inset(0.03, 0.03), 0.06, color.mix(WHITE, light));
    }
}

pub(super) fn body(pen: &mut Pen, snake: SnakeId, palette: &Palette) {
    let color = palette.of(Tile::Body(snake));
    pen.disc((0.0, 0.0), 0.5, color.mix(BLACK, 0.35));
    pen.disc((0.0, 0.0), 0.44, color);
    if markings::has_any(snake) {
        markings::draw(pen, snake, color);
    } else {
        pen.star(4, 0.27, 0.19, color.mix(palette.accent, 0.55));
    }
}
