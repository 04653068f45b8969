//! A pattern for each snake, so that eight can be told apart without colour.

use snake_core::{Rgb, SnakeId};

use crate::paint::{Pen, Tint};

/// The first snake is the plain one.
pub(super) fn has_any(snake: SnakeId) -> bool {
    snake != SnakeId::FIRST
}

/// Marks one segment, which lies around the origin, faces right, and has the colour `body`.
pub(super) fn draw(pen: &mut Pen, snake: SnakeId, body: Rgb) {
    let ink = body.mix(body.ink(), 0.7);
    match snake.index() {
        0 => {}
        1 => pen.disc((0.0, 0.0), 0.19, ink),
        2 => pen.line(&[(0.0, -0.24), (0.0, 0.24)], 0.17, ink),
        3 => pen.line(&[(-0.1, -0.2), (0.12, 0.0), (-0.1, 0.2)], 0.12, ink),
        4 => pen.ring(0.19, 0.09, ink),
        5 => pen.cross(0.16, 0.1, ink),
        6 => pen.line(&[(-0.24, 0.0), (0.24, 0.0)], 0.13, ink),
        _ => {
            for corner in [(-0.14, -0.14), (0.14, -0.14), (-0.14, 0.14), (0.14, 0.14)] {
                pen.disc(corner, 0.08, ink);
            }
        }
    }
}
