//! Any view of any world, drawn cell by cell.

use core::hint::select_unpredictable;

use super::view::{AHEAD_PLANE, Layout, Sight};
use crate::geometry::{Direction, Position};
use crate::grid::{Code, Content, Spot};
use crate::snake_id::SnakeId;
use crate::world::World;

pub(super) fn draw(layout: Layout, world: &World, viewer: SnakeId, rotates: bool, out: &mut [u8]) {
    let eye = Eye::new(world, viewer);
    match layout {
        Layout::Window { radius } => {
            let up = if rotates { world.heading_of(viewer) } else { Direction::Up };
            eye.draw_window(radius.into(), up, out);
        }
        Layout::Planes => eye.draw_planes(out),
    }
}

/// The step from the head to a cell of a window whose top row lies towards `up`.
#[inline]
pub(super) fn window_offset(up: Direction, to_the_right: i32, downwards: i32) -> Position {
    let (right, down) =
        (Position::default().step(up.turned_right()), Position::default().step(up.opposite()));
    Position::new(
        to_the_right * right.x + downwards * down.x,
        to_the_right * right.y + downwards * down.y,
    )
}

/// What `viewer` sees on a cell that is no head, and on one that is.
pub(super) const fn sights_of(content: Content, viewer: SnakeId) -> [Sight; 2] {
    match content {
        Content::Free => [Sight::Empty; 2],
        Content::Food => [Sight::Food; 2],
        Content::Closed => [Sight::Wall; 2],
        Content::Warp => [Sight::Portal; 2],
        Content::Segment(owner) if owner.index() == viewer.index() => [Sight::Body, Sight::Head],
        Content::Segment(_) => [Sight::RivalBody, Sight::RivalHead],
    }
}

struct Eye<'world> {
    world: &'world World,
    viewer: SnakeId,
    /// By the class of a cell, and then by whether the cell is a head.
    sights: [[Sight; 2]; 16],
}

impl<'world> Eye<'world> {
    fn new(world: &'world World, viewer: SnakeId) -> Self {
        let sights = Content::BY_CLASS.map(|content| sights_of(content, viewer));
        Self { world, viewer, sights }
    }

    #[inline]
    fn sight(&self, spot: Spot) -> Sight {
        let code = self.world.grid()[spot];
        let is_head = self.world.head_spot(code.owner_if_segment()) == spot;
        if self.world.layers_on(spot) > 0 && code == Code::FREE {
            return Sight::Hazard;
        }
        self.sights[usize::from(code.class())][usize::from(is_head)]
    }

    fn draw_window(&self, radius: i32, up: Direction, out: &mut [u8]) {
        let (grid, wraps) = (self.world.grid(), self.world.rules().wraps());
        let (head, (width, height)) =
            (grid.position(self.world.head_spot(self.viewer)), grid.size().signed());
        let along_row = window_offset(up, 1, 0);
        for (row, downwards) in out.chunks_exact_mut(2 * radius as usize + 1).zip(-radius..) {
            let offset = window_offset(up, -radius, downwards);
            let mut at = Position::new(head.x + offset.x, head.y + offset.y);
            for byte in row {
                if wraps && !grid.size().contains(at) {
                    at = Position::new(at.x.rem_euclid(width), at.y.rem_euclid(height));
                }
                let (x, y) = (at.x.clamp(0, width - 1), at.y.clamp(0, height - 1));
                let spot = select_unpredictable(
                    grid.size().contains(at),
                    grid.spot(Position::new(x, y)),
                    Spot::BORDER,
                );
                *byte = self.sight(spot) as u8;
                at = Position::new(at.x + along_row.x, at.y + along_row.y);
            }
        }
    }

    fn draw_planes(&self, out: &mut [u8]) {
        let (grid, snake) = (self.world.grid(), self.world.snake(self.viewer));
        let (width, cells) = (usize::from(grid.size().width()), grid.size().cell_count() as usize);
        out.fill(0);
        let mut mark = |plane: usize, at: Position| {
            out[plane * cells + at.y as usize * width + at.x as usize] = 1
        };
        grid.size().positions().for_each(|at| {
            mark(self.sight(grid.spot(at)) as usize, at);
            if self.world.layers_on(grid.spot(at)) > 0 {
                mark(Sight::Hazard as usize, at);
            }
        });
        if let Some(ahead) =
            self.world.neighbor(snake.head(), snake.heading()).filter(|_| snake.is_alive())
        {
            mark(AHEAD_PLANE, ahead);
        }
    }
}
