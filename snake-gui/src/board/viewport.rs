//! Where a field's cells lie in the window.

use snake_core::app::{Board, Shapes};
use snake_core::{Position, Size};
use tiny_skia::Point;

use super::spine;
use crate::paint::Area;

/// The least side of a cell on a field that scrolls, as a multiple of the side that makes it scroll.
const ZOOM: f32 = 1.8;
/// A scrolling field shows about this many cells along its shorter side.
const CELLS_IN_SIGHT: f32 = 32.0;
/// The thickness of a rim, in cells and at most in pixels.
const RIM: (f32, f32) = (0.35, 14.0);

#[derive(Clone, Copy, Debug)]
pub(crate) struct Viewport {
    /// The cells in sight, on whole pixels.
    pub(crate) area: Area,
    /// The side of a cell, in whole pixels.
    pub(crate) cell: f32,
    /// The thickness of the rim around `area`, for a skin that has no ring of wall cells.
    pub(super) rim: f32,
    /// The top left corner of the first cell, from that of `area`.
    pub(super) origin: Point,
    pub(super) scrolls: bool,
}

impl Viewport {
    /// The cells of wall that `shapes` draws on each side of a field.
    pub(crate) fn ring(shapes: Shapes) -> f32 {
        f32::from(matches!(shapes, Shapes::Characters | Shapes::Pictures))
    }

    /// The largest cells with which a whole field fits in `room`. That may be 0.
    pub(crate) fn largest_cell(size: Size, shapes: Shapes, room: Area) -> f32 {
        let border = 2.0 * Self::ring(shapes).max(RIM.0);
        let across = room.width / (f32::from(size.width()) + border);
        across.min(room.height / (f32::from(size.height()) + border)).floor()
    }

    /// The whole field in the middle of `room`, or else the part around the player's head if its
    /// cells would have under `least` pixels.
    pub(crate) fn fit(board: &Board, shapes: Shapes, room: Area, least: f32) -> Self {
        let size = board.world().rules().size();
        let cell = Self::largest_cell(size, shapes, room);
        if cell < least {
            return Self::following(board, shapes, room, (ZOOM * least).max(1.0));
        }
        Self::with_cell(size, shapes, room, cell)
    }

    /// The whole field in the middle of `room`, with cells of this size.
    pub(crate) fn with_cell(size: Size, shapes: Shapes, room: Area, cell: f32) -> Self {
        let whole = Self::whole(size, shapes, Point::zero(), cell);
        let rim = (1.0 - Self::ring(shapes)) * (cell * RIM.0).min(RIM.1).floor();
        Self { area: room.centred(whole.area.width, whole.area.height), rim, ..whole }
    }

    /// The whole field with no rim, from `corner` on.
    pub(crate) fn whole(size: Size, shapes: Shapes, corner: Point, cell: f32) -> Self {
        let ring = Self::ring(shapes) * cell;
        let [width, height] =
            [size.width(), size.height()].map(|cells| f32::from(cells) * cell + 2.0 * ring);
        let area = Area::new(corner.x, corner.y, width, height);
        Self { area, cell, rim: 0.0, origin: Point::from_xy(ring, ring), scrolls: false }
    }

    fn following(board: &Board, shapes: Shapes, room: Area, least: f32) -> Self {
        let size = board.world().rules().size();
        let cell = (room.width.min(room.height) / CELLS_IN_SIGHT).max(least).floor();
        let axis = |cells: u16, room: f32, head: f32| {
            let whole = (f32::from(cells) + 2.0) * cell;
            let shown = whole.min(room.floor());
            let hidden = ((head + 1.0) * cell - shown / 2.0).round().clamp(0.0, whole - shown);
            (shown, cell - hidden)
        };
        let head = if shapes == Shapes::Rounded {
            spine::focus(board)
        } else {
            spine::centre(board.focus())
        };
        let (width, x) = axis(size.width(), room.width, head.x);
        let (height, y) = axis(size.height(), room.height, head.y);
        Self {
            area: room.centred(width, height),
            cell,
            rim: 0.0,
            origin: Point::from_xy(x, y),
            scrolls: true,
        }
    }

    /// All that the board covers.
    pub(crate) fn outline(&self) -> Area {
        self.area.inset(-self.rim, -self.rim)
    }

    /// The middle of a cell in the window.
    pub(crate) fn centre_of(&self, at: Position) -> Point {
        self.square(at).centre() + Point::from_xy(self.area.x, self.area.y)
    }

    /// A cell, from the corner of `area`.
    pub(super) fn square(&self, at: Position) -> Area {
        let (x, y) = (at.x as f32 * self.cell, at.y as f32 * self.cell);
        Area::new(self.origin.x + x, self.origin.y + y, self.cell, self.cell)
    }

    /// What is in sight, in cells.
    pub(super) fn sight(&self) -> Area {
        let Self { area, cell, origin, .. } = *self;
        Area::new(-origin.x / cell, -origin.y / cell, area.width / cell, area.height / cell)
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = Position> + use<> {
        let sight = self.sight();
        let columns = sight.x.floor() as i32..sight.right().ceil() as i32;
        let rows = sight.y.floor() as i32..sight.bottom().ceil() as i32;
        rows.flat_map(move |y| columns.clone().map(move |x| Position::new(x, y)))
    }
}
