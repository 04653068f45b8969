//! The line down the middle of a sliding snake, measured in cells.
//!
//! Head and tail go through the centre of every cell, so neither cuts a corner; between them the
//! line bends round the corners. A step over a wrapped edge or through a portal is there twice,
//! going in and coming out; the edge of the board or the portal's mouth hides the rest of each.

use std::f32::consts::FRAC_PI_2;

use snake_core::app::Board;
use snake_core::{Direction, Edit, Event, Position, Rules, Snake, World};
use tiny_skia::Point;

pub(super) struct Spine {
    /// Head first, and with the cell that the tail is still leaving.
    cells: Vec<Position>,
    /// The way into each cell from the next. There is at least one.
    headings: Vec<Direction>,
    /// Where the snake begins and ends. The centre of `cells[n]` lies at `n`.
    pub(super) head: f32,
    pub(super) tail: f32,
}

/// A move from one cell to the next, as it is drawn on one side of any gap.
#[derive(Clone, Copy)]
pub(super) struct Step {
    index: usize,
    pub(super) front: Position,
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
    /// Its head moved, and its tail left this cell, if any.
    Forwards(Option<Position>),
    /// It moved and was then turned round, so the end that is arriving is its tail.
    Reversed,
}

impl Slide {
    fn of(world: &World, snake: Snake) -> Self {
        let (id, mut slide, mut neck) = (snake.id(), Self::None, None);
        for event in world.events() {
            slide = match (event, slide) {
                (Event::Moved { snake, from, vacated, .. }, _) if snake == id => {
                    neck = Some(from);
                    Self::Forwards(vacated)
                }
                (
                    Event::Shortened { snake: cut, .. }
                    | Event::Edited { edit: Edit::Shorten { snake: cut, .. }, .. },
                    Self::Forwards(_),
                ) if cut == id => Self::Forwards(neck.filter(|_| snake.cells().len() == 1)),
                (
                    Event::Edited { edit: Edit::Reverse { snake: turned }, .. },
                    Self::Forwards(_),
                ) if turned == id && snake.cells().len() > 1 => Self::Reversed,
                (
                    Event::Edited {
                        edit:
                            Edit::Reverse { snake }
                            | Edit::Revive { snake, .. }
                            | Edit::Shorten { snake, .. },
                        ..
                    },
                    _,
                ) if snake == id => Self::None,
                _ => slide,
            };
        }
        slide
    }
}

impl Spine {
    /// The spine of `snake`, `progress` of the way from 0 to 1 through its last move.
    pub(super) fn new(world: &World, progress: f32, snake: Snake) -> Self {
        let mut cells: Vec<_> = snake.cells().collect();
        let (mut head, mut tail) = (0.0, cells.len() as f32 - 1.0);
        let to_go = 1.0 - progress;
        match Slide::of(world, snake) {
            Slide::Forwards(vacated) if to_go > 0.0 => {
                tail += vacated.map_or(0.0, |_| to_go);
                head = to_go.min(tail);
                cells.extend(vacated);
            }
            Slide::Reversed => tail -= to_go,
            _ => {}
        }
        let rules = world.rules();
        let mut headings: Vec<_> = snake.trail().collect();
        match cells[headings.len()..] {
            _ if headings.is_empty() => headings.push(snake.heading()),
            [last, vacated] => headings.push(way(rules, vacated, last)),
            _ => {}
        }
        Self { cells, headings, head, tail }
    }

    /// The way into the cell at `index`.
    pub(super) fn heading(&self, index: usize) -> Direction {
        self.headings[index.min(self.headings.len() - 1)]
    }

    /// The step into the cell at `index`, and across a gap also the step that goes into the gap.
    pub(super) fn steps(&self, index: usize) -> impl Iterator<Item = Step> + use<> {
        let to = self.cells[index];
        let ahead = self.cells.get(index + 1).map(|from| from.step(self.headings[index]));
        [to].into_iter()
            .chain(ahead.filter(|&gap| gap != to))
            .map(move |front| Step { index, front })
    }

    /// Wherever the point at `along` is to be seen.
    pub(super) fn places(&self, along: f32) -> impl Iterator<Item = Place> {
        let index = (along as usize).min(self.headings.len() - 1);
        self.steps(index).map(move |step| self.place(step, along))
    }

    pub(super) fn place(&self, Step { index, front }: Step, along: f32) -> Place {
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

fn way(rules: &Rules, from: Position, to: Position) -> Direction {
    let mut ways = Direction::ALL.into_iter();
    let adjacent = ways.clone().find(|&way| from.step(way) == to);
    let warped = || ways.find(|&way| rules.neighbor(from, way) == Some(to));
    adjacent.or_else(warped).unwrap_or(Direction::Right)
}

/// The point that a scrolling board keeps in its middle.
pub(super) fn focus(board: &Board) -> Point {
    let is_moving = |snake: &Snake| matches!(Slide::of(board.world(), *snake), Slide::Forwards(_));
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
