//! A field at two cells to a character, which has only colour to go by.

use snake_core::app::{Board, Tile};
use snake_core::{Cell, Position, Rgb, SnakeId};

use super::body;
use super::color::{BLACK, WHITE, brightness, mix};
use super::fit::Fit;
use super::parts::Kit;
use crate::canvas::{Canvas, Style};

/// A body darkens over this many cells and then starts afresh, which shows its way through a coil.
const STRIPE: u64 = 6;

pub(super) fn draw(canvas: &mut Canvas, board: &Board, kit: &Kit, fit: Fit, (x, y): (i32, i32)) {
    let world = board.world();
    let (rules, segments) = (world.rules(), body::segments(board));
    let color = |at: Position| match board.tile(at) {
        _ if at.y < -1 || at.y > fit.sight.1 => kit.palette.background,
        Tile::Wall if rules.wraps() && !rules.size().contains(at) => Rgb(48, 48, 48),
        Tile::Empty if body::ghost(board, at).is_some() => Rgb(58, 58, 78),
        _ if let Some(look) = board.look(at) => {
            // The field is black here.
            let color =
                mix(look.color(), WHITE, if brightness(look.color()) < 70 { 35 } else { 0 });
            // A mark is dimmer than anything that stands on the floor.
            mix(color, BLACK, if world.cell(at) == Cell::Empty { 45 } else { 0 })
        }
        tile @ Tile::Body(_) if let Some(segment) = segments.get(&at) => {
            // By the tick on which the cell was entered, so that the stripes lie still.
            let place = (segment.index % STRIPE + STRIPE - world.tick() % STRIPE) % STRIPE;
            mix(shade(tile), BLACK, 7 * place as u16)
        }
        tile => shade(tile),
    };
    for row in 0..fit.rows() {
        for column in 0..fit.columns() {
            let [upper, lower] = [2, 1].map(|up| color(Position::new(column - 1, 2 * row - up)));
            let symbol = if upper == lower { " " } else { "▀" };
            canvas.write(x + column, y + row, 1, symbol, Style::ink(upper).on(lower));
        }
    }
}

/// Each kind of thing has a brightness of its own, and each snake a hue.
pub(super) fn shade(tile: Tile) -> Rgb {
    const BODIES: [Rgb; 8] = [
        Rgb(95, 215, 95),
        Rgb(0, 135, 215),
        Rgb(215, 95, 95),
        Rgb(175, 135, 0),
        Rgb(0, 175, 175),
        Rgb(135, 95, 255),
        Rgb(255, 135, 215),
        Rgb(175, 175, 175),
    ];
    match tile {
        Tile::Hazard(layers) => {
            mix(Rgb(135, 0, 135), Rgb(255, 0, 255), 20 * layers.max(1).ilog2().min(5) as u16)
        }
        Tile::Wall => Rgb(88, 88, 88),
        Tile::Body(id) => BODIES[id.index()],
        Tile::Portal(_) => Rgb(0, 215, 255),
        Tile::Food(_) => Rgb(255, 215, 0),
        Tile::Head(SnakeId::FIRST, _) | Tile::PausedHead(SnakeId::FIRST, _) => WHITE,
        Tile::Head(id, _) | Tile::PausedHead(id, _) => mix(BODIES[id.index()], WHITE, 40),
        Tile::Crash => Rgb(255, 135, 135),
        _ => BLACK,
    }
}

#[cfg(test)]
mod tests {
    use snake_core::{Direction, FoodId};

    use super::*;

    #[test]
    fn half_blocks_differ_in_brightness() {
        let head = Tile::Head(SnakeId::FIRST, Direction::Up);
        let [own, rival] = [SnakeId::FIRST, SnakeId::SECOND].map(Tile::Body);
        let rising =
            [Tile::Empty, Tile::Hazard(1), Tile::Wall, rival, own, Tile::Food(FoodId::FIRST), head];
        for pair in rising.windows(2) {
            assert!(brightness(shade(pair[0])) + 20 <= brightness(shade(pair[1])), "{pair:?}");
        }
    }
}
