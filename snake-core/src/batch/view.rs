//! What agents see.

use alloc::{vec, vec::Vec};

use super::action::Action;
use crate::geometry::Size;
use crate::rules::{MAX_KINDS, Rules};

/// The layout of an observation.
///
/// | Shows | Around the head | Whole field |
/// |---|---|---|
/// | What a network needs, in 0 and 1, by [`Feature`] | [`features`](Self::features), the default | |
/// | What each cell holds, a [`Sight`] | [`window`](Self::window) | [`planes`](Self::planes) |
/// | Also health, lengths and times, by [`Plane`] | [`rich_window`](Self::rich_window) | [`rich_planes`](Self::rich_planes) |
///
/// ```
/// use snake_core::{Rules, batch::View};
///
/// assert_eq!(View::window(5).shape(&Rules::classic()), [1, 11, 11]);
/// assert_eq!(View::rich_planes().rotated().shape(&Rules::classic()), [16, 20, 20]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct View {
    pub(super) encoding: Encoding,
    /// `None` for the whole field.
    pub(super) radius: Option<u8>,
    pub(super) is_rotated: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Encoding {
    Nothing,
    Sights,
    PlaneForEachSight,
    Features,
    Rich,
}

/// What a cell is to one snake. `as u8` gives its byte in a window, and its plane's index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[repr(u8)]
pub enum Sight {
    /// A free cell.
    Empty = 0,
    /// Food of any kind, or an item, even a harmful one.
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

pub(super) const AHEAD_PLANE: usize = 9;
const SIGHT_PLANES: usize = AHEAD_PLANE + 1;

/// One plane of the default view. `as usize` gives its index, and every byte is 0 or 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Feature {
    /// A wall, the outside of a walled field, or a cell that no snake can get to.
    Wall,
    /// A portal.
    Portal,
    /// A free cell with a hazard.
    Hazard,
    /// The snake's own body, without the head.
    Body,
    /// Any cell of another snake.
    Rival,
    /// Another snake's head.
    RivalHead,
    /// Food, or an item that is not [harmful](crate::Item::is_harmful).
    Food,
    /// An item that is harmful, such as poison.
    Harm,
    /// The head of a snake that would kill this one head-on.
    DeadlyHead,
    /// Any snake's tail that is not stacked, and so is about to leave its cell.
    Tail,
    /// The way to the nearest food of the supply, however far it is: a bar from the head for
    /// each axis, as long as the distance along it, or up to the window's edge.
    ///
    /// Distance is counted across wrapped edges, and takes no account of walls and portals.
    FoodWay,
    /// As [`FoodWay`](Self::FoodWay), to the nearest harmless item outside the supply, such as a
    /// bonus or a power-up, or to a mark, such as the goal of a box.
    BonusWay,
    /// As [`FoodWay`](Self::FoodWay), to the nearest head of another snake.
    RivalWay,
    /// A gauge: the share of health that is lost, rounded down, fills the plane from its first
    /// byte.
    Hunger,
}

pub(super) const FEATURE_PLANES: usize = Feature::Hunger as usize + 1;

/// One plane of a rich view. `as usize` gives its index.
///
/// A byte is 0 unless the plane says otherwise, and counts stop at 255. Only living snakes show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Plane {
    /// 1 on a wall, outside a walled field, and on a cell that no snake can get to.
    Wall,
    /// 1 on a portal.
    Portal,
    /// On food, 1 more than the index of its kind. An [`Item`](crate::Item) is of the first kind.
    Food,
    /// The hazard layers on a cell, also under food and snakes.
    Hazard,
    /// 1 on an item that is not [harmful](crate::Item::is_harmful).
    Item,
    /// 1 on an item that is harmful.
    HarmfulItem,
    /// 1 on the snake's own head.
    Head,
    /// 1 on the cell where it would land by going straight on, unless that is a wall.
    Ahead,
    /// On each of its cells, the moves after which it has left that cell unless it grows: 1 on a
    /// tail that is not stacked, and its length on the head.
    Body,
    /// 1 on a rival's head.
    RivalHead,
    /// 1 on the head of a rival that is at least as long as the snake.
    LongerHead,
    /// As [`Body`](Self::Body), for rivals.
    RivalBody,
    /// On a rival's head, its health, counted as in [`Health`](Self::Health).
    RivalHealth,
    /// On every cell, its health in percent of full health, rounded up. It is 100 under rules
    /// without health.
    Health,
    /// On every cell, its length.
    Length,
    /// On every cell, the length of the longest rival, even one that is out of sight.
    RivalLength,
}

pub(super) const RICH_PLANES: usize = Plane::RivalLength as usize + 1;

impl Default for View {
    /// [`features`](Self::features) of 9×9 cells.
    fn default() -> Self {
        Self::features(4)
    }
}

impl View {
    /// Each [`Feature`] of the square that [`window`](Self::window) shows, indexed `[plane][y][x]`.
    /// With [`Turn`](super::Turn) as the action it is rotated too.
    pub const fn features(radius: u8) -> Self {
        Self::new(Encoding::Features, Some(radius))
    }

    /// A square of `2 * radius + 1` cells a side around the head, row by row, a [`Sight`] a byte.
    ///
    /// It reaches across wrapped edges. With [`Turn`](super::Turn) as the action it is rotated,
    /// so that the snake faces the top row.
    pub const fn window(radius: u8) -> Self {
        Self::new(Encoding::Sights, Some(radius))
    }

    /// Ten planes of the whole field, indexed `[plane][y][x]`, with bytes of 0 or 1.
    ///
    /// Planes 0 to 8 mark each [`Sight`], and plane 9 the cell straight ahead of the snake. The
    /// hazard plane also marks hazards under food and snakes. A later rule may add planes after
    /// these, in games that use it.
    pub const fn planes() -> Self {
        Self::new(Encoding::PlaneForEachSight, None)
    }

    /// Each [`Plane`] of the square that [`window`](Self::window) shows, indexed `[plane][y][x]`.
    /// With [`Turn`](super::Turn) as the action it is rotated too.
    pub const fn rich_window(radius: u8) -> Self {
        Self::new(Encoding::Rich, Some(radius))
    }

    /// Each [`Plane`] of the whole field, indexed `[plane][y][x]`.
    pub const fn rich_planes() -> Self {
        Self::new(Encoding::Rich, None)
    }

    /// No observation, for those who make their own from the worlds.
    pub const fn none() -> Self {
        Self::new(Encoding::Nothing, None)
    }

    /// This view, turned so that the snake faces the top row, whatever the type of action.
    ///
    /// A whole field is first made square by what a window would show below it or to its right.
    #[must_use]
    pub const fn rotated(self) -> Self {
        Self { is_rotated: true, ..self }
    }

    /// The planes, rows and columns of one observation. Their product is its length in bytes.
    pub fn shape(self, rules: &Rules) -> [usize; 3] {
        let planes = match self.encoding {
            Encoding::Nothing => return [0; 3],
            Encoding::Sights => 1,
            Encoding::PlaneForEachSight => SIGHT_PLANES,
            Encoding::Features => FEATURE_PLANES,
            Encoding::Rich => RICH_PLANES,
        };
        let size = self.size(rules.size());
        [planes, size.height().into(), size.width().into()]
    }

    /// The largest byte that each plane can hold, under any rules.
    pub fn limits(self) -> Vec<u8> {
        match self.encoding {
            Encoding::Nothing => Vec::new(),
            Encoding::Sights => vec![Sight::Body as u8],
            Encoding::PlaneForEachSight => vec![1; SIGHT_PLANES],
            Encoding::Features => vec![1; FEATURE_PLANES],
            Encoding::Rich => {
                use Plane::*;
                let mut limits = vec![1; RICH_PLANES];
                for count in [Hazard, Body, RivalBody, Length, RivalLength] {
                    limits[count as usize] = u8::MAX;
                }
                (limits[Health as usize], limits[RivalHealth as usize]) = (100, 100);
                limits[Food as usize] = MAX_KINDS as u8;
                limits
            }
        }
    }

    /// Whether the snake faces the top row, with actions of this type.
    pub(super) fn turns_with_snake<A: Action>(self) -> bool {
        self.is_rotated || A::IS_RELATIVE && self.radius.is_some()
    }

    /// The size of one plane.
    pub(super) fn size(self, field: Size) -> Size {
        let side = match self.radius {
            Some(radius) => 2 * u16::from(radius) + 1,
            None if self.is_rotated => field.width().max(field.height()),
            None => return field,
        };
        Size::new(side, side)
    }

    const fn new(encoding: Encoding, radius: Option<u8>) -> Self {
        Self { encoding, radius, is_rotated: false }
    }
}
