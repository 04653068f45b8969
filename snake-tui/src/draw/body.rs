//! A snake's body as one line, with bends and a tail, that the eye can follow through a coil.

use std::collections::HashMap;

use snake_core::app::Board;
use snake_core::{Cell, Direction, Position, SnakeId};

use Direction::{Down, Left, Right, Up};

/// One cell of a body, by the ways to its neighbours.
#[derive(Clone, Copy)]
pub(super) struct Segment {
    pub(super) snake: SnakeId,
    pub(super) to_head: Direction,
    /// The tail has none.
    pub(super) to_tail: Option<Direction>,
    /// The cells between it and the head.
    pub(super) index: u64,
}

/// Every cell of the board's snakes but their heads.
pub(super) fn segments(board: &Board) -> HashMap<Position, Segment> {
    let mut segments = HashMap::new();
    for snake in board.snakes() {
        segments.extend((0..).zip(snake.segments().skip(1)).filter_map(|(index, it)| {
            let (to_head, to_tail) = (it.way_out?, it.way_in.map(Direction::opposite));
            Some((it.at, Segment { snake: snake.id(), to_head, to_tail, index }))
        }));
    }
    segments
}

/// The characters of a line: across, down, the four bends in reading order, and the tails that lead
/// up, down, left and right.
pub(super) struct Stroke([char; 10]);

pub(super) const HEAVY: Stroke = Stroke(['━', '┃', '┏', '┓', '┗', '┛', '│', '│', '─', '─']);
pub(super) const DOUBLE: Stroke = Stroke(['═', '║', '╔', '╗', '╚', '╝', '│', '│', '─', '─']);
pub(super) const ASCII: Stroke = Stroke(['=', '|', '/', '\\', '\\', '/', '\'', ',', '-', '-']);

impl Segment {
    fn leads(self, way: Direction) -> bool {
        self.to_head == way || self.to_tail == Some(way)
    }

    /// The rows of a cell of `across` by `down` characters. A straight piece may bear a `mark`.
    pub(super) fn stroked(
        self,
        Stroke(pieces): &Stroke,
        (across, down): (i32, i32),
        mark: Option<char>,
    ) -> Vec<String> {
        let joint = match (self.to_tail, mark) {
            (None, _) => pieces[6 + self.to_head as usize],
            (Some(back), Some(mark)) if back == self.to_head.opposite() => mark,
            (Some(back), _) if back == self.to_head.opposite() => {
                pieces[usize::from(self.leads(Up))]
            }
            _ => pieces[2 + 2 * usize::from(self.leads(Up)) + usize::from(self.leads(Left))],
        };
        let piece = |x: i32, y: i32| match (x - (across - 1) / 2, y - (down - 1) / 2) {
            (0, 0) => joint,
            (dx, 0) if self.leads(if dx < 0 { Left } else { Right }) => pieces[0],
            (0, dy) if self.leads(if dy < 0 { Up } else { Down }) => pieces[1],
            _ => ' ',
        };
        (0..down).map(|y| (0..across).map(|x| piece(x, y)).collect()).collect()
    }

    /// The rows of a square cell in half-blocks. A gap stays towards every cell that it does not join.
    pub(super) fn solid(self, scale: i32) -> Vec<String> {
        if scale == 1 && self.to_tail.is_none() {
            return vec![["▌ ", "▖ ", "▂ ", "▂▃"][self.to_head as usize].into()];
        }
        let last = 2 * scale - 1;
        // The square in the middle, from which the joins lead out.
        let (left, top) = (i32::from(scale > 2), 1);
        let (right, bottom) = (last - 1, last - i32::from(scale > 2));
        dots(scale, |x, y| {
            let inside = |way| match way {
                Up => y - top,
                Down => bottom - y,
                Left => x - left,
                Right => right - x,
            };
            let open = Direction::ALL.into_iter().filter(|&way| !self.leads(way));
            match self.to_tail {
                None => {
                    let taper = inside(self.to_head).max(0) / 2;
                    let back = self.to_head.opposite();
                    open.into_iter().all(|way| inside(way) >= if way == back { 0 } else { taper })
                }
                Some(back) => {
                    let is_bend = back != self.to_head.opposite();
                    let is_inner_corner = inside(self.to_head) < 0 && inside(back) < 0;
                    let is_outer_corner =
                        is_bend && scale > 1 && open.clone().all(|way| inside(way) == 0);
                    open.into_iter().all(|way| inside(way) >= 0)
                        && !is_inner_corner
                        && !is_outer_corner
                }
            }
        })
    }
}

/// The rows of a square cell, two dots to a character, with those dots set that `is_set` picks.
pub(super) fn dots(scale: i32, is_set: impl Fn(i32, i32) -> bool) -> Vec<String> {
    let character = |x, row| {
        [' ', '▀', '▄', '█']
            [usize::from(is_set(x, 2 * row)) + 2 * usize::from(is_set(x, 2 * row + 1))]
    };
    (0..scale).map(|row| (0..2 * scale).map(|x| character(x, row)).collect()).collect()
}

/// If the ghost lies on `at`, whether that is its head.
pub(super) fn ghost(board: &Board, at: Position) -> Option<bool> {
    let (world, ghost) = board.ghost().filter(|(it, _)| it.rules().size().contains(at))?;
    (world.cell(at) == Cell::Snake(ghost)).then(|| world.snake(ghost).head() == at)
}
