//! What agents see, cell by cell.

use crate::geometry::{Direction, Position, Size};
use crate::snake_id::SnakeId;
use crate::world::{Cell, World};

/// The layout of an observation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct View(pub(super) Layout);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Layout {
    Window { radius: u8 },
    Planes,
}

/// What a cell is to one snake. `as u8` gives its byte in a window, and its plane's index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[repr(u8)]
pub enum Sight {
    /// A free cell.
    Empty = 0,
    /// Food of any kind.
    Food = 1,
    /// A wall, the outside of a walled field, or a cell that no snake can get to.
    Wall = 2,
    /// The snake's own head.
    Head = 3,
    /// A portal.
    Portal = 4,
    /// Another snake's head.
    RivalHead = 5,
    /// Another snake's body.
    RivalBody = 6,
    /// A free cell with a hazard.
    Hazard = 7,
    /// The snake's own body.
    Body = 8,
}

const PLANE_COUNT: usize = 10;
const AHEAD_PLANE: usize = 9;

impl View {
    /// A square of `2 * radius + 1` cells a side around the head, row by row, a [`Sight`] a byte.
    ///
    /// It reaches across wrapped edges. With [`Turn`](super::Turn) as the action it is rotated,
    /// so that the snake faces the top row.
    pub const fn window(radius: u8) -> Self {
        Self(Layout::Window { radius })
    }

    /// Ten planes of the whole field, indexed `[plane][y][x]`, with bytes of 0 or 1.
    ///
    /// Planes 0 to 8 mark each [`Sight`], and plane 9 the cell straight ahead of the snake. The
    /// hazard plane also marks hazards under food and snakes.
    pub const fn planes() -> Self {
        Self(Layout::Planes)
    }

    /// The bytes of one observation of a field of this size.
    pub const fn observation_len(self, field: Size) -> usize {
        match self.0 {
            Layout::Window { radius } => (2 * radius as usize + 1).pow(2),
            Layout::Planes => PLANE_COUNT * field.cell_count() as usize,
        }
    }

    pub(super) fn draw(self, world: &World, viewer: SnakeId, rotates: bool, out: &mut [u8]) {
        match self.0 {
            Layout::Window { radius } => draw_window(world, viewer, radius.into(), rotates, out),
            Layout::Planes => draw_planes(world, viewer, out),
        }
    }
}

fn draw_window(world: &World, viewer: SnakeId, radius: i32, rotates: bool, out: &mut [u8]) {
    let (snake, (width, height)) = (world.snake(viewer), world.rules().size().signed());
    let up = if rotates { snake.heading() } else { Direction::Up };
    let (head, origin) = (snake.head(), Position::default());
    let (down, right) = (origin.step(up.opposite()), origin.step(up.turned_right()));
    for (row, dy) in out.chunks_exact_mut(2 * radius as usize + 1).zip(-radius..) {
        for (byte, dx) in row.iter_mut().zip(-radius..) {
            let mut at = Position::new(
                head.x + dx * right.x + dy * down.x,
                head.y + dx * right.y + dy * down.y,
            );
            if world.rules().wraps() && !world.rules().size().contains(at) {
                at = Position::new(at.x.rem_euclid(width), at.y.rem_euclid(height));
            }
            *byte = sight(world, viewer, at) as u8;
        }
    }
}

fn draw_planes(world: &World, viewer: SnakeId, out: &mut [u8]) {
    let size = world.rules().size();
    out.fill(0);
    let mut mark = |plane: usize, at: Position| {
        out[plane * size.cell_count() as usize
            + at.y as usize * usize::from(size.width())
            + at.x as usize] = 1;
    };
    size.positions().for_each(|at| {
        mark(sight(world, viewer, at) as usize, at);
        if world.hazard_layers(at) > 0 {
            mark(Sight::Hazard as usize, at);
        }
    });
    let snake = world.snake(viewer);
    if let Some(ahead) =
        world.rules().neighbor(snake.head(), snake.heading()).filter(|_| snake.is_alive())
    {
        mark(AHEAD_PLANE, ahead);
    }
}

#[inline]
fn sight(world: &World, viewer: SnakeId, at: Position) -> Sight {
    match world.cell(at) {
        Cell::Empty if world.is_sealed(at) => Sight::Wall,
        Cell::Empty if world.hazard_layers(at) > 0 => Sight::Hazard,
        Cell::Empty => Sight::Empty,
        Cell::Wall => Sight::Wall,
        Cell::Food(_) => Sight::Food,
        Cell::Portal(_) => Sight::Portal,
        Cell::Snake(owner) => match (owner == viewer, world.snake(owner).head() == at) {
            (true, true) => Sight::Head,
            (true, false) => Sight::Body,
            (false, true) => Sight::RivalHead,
            (false, false) => Sight::RivalBody,
        },
    }
}
