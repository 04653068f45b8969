//! What most skins draw alike: walls, hazards, portals and crashes, each one unit wide.

use snake_core::app::{Palette, Tile};

use crate::paint::{Area, BLACK, Pen, Tint, WHITE};

pub(super) fn wall(pen: &mut Pen, palette: &Palette) {
    let color = palette.of(Tile::Wall);
    pen.plate(Area::new(-0.48, -0.48, 0.96, 0.96), 0.14, color.mix(BLACK, 0.35));
    pen.plate(Area::new(-0.48, -0.48, 0.96, 0.82), 0.14, color);
    pen.line(&[(-0.3, -0.34), (0.3, -0.34)], 0.06, color.mix(WHITE, 0.25));
}

/// Hatching, which crosses itself where there is more than one layer.
pub(super) fn hazard(pen: &mut Pen, layers: u16, palette: &Palette) {
    let color = palette.of(Tile::Hazard(layers));
    pen.plate(Area::new(-1.0, -1.0, 2.0, 2.0), 0.0, palette.field[0].mix(color, 0.25));
    for slope in [1.0, -1.0].into_iter().take(layers.into()) {
        for x in [-1.0, -0.5, 0.0, 0.5, 1.0] {
            let ends = [(x - 1.0, slope), (x + 1.0, -slope)];
            pen.line(&ends, 0.08, palette.field[0].mix(color, 0.65));
        }
    }
}

/// A mouth that hides whatever slides under it.
pub(super) fn portal(pen: &mut Pen, tile: Tile, palette: &Palette) {
    let color = palette.of(tile);
    pen.disc((0.0, 0.0), 0.5, color);
    pen.disc((0.0, 0.0), 0.4, color.mix(BLACK, 0.5));
    pen.disc((0.0, 0.0), 0.33, color.mix(BLACK, 0.85));
}

pub(super) fn crash(pen: &mut Pen, palette: &Palette) {
    let color = palette.of(Tile::Crash);
    pen.star(9, 0.66, 0.42, color.ink());
    pen.star(9, 0.55, 0.35, color);
    pen.cross(0.13, 0.1, color.ink());
}
