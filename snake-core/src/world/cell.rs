use super::state::World;
use crate::geometry::{Direction, Position};
use crate::grid::Code;
use crate::prop::Prop;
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
    /// Food of this kind. For an item, [`World::item_at`] tells more.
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

    /// Whether a cell is empty and a snake can get to it, so that food may go there.
    #[inline]
    pub fn is_free(&self, at: Position) -> bool {
        self.grid.find(at).is_some_and(|spot| self.grid[spot] == Code::FREE)
    }

    /// As [`Rules::neighbor`](crate::Rules::neighbor), among the walls as edits have left them.
    #[inline]
    pub fn neighbor(&self, from: Position, direction: Direction) -> Option<Position> {
        self.rules.0.terrain.neighbor(&self.grid, from, direction)
    }

    /// The cell on which a move from `from` ends, through wrapped edges and portals, whatever it
    /// holds. Past a solid edge it lies off the field. `None` if `from` is no cell that a snake could be on.
    pub fn landing(&self, from: Position, direction: Direction) -> Option<Position> {
        let spot = self.grid.find(from).filter(|&spot| self.grid[spot].is_floor())?;
        Some(self.rules.0.terrain.next_position(spot, direction))
    }

    /// The walls that have a tag and a look, in reading order.
    pub fn wall_props(&self) -> impl Iterator<Item = (Position, Prop)> {
        self.extras.iter().flat_map(|extras| extras.wall_props.0.iter().copied())
    }

    /// The tag and the look of the wall on a cell, if it has them.
    pub fn wall_prop_at(&self, at: Position) -> Option<Prop> {
        self.extras.as_ref()?.wall_props.at(at)
    }

    /// The marks, in reading order.
    pub fn marks(&self) -> impl Iterator<Item = (Position, Prop)> {
        self.extras.iter().flat_map(|extras| extras.marks.0.iter().copied())
    }

    /// The mark on a cell. It lies under whatever else is there.
    pub fn mark_at(&self, at: Position) -> Option<Prop> {
        self.extras.as_ref()?.marks.at(at)
    }

    /// A number that stays the same for as long as the rules and the walls do.
    pub(crate) fn field_key(&self) -> u64 {
        self.rules.checksum() ^ self.changes().changed_walls.1
    }

    pub(crate) fn has_changed_walls(&self) -> bool {
        self.changes().changed_walls.0 > 0
    }

    /// The cells that are a wall here and none in the rules, or the other way round.
    pub(super) fn changed_walls(&self) -> impl Iterator<Item = Position> {
        let (ours, rules) = (&self.grid, &self.rules.0.terrain.grid);
        let changed =
            ours.spots().filter(|&spot| (ours[spot] == Code::WALL) != (rules[spot] == Code::WALL));
        changed.take(self.changes().changed_walls.0 as usize).map(|spot| ours.position(spot))
    }
}
