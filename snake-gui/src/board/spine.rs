//! The line down the middle of a sliding snake, measured in cells.
//!
//! Head and tail go through the centre of every cell, so neither cuts a corner; between them the
//! line bends round the corners. A step over a wrapped edge or through a portal is there twice,
//! going in and coming out; the edge of the board or the portal's mouth hides the rest of each.
//! So is a jump, of which each side ends in a hole at the edge of its cell.

use std::f32::consts::FRAC_PI_2;

use snake_core::app::Board;
use snake_core::{Direction, Edit, Event, Position, Segment, Snake, World};
use tiny_skia::Point;

/// How far from the centre of its cell a body goes into a hole. Its round end reaches the rest.
const INTO_HOLE: f32 = 0.125;

pub(super) struct Spine {
    /// Head first, and with the cell that the tail is still leaving.
    cells: Vec<Position>,
    /// The way into each cell from the next. There is at least one.
    headings: Vec<Direction>,
    /// Whether each of those is a jump.
    jumps: Vec<bool>,
    /// Where the snake begins and ends. The centre of `cells[n]` lies at `n`.
    pub(super) head: f32,
    pub(super) tail: f32,
}

/// A move from one cell to the next, as it is drawn on one side of any gap.
#[derive(Clone, Copy)]
pub(super) struct Step {
    index: usize,
    pub(super) front: Position,
    /// The part of it that shows, from 0 at the front to 1.
    pub(super) shown: (f32, f32),
}

/// A point on the spine, and the way that the snake goes there.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub(super) point: Point,
    pub(super) way: Point,
}

/// What is left to show of a snake's last move, after the edits that followed it.
#[derive(Clone, Copy)]
enum Slide {
    /// It was held, or has only just been laid on the field.
    None,
    /// Its head moved.
    Forwards,
    /// It moved and was then turned round, so the end that is arriving is its tail.
    Reversed,
}

impl Slide {
    fn of(world: &World, snake: Snake) -> Self {
        let id = snake.id();
        world.events().fold(Self::None, |slide, event| match event {
            Event::Moved { snake, .. } if snake == id => Self::Forwards,
            Event::Edited { edit, .. } => match (edit, slide) {
                (Edit::Shorten { .. }, Self::Forwards) => slide,
                (Edit::Reverse { snake: turned }, Self::Forwards)
                    if turned == id && snake.cells().len() > 1 =>
                {
                    Self::Reversed
                }
                (
                    Edit::Reverse { snake }
                    | Edit::Revive { snake, .. }
                    | Edit::TakeSeat { snake, .. }
                    | Edit::Shorten { snake, .. },
                    _,
                ) if snake == id => Self::None,
                _ => slide,
            },
            _ => slide,
        })
    }
}

impl Spine {
    /// The spine of `snake`, `progress` of the way from 0 to 1 through its last move.
    pub(super) fn new(world: &World, progress: f32, snake: Snake) -> Self {
        let link = |it: Segment| (it.at, it.way_out.unwrap_or(snake.heading()), it.jumps_out);
        let mut links = Vec::from_iter(snake.segments().map(link));
        let (mut head, mut tail) = (0.0, links.len() as f32 - 1.0);
        let to_go = 1.0 - progress;
        match Slide::of(world, snake) {
            Slide::Forwards if to_go > 0.0 => {
                // A snake that was cut down to its head still arrives from behind.
                let behind =
                    (snake.head().step(snake.heading().opposite()), snake.heading(), false);
                let vacated = snake.vacated().map(link).or((links.len() == 1).then_some(behind));
                tail += vacated.map_or(0.0, |_| to_go);
                head = to_go.min(tail);
                links.extend(vacated);
            }
            Slide::Reversed => tail -= to_go,
            _ => {}
        }
        let joins = links.iter().skip(usize::from(links.len() > 1));
        let (headings, jumps) = joins.map(|&(_, way, jumps)| (way, jumps)).unzip();
        Self { cells: links.iter().map(|link| link.0).collect(), headings, jumps, head, tail }
    }

    /// The two holes of each jump.
    pub(super) fn holes(&self) -> impl Iterator<Item = Place> {
        let jumps = self.jumps.iter().enumerate().filter(|(_, is_jump)| **is_jump);
        jumps.flat_map(|(index, _)| {
            let heading = self.headings[index];
            let ends = [(self.cells[index], -0.45), (self.cells[index + 1], 0.45)];
            ends.map(|(at, cells)| Place {
                point: centre(at) + times(heading, cells),
                way: times(heading, 1.0),
            })
        })
    }

    /// The way into the cell at `index`.
    pub(super) fn heading(&self, index: usize) -> Direction {
        self.headings[index.min(self.headings.len() - 1)]
    }

    /// The step into the cell at `index`, and across a gap also the step that goes into the gap.
    pub(super) fn steps(&self, index: usize) -> impl Iterator<Item = Step> + use<> {
        let to = self.cells[index];
        let ahead = self.cells.get(index + 1).map(|from| from.step(self.headings[index]));
        let shown = match self.jumps[index] {
            true => [(0.0, INTO_HOLE), (1.0 - INTO_HOLE, 1.0)],
            false => [(0.0, 1.0); 2],
        };
        let fronts = [to].into_iter().chain(ahead.filter(|&gap| gap != to));
        fronts.zip(shown).map(move |(front, shown)| Step { index, front, shown })
    }

    /// Wherever the point at `along` is to be seen. Within a jump, that is in the nearer hole.
    pub(super) fn places(&self, along: f32) -> impl Iterator<Item = Place> {
        let index = (along as usize).min(self.headings.len() - 1);
        let (start, nearer) = (index as f32, (along - index as f32).round());
        let steps =
            self.steps(index).filter(move |step| (step.shown.0..=step.shown.1).contains(&nearer));
        steps.map(move |step| {
            self.place(step, along.clamp(start + step.shown.0, start + step.shown.1))
        })
    }

    pub(super) fn place(&self, Step { index, front, .. }: Step, along: f32) -> Place {
        let (heading, share) = (self.headings[index], along - index as f32);
        let (nearest, cell) = match share < 0.5 {
            true => (index, front),
            false => (index + 1, front.step(heading.opposite())),
        };
        let (behind, corner) = (along - nearest as f32, nearest as f32);
        let radius = (corner - self.head).min(self.tail - corner).min(0.5);
        if behind.abs() < radius && self.cells[nearest] == cell {
            let (into, out) = (self.heading(nearest), self.heading(nearest - 1));
            if into != out {
                let (sin, cos) = ((1.0 - behind / radius) / 2.0 * FRAC_PI_2).sin_cos();
                let bend = times(into, radius * (sin - 1.0)) + times(out, radius * (1.0 - cos));
                return Place {
                    point: centre(cell) + bend,
                    way: times(into, cos) + times(out, sin),
                };
            }
        }
        Place { point: centre(front) - times(heading, share), way: times(heading, 1.0) }
    }
}

/// The point that a scrolling board keeps in its middle.
pub(super) fn focus(board: &Board) -> Point {
    let is_moving = |snake: &Snake| matches!(Slide::of(board.world(), *snake), Slide::Forwards);
    let snake = board.snakes().find(|snake| snake.head() == board.focus()).filter(is_moving);
    let to_go = snake.map(|snake| times(snake.heading(), 1.0 - board.progress()));
    centre(board.focus()) - to_go.unwrap_or_default()
}

pub(super) fn centre(at: Position) -> Point {
    Point::from_xy(at.x as f32 + 0.5, at.y as f32 + 0.5)
}

/// A move of `cells` in `heading`.
pub(super) fn times(heading: Direction, cells: f32) -> Point {
    let Position { x, y } = Position::default().step(heading);
    Point::from_xy(x as f32 * cells, y as f32 * cells)
}

/// Clockwise from the right, which is the way that all shapes are drawn to face.
pub(super) fn degrees(way: Point) -> f32 {
    way.y.atan2(way.x).to_degrees()
}
