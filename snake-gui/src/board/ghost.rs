//! The snake of a record that is being raced: flat, and close to the colour of the field.

use snake_core::app::Palette;
use snake_core::{Rgb, SnakeId, World};

use super::snake;
use super::spine::{Spine, centre, degrees, times};
use crate::paint::{Area, Pen, Tint};

/// Draws it as a rounded snake, `progress` of the way through its move.
pub(super) fn sliding(
    pen: &mut Pen,
    (world, ghost): (&World, SnakeId),
    progress: f32,
    palette: &Palette,
    sight: Area,
) {
    let ghost = world.snake(ghost);
    let spine = Spine::new(world, progress, ghost);
    snake::flesh(&spine, sight.inset(-2.0, -2.0), |_| 0.33).draw_flat(pen, tint(palette, 0.16));
    for place in spine.places(spine.head) {
        head(&mut pen.at(place.point, degrees(times(ghost.heading(), 1.0)), 1.0), palette);
    }
}

/// Draws it a whole cell at a time.
pub(super) fn stepping(
    pen: &mut Pen,
    (world, ghost): (&World, SnakeId),
    palette: &Palette,
    sight: Area,
) {
    let (ghost, sight) = (world.snake(ghost), sight.inset(-1.0, -1.0));
    for point in ghost.cells().map(centre).filter(|&point| sight.contains(point)) {
        let cell = Area::new(point.x - 0.4, point.y - 0.4, 0.8, 0.8);
        pen.plate(cell, 0.25, tint(palette, 0.16));
    }
    head(&mut pen.at(centre(ghost.head()), degrees(times(ghost.heading(), 1.0)), 1.0), palette);
}

fn head(pen: &mut Pen, palette: &Palette) {
    pen.disc((0.0, 0.0), 0.42, tint(palette, 0.16));
    for side in [-1.0, 1.0] {
        pen.disc((0.1, side * 0.18), 0.1, tint(palette, 0.5));
    }
}

fn tint(palette: &Palette, share: f32) -> Rgb {
    palette.field[0].mix(palette.field[0].ink(), share)
}
