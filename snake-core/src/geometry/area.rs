use super::{Direction, Position, Size};

/// A rectangle of cells, such as the safe part of a shrinking field. All empty areas are equal.
///
/// ```
/// # use snake_core::geometry::Area;
/// # use snake_core::{Position, Size};
/// let area = Area::new(Position::new(1, 0), Size::new(9, 11));
/// assert!(area.contains(Position::new(9, 10)));
/// assert!(!area.contains(Position::new(0, 10)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Area {
    top_left: Position,
    size: Size,
}

impl Area {
    /// The cells from `top_left` on, to the right and downwards.
    pub const fn new(top_left: Position, size: Size) -> Self {
        if size.cell_count() == 0 {
            Self { top_left: Position::new(0, 0), size: Size::new(0, 0) }
        } else {
            Self { top_left, size }
        }
    }

    /// The first cell in reading order.
    pub const fn top_left(self) -> Position {
        self.top_left
    }

    /// The width and height.
    pub const fn size(self) -> Size {
        self.size
    }

    /// Whether `position` lies inside.
    #[inline]
    pub const fn contains(self, position: Position) -> bool {
        let x = position.x.wrapping_sub(self.top_left.x);
        let y = position.y.wrapping_sub(self.top_left.y);
        self.size.contains(Position::new(x, y))
    }

    pub(crate) const fn whole(field: Size) -> Self {
        Self::new(Position::new(0, 0), field)
    }

    pub(crate) fn fits(self, field: Size) -> bool {
        let (width, height) = self.size.signed();
        let Position { x, y } = self.top_left;
        field.contains(self.top_left)
            && x + width <= field.signed().0
            && y + height <= field.signed().1
    }

    /// The area after `side` has moved in by one cell.
    pub(crate) fn shrunk(self, side: Direction) -> Self {
        let (width, height) = (self.size.width(), self.size.height());
        let size = match side {
            Direction::Up | Direction::Down => Size::new(width, height.saturating_sub(1)),
            Direction::Left | Direction::Right => Size::new(width.saturating_sub(1), height),
        };
        match side {
            Direction::Up | Direction::Left => Self::new(self.top_left.step(side.opposite()), size),
            Direction::Down | Direction::Right => Self::new(self.top_left, size),
        }
    }
}
