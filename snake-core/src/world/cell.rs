use super::World;
use crate::geometry::Position;
use crate::grid::Code;
use crate::rules::{FoodId, PortalId};
use crate::snake_id::SnakeId;

/// What a cell holds. Hazards lie under it; see [`World::hazard_layers`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cell {
    /// Nothing.
    Empty,
    /// An inner wall, or anything outside the field.
    Wall,
    /// Food of this kind.
    Food(FoodId),
    /// A segment of this living snake, which may be its head.
    Snake(SnakeId),
    /// One of this pair of portals.
    Portal(PortalId),
}

impl World {
    /// What a cell holds.
    ///
    /// ```
    /// use snake_core::{Cell, Position, Rules, SnakeId, World};
    ///
    /// let world = World::new(Rules::classic(), 0);
    /// assert_eq!(world.cell(Position::new(9, 10)), Cell::Snake(SnakeId::FIRST));
    /// assert_eq!(world.cell(Position::new(-1, 10)), Cell::Wall);
    /// ```
    #[inline]
    pub fn cell(&self, at: Position) -> Cell {
        let code = self.grid.find(at).map_or(Code::WALL, |spot| self.grid[spot]);
        if let Some(owner) = code.owner() {
            Cell::Snake(owner)
        } else if let Some(kind) = code.food_kind() {
            Cell::Food(FoodId(kind))
        } else if let Some(mouth) = code.mouth() {
            Cell::Portal(PortalId(mouth as u8 / 2))
        } else if code == Code::WALL {
            Cell::Wall
        } else {
            Cell::Empty
        }
    }
}
