//! What most skins draw alike: walls, hazards, portals and crashes, each one unit wide.

use snake_core::app::{Palette, Tile};

use crate::paint::{Area, BLACK, Pen, Tint, WHITE};

/// Deeper hazards look as this many layers do.
pub(super) const DEEPEST: u16 = 99;

pub(super) fn wall(pen: &mut Pen, palette: &Palette) {
    let color = palette.of(Tile::Wall);
    pen.plate(Area::new(-0.48, -0.48, 0.96, 0.96), 0.14, color.mix(BLACK, 0.35));
    pen.plate(Area::new(-0.48, -0.48, 0.96, 0.82), 0.14, color);
    pen.line(&[(-0.3, -0.34), (0.3, -0.34)], 0.06, color.mix(WHITE, 0.25));
}

/// A tint that grows with the depth, and hatching, which crosses itself from two layers on.
/// The hatching is left out for a cell that `is_numbered`.
pub(super) fn hazard(pen: &mut Pen, layers: u16, is_numbered: bool, palette: &Palette) {
    let ground = palette.hazard_ground(layers);
    pen.plate(Area::new(-1.0, -1.0, 2.0, 2.0), 0.0, ground);
    for slope in [1.0, -1.0].into_iter().take(if is_numbered { 0 } else { layers.into() }) {
        for x in [-1.0, -0.5, 0.0, 0.5, 1.0] {
            let ends = [(x - 1.0, slope), (x + 1.0, -slope)];
            pen.line(&ends, 0.08, ground.mix(palette.of(Tile::Hazard(layers)), 0.55));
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
