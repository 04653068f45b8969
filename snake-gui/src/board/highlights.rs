//! Lines that help to find things: a halo on a player's head, and outlines that need no colour.

use snake_core::app::{Board, Shapes, Skin, Tile};
use snake_core::{Snake, SnakeId};
use tiny_skia::Point;

use super::spine::{Spine, centre};
use crate::paint::{Pen, Tint};

const SQUARE: [(f32, f32); 5] =
    [(-0.45, -0.45), (0.45, -0.45), (0.45, 0.45), (-0.45, 0.45), (-0.45, -0.45)];

/// Draws with a pen that counts in cells. Outlines are square for heads and round for food.
pub(super) fn draw(pen: &mut Pen, board: &Board, skin: Skin, marked: &[SnakeId], outlines: bool) {
    let ink = skin.window_palette().field[0].ink();
    for snake in board.snakes().filter(|snake| outlines || marked.contains(&snake.id())) {
        for place in head_places(board, snake, skin) {
            let pen = &mut pen.at(place, 0.0, 1.0);
            if marked.contains(&snake.id()) {
                pen.ring(0.8, 0.09, ink);
            }
            if outlines {
                pen.line(&SQUARE, 0.08, ink);
            }
        }
    }
    if outlines {
        let food = board.world().food().filter(|&(at, _)| matches!(board.tile(at), Tile::Food(_)));
        food.for_each(|(at, _)| pen.at(centre(at), 0.0, 1.0).ring(0.45, 0.08, ink));
    }
}

/// A head that slides over an edge is in two places.
fn head_places(board: &Board, snake: Snake, skin: Skin) -> Vec<Point> {
    if skin.shapes() != Shapes::Rounded {
        return vec![centre(snake.head())];
    }
    let spine = Spine::new(board.world(), board.progress(), snake);
    spine.places(spine.head).map(|place| place.point).collect()
}
