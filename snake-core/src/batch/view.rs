//! What agents see.

use crate::geometry::Size;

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
    // 9 is the plane of the cell ahead, so the next sight is 10.
}

const PLANE_COUNT: usize = 10;
pub(super) const AHEAD_PLANE: usize = 9;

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
    /// hazard plane also marks hazards under food and snakes. A later rule may add planes after
    /// these, in games that use it.
    pub const fn planes() -> Self {
        Self(Layout::Planes)
    }

    /// The bytes of one observation of a field of this size.
    pub(super) const fn observation_len(self, field: Size) -> usize {
        match self.0 {
            Layout::Window { radius } => (2 * radius as usize + 1).pow(2),
            Layout::Planes => PLANE_COUNT * field.cell_count() as usize,
        }
    }
}
