//! A snake's own state. Its cells live in the grid, each pointing to the next.

use core::{hint::select_unpredictable, ops::Deref};

use crate::geometry::Direction;
use crate::grid::{BorrowedGrid, Code, Grid, Spot};
use crate::rules::{Growth, Rules};
use crate::snake_id::SnakeId;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Body {
    pub(crate) head: Spot,
    pub(crate) tail: Spot,
    /// Counts the stacked segments too.
    pub(crate) length: u32,
    /// Segments that share the tail's cell with the one before them.
    pub(crate) stacked: u32,
    pub(crate) score: u32,
    /// Stays 0 under rules without health.
    pub(crate) health: u16,
    pub(crate) heading: Direction,
    /// The kind of its last meal.
    pub(crate) meal: u8,
}

impl Body {
    /// That of a seat without a snake.
    pub(crate) const VACANT: Self =
        Self { length: 0, ..Self::stacked_on(Spot::BORDER, Direction::Up, 1) };

    pub(crate) const fn stacked_on(head: Spot, heading: Direction, length: u32) -> Self {
        Self {
            head,
            tail: head,
            length,
            stacked: length - 1,
            score: 0,
            health: 0,
            heading,
            meal: 0,
        }
    }

    #[inline]
    pub(crate) fn cell_count(&self) -> u32 {
        self.length - self.stacked
    }

    #[inline]
    pub(crate) fn grow(&mut self, segments: u32) {
        self.length += segments;
        self.stacked += segments;
    }

    pub(crate) fn add_score(&mut self, points: i32) {
        self.score = self.score.saturating_add_signed(points);
    }

    /// Whether `spot` comes free on the next move, unless the snake grows at once.
    #[inline]
    pub(crate) fn may_leave(&self, spot: Spot) -> bool {
        (self.tail == spot) & (self.stacked == 0)
    }

    /// Whether the tail keeps its cell on a move that gains `growth`.
    #[inline]
    pub(crate) fn keeps_tail(&self, growth: u16, timing: Growth) -> bool {
        self.stacked > 0 || (growth > 0 && timing == Growth::AtOnce)
    }

    /// The first part of a move, which shows the tail where to follow.
    #[inline]
    pub(crate) fn leave_head(&self, grid: &mut BorrowedGrid<'_>) {
        grid[self.head] = grid[self.head].left_by(self.heading);
    }

    /// `WARPS` may be false on a field that has none.
    #[inline]
    pub(crate) fn pull_tail<const WARPS: bool>(
        &mut self,
        grid: &mut BorrowedGrid<'_>,
        rules: &Rules,
    ) {
        let exit = core::mem::replace(&mut grid[self.tail], Code::FREE).exit();
        self.tail =
            if WARPS { next(grid, rules, self.tail, exit) } else { grid.beside(self.tail, exit) };
    }

    /// The last part of a move, since the head may take a cell that a tail has just left.
    #[inline]
    pub(crate) fn put_head(&mut self, grid: &mut BorrowedGrid<'_>, id: SnakeId, target: Spot) {
        grid[target] = Code::head(id, self.heading);
        self.head = target;
    }

    /// Moves one stacked segment to `behind`, from which the tail came by `entered`.
    pub(crate) fn unroll(
        &mut self,
        grid: &mut Grid,
        id: SnakeId,
        behind: Spot,
        entered: Direction,
    ) {
        grid[self.tail] = Code::head(id, entered).left_by(grid[self.tail].exit());
        self.tail = behind;
        grid[self.tail] = Code::head(id, entered).left_by(entered);
        self.stacked -= 1;
    }
}

/// Where a move ends. Unlike the terrain's own `next`, it leaves the world only for a warp.
#[inline]
pub(crate) fn next(
    grid: &Grid<impl Deref<Target = [Code]>>,
    rules: &Rules,
    from: Spot,
    heading: Direction,
) -> Spot {
    let beside = grid.beside(from, heading);
    if grid[beside].is_warp() { rules.0.terrain.land(beside, heading) } else { beside }
}

/// The way that a snake goes when it is asked to take `turn`.
#[inline]
pub(crate) fn steer(
    heading: Direction,
    turn: Option<Direction>,
    ignores_reversal: bool,
) -> Direction {
    let wanted = select_unpredictable(turn.is_some(), turn.unwrap_or(Direction::Up), heading);
    select_unpredictable(ignores_reversal & wanted.is_opposite(heading), heading, wanted)
}
