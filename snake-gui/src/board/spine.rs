//! The line down the middle of a sliding snake, measured in cells.
//!
//! It runs through the centres of the snake's cells, so no end ever cuts a corner. A step over a
//! wrapped edge or through a portal is there twice, going in and coming out; the edge of the
//! board or the portal's mouth hides the rest of each.

use snake_core::app::Board;
use snake_core::{Direction, Event, Position, Rules, Snake};
use tiny_skia::Point;

pub(super) struct Spine<'a> {
    rules: &'a Rules,
    /// Head first, and with the cell that the tail is still leaving.
    cells: Vec<Position>,
    /// The way that the head went into its cell, where that is known.
    last_move: Option<Direction>,
    /// Where the snake begins and ends. The centre of `cells[n]` lies at `n`.
    pub(super) head: f32,
    pub(super) tail: f32,
}

/// A step of the snake as it is drawn on one side of any gap.
#[derive(Clone, Copy)]
pub(super) struct Step {
    front: Point,
    pub(super) heading: Direction,
}

impl Step {
    /// The point `share` of the way from the step's front to its back.
    pub(super) fn point(self, share: f32) -> Point {
        let ahead = unit(self.heading);
        Point::from_xy(self.front.x - ahead.x * share, self.front.y - ahead.y * share)
    }
}

impl<'a> Spine<'a> {
    pub(super) fn new(board: &Board<'a>, snake: Snake) -> Self {
        let mut cells: Vec<_> = snake.cells().collect();
        let (mut head, mut tail) = (0.0, cells.len() as f32 - 1.0);
        let to_go = 1.0 - board.progress();
        for event in board.world().events() {
            if let Event::Moved { snake: mover, vacated, .. } = event
                && mover == snake.id()
                && to_go > 0.0
            {
                head = to_go;
                tail += vacated.map_or(0.0, |_| to_go);
                cells.extend(vacated);
            }
        }
        let last_move = (head > 0.0 || cells.len() == 1).then_some(snake.heading());
        Self { rules: board.world().rules(), cells, last_move, head, tail }
    }

    /// The step from the cell after `index` to that at `index`: once, or twice across a gap.
    pub(super) fn steps(&self, index: usize) -> impl Iterator<Item = Step> + use<> {
        let to = self.cells[index];
        let from = self.cells.get(index + 1).copied();
        let heading = self.heading(index);
        let going_in = from.map(|from| from.step(heading)).filter(|&mouth| mouth != to);
        [to].into_iter().chain(going_in).map(move |front| Step { front: centre(front), heading })
    }

    /// Where the point at `along` is to be seen, and which way the snake goes there.
    pub(super) fn places(&self, along: f32) -> impl Iterator<Item = (Point, Direction)> + use<> {
        let index = (along as usize).min(self.cells.len().saturating_sub(2));
        self.steps(index).map(move |step| (step.point(along - index as f32), step.heading))
    }

    /// The way of the step to the cell at `index`.
    pub(super) fn heading(&self, index: usize) -> Direction {
        let index = index.min(self.cells.len().saturating_sub(2));
        if let (0, Some(heading)) = (index, self.last_move) {
            return heading;
        }
        let (to, from) = (self.cells[index], self.cells[index + 1]);
        let mut ways = Direction::ALL.into_iter();
        let adjacent = ways.clone().find(|&way| from.step(way) == to);
        let warped = || ways.find(|&way| self.rules.neighbor(from, way) == Some(to));
        adjacent.or_else(warped).unwrap_or(Direction::Right)
    }
}

/// The point that a scrolling board keeps in its middle.
pub(super) fn focus(board: &Board) -> Point {
    let snake = board.snakes().find(|snake| snake.head() == board.focus());
    let heading = snake.map_or(Direction::Right, Snake::heading);
    let moved = snake.is_some_and(Snake::is_alive) && board.world().tick() > 0;
    let to_go = if moved { 1.0 - board.progress() } else { 0.0 };
    Step { front: centre(board.focus()), heading }.point(to_go)
}

pub(super) fn centre(at: Position) -> Point {
    Point::from_xy(at.x as f32 + 0.5, at.y as f32 + 0.5)
}

pub(super) fn unit(heading: Direction) -> Point {
    let Position { x, y } = Position::default().step(heading);
    Point::from_xy(x as f32, y as f32)
}

/// Clockwise from the right, which is the way that all shapes are drawn to face.
pub(super) fn degrees(heading: Direction) -> f32 {
    let Point { x, y } = unit(heading);
    y.atan2(x).to_degrees()
}
