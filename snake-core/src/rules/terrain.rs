//! The part of the field that the rules fix: edges, walls and portals.

use alloc::vec::Vec;

use super::error::{Fault, RulesError, within};
use crate::geometry::{Direction, Position, Size};
use crate::grid::{Code, Grid, Spot};

pub(crate) const MAX_SIDE: u16 = 1024;
const MAX_PORTAL_PAIRS: u32 = 10;

/// Names a pair of portals by its place in [`Rules::portals`](crate::Rules::portals).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PortalId(pub(crate) u8);

impl PortalId {
    /// The pair's place in the rules, from 0.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Terrain {
    /// An empty field, which each new world copies.
    pub(crate) grid: Grid,
    pub(crate) wraps: bool,
    /// Whether the field has no inner wall and no portal.
    pub(crate) is_plain: bool,
    pub(crate) has_warps: bool,
    /// Whether two directions may join the same cells.
    pub(crate) has_twin_moves: bool,
    /// Twins are neighbours in this list.
    mouths: Vec<Spot>,
}

impl Terrain {
    pub(super) fn new(
        size: Size,
        wraps: bool,
        walls: &[Position],
        portals: &[[Position; 2]],
    ) -> Result<Self, RulesError> {
        within("the width", size.width(), 2..=MAX_SIDE.into())?;
        within("the height", size.height(), 2..=MAX_SIDE.into())?;
        within("the number of portal pairs", portals.len() as u64, 0..=MAX_PORTAL_PAIRS)?;
        let grid = Grid::new(size, if wraps { Code::WRAPPED_EDGE } else { Code::WALL });
        let is_plain = walls.is_empty() && portals.is_empty();
        let mut terrain = Self {
            grid,
            wraps,
            is_plain,
            has_warps: wraps || !portals.is_empty(),
            has_twin_moves: !portals.is_empty() || wraps && size.width().min(size.height()) == 2,
            mouths: Vec::new(),
        };
        for &wall in walls {
            let spot = terrain.on_field("wall", wall)?;
            terrain.grid[spot] = Code::WALL;
        }
        // Each pair in reading order, so that it is the same pair whichever twin comes first.
        for mouth in portals.iter().flat_map(|&[a, b]| [a.min(b), a.max(b)]) {
            let spot = terrain.free_spot("portal", mouth)?;
            terrain.grid[spot] = Code::portal(terrain.mouths.len());
            terrain.mouths.push(spot);
        }
        terrain.check_that_portals_land()?;
        Ok(terrain)
    }

    fn on_field(&self, what: &'static str, at: Position) -> Result<Spot, Fault> {
        self.grid.find(at).ok_or(Fault::OffField { what, at, size: self.grid.size() })
    }

    pub(super) fn free_spot(&self, what: &'static str, at: Position) -> Result<Spot, Fault> {
        let spot = self.on_field(what, at)?;
        if self.grid[spot] == Code::FREE { Ok(spot) } else { Err(Fault::CellTaken { what, at }) }
    }

    fn check_that_portals_land(&self) -> Result<(), Fault> {
        for &mouth in &self.mouths {
            for heading in Direction::ALL {
                // A chain that lands passes each portal once, with at most one edge after each.
                let last = (0..2 * self.mouths.len()).fold(mouth, |at, _| self.hop(at, heading));
                if self.grid[last].is_warp() {
                    return Err(Fault::EndlessPortal { at: self.grid.position(mouth), heading });
                }
            }
        }
        Ok(())
    }

    /// Passes one warp, if there is one.
    #[inline]
    fn hop(&self, at: Spot, heading: Direction) -> Spot {
        match self.grid[at].mouth() {
            Some(mouth) => self.grid.beside(self.mouths[mouth ^ 1], heading),
            None if self.grid[at].is_warp() => self.grid.across(at, heading),
            None => at,
        }
    }

    /// Where a move ends that has got as far as `at`.
    #[inline(never)]
    pub(crate) fn land(&self, mut at: Spot, heading: Direction) -> Spot {
        while self.grid[at].is_warp() {
            at = self.hop(at, heading);
        }
        at
    }

    /// Where a move from `from` ends: on a cell, or in the border of a walled field.
    #[inline]
    pub(crate) fn next(&self, from: Spot, heading: Direction) -> Spot {
        let beside = self.grid.beside(from, heading);
        if self.grid[beside].is_warp() { self.land(beside, heading) } else { beside }
    }

    /// [`Self::next`] for each of [`Direction::ALL`].
    pub(crate) fn next_in_all(&self, from: Spot) -> [Spot; 4] {
        Direction::ALL.map(|heading| self.next(from, heading))
    }

    /// As [`Self::next`], but tells the two sides of the border apart.
    pub(crate) fn next_position(&self, from: Spot, heading: Direction) -> Position {
        let next = self.next(from, heading);
        if self.wraps {
            self.grid.position(next)
        } else {
            self.grid.position(self.grid.beside(next, heading.opposite())).step(heading)
        }
    }

    pub(crate) fn walls(&self) -> impl Iterator<Item = Position> {
        let spots = self.grid.spots_where(|code| code == Code::WALL);
        spots.map(|spot| self.grid.position(spot)).filter(|&at| self.grid.size().contains(at))
    }

    pub(crate) fn portals(&self) -> impl ExactSizeIterator<Item = [Position; 2]> {
        self.mouths.as_chunks().0.iter().map(|pair| pair.map(|spot| self.grid.position(spot)))
    }

    /// The empty field with every cell sealed that cannot be reached from `origins`.
    pub(crate) fn sealed_from(&self, origins: impl IntoIterator<Item = Spot>) -> Grid {
        let mut grid = self.grid.clone();
        if !self.is_plain {
            self.seal(&mut grid, origins, &mut Vec::new());
        }
        grid
    }

    /// Empties `grid` but for its walls, and seals every cell that cannot be reached from
    /// `origins`. Returns the number of rooms that stay open.
    pub(crate) fn seal(
        &self,
        grid: &mut Grid,
        origins: impl IntoIterator<Item = Spot>,
        frontier: &mut Vec<Spot>,
    ) -> usize {
        grid.replace_all(Code::is_floor, Code::SEALED);
        origins.into_iter().filter(|&origin| self.open_room(grid, origin, frontier) > 0).count()
    }

    /// The cell on which a move ends among the walls of `grid`, unless it hits one.
    #[inline]
    pub(crate) fn neighbor(
        &self,
        grid: &Grid,
        from: Position,
        direction: Direction,
    ) -> Option<Position> {
        let spot = grid.find(from).filter(|&spot| grid[spot].is_floor())?;
        if grid[grid.beside(spot, direction)].is_floor() {
            return Some(from.step(direction));
        }
        let next = self.next(spot, direction);
        grid[next].is_floor().then(|| grid.position(next))
    }

    /// A cell of the largest room; of equal ones, the first in reading order.
    pub(super) fn largest_room(&self) -> Option<Spot> {
        let mut cells = self.grid.spots_where(|code| code == Code::FREE);
        if self.is_plain {
            return cells.next();
        }
        let (mut grid, mut frontier) = (self.sealed_from([]), Vec::new());
        cells.min_by_key(|&cell| core::cmp::Reverse(self.open_room(&mut grid, cell, &mut frontier)))
    }

    /// Unseals the room around `origin`, and counts the cells that this opens.
    fn open_room(&self, grid: &mut Grid, origin: Spot, frontier: &mut Vec<Spot>) -> u32 {
        if grid[origin] != Code::SEALED {
            return 0;
        }
        grid[origin] = Code::FREE;
        frontier.push(origin);
        let mut opened = 0;
        while let Some(cell) = frontier.pop() {
            opened += 1;
            for next in self.next_in_all(cell) {
                if grid[next] == Code::SEALED {
                    grid[next] = Code::FREE;
                    frontier.push(next);
                }
            }
        }
        opened
    }
}
