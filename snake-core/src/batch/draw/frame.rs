//! The size of a view, and what it finds beyond the field.

use core::hint::select_unpredictable;

use crate::batch::view::View;
use crate::geometry::{Direction, Position};
use crate::grid::ROW_SPAN;
use crate::rules::Rules;

// How many reads of the grid make one span of a view. Generic code knows this as `LAPS`.
/// Serves a walled field.
pub(super) const ONCE: usize = 1;
/// Serves a wrapped field, whose edge may cross the span.
pub(super) const TWICE: usize = 2;
/// Serves any field, and is needed for one that is narrow beside the view.
pub(super) const OFTEN: usize = ROW_SPAN / 2 + 1;

/// What is the same for all agents, worked out once.
#[derive(Clone, Debug)]
pub(super) struct Frame {
    pub(super) observation_len: usize,
    pub(super) columns: usize,
    pub(super) rows: usize,
    /// In one plane.
    pub(super) cells: usize,
    pub(super) field_width: i32,
    pub(super) field_height: i32,
    /// From one row of the grid to the next.
    pub(super) stride: isize,
    /// `None` if the view begins in the field's corner.
    pub(super) radius: Option<i32>,
    pub(super) is_rotated: bool,
    pub(super) portal_pairs: usize,
    pub(super) food_kinds: usize,
    /// For each heading, the place in a plane of the unturned view's top left cell, and the steps to
    /// the cells to its right and below it.
    pub(super) places: [[i32; 3]; 4],
    wraps: bool,
    /// Whether a cell can show more than once.
    repeats: bool,
}

impl Frame {
    pub(super) fn new(rules: &Rules, view: View, is_rotated: bool) -> Self {
        let (field, wraps) = (rules.size(), rules.wraps());
        let size = view.size(field);
        let (row, last) = (i32::from(size.width()), size.cell_count() as i32 - 1);
        Self {
            observation_len: view.shape(rules).iter().product(),
            columns: size.width().into(),
            rows: size.height().into(),
            cells: size.cell_count() as usize,
            field_width: field.width().into(),
            field_height: field.height().into(),
            stride: rules.0.terrain.grid.stride() as isize,
            radius: view.radius.map(i32::from),
            is_rotated,
            portal_pairs: rules.portals().len(),
            food_kinds: rules.food_kinds().len(),
            places: Direction::ALL.map(|heading| match heading {
                Direction::Up => [0, 1, row],
                Direction::Down => [last, -1, -row],
                Direction::Left => [row - 1, row, -1],
                Direction::Right => [last + 1 - row, -row, 1],
            }),
            wraps,
            repeats: wraps && (size.width() > field.width() || size.height() > field.height()),
        }
    }

    pub(super) fn laps(&self) -> usize {
        let fits_a_row = |cells: usize| cells.min(ROW_SPAN) <= self.stride as usize;
        match self.wraps {
            true if fits_a_row(self.columns) => TWICE,
            // Any further to the left, a span of the top row would begin before the grid does.
            false if fits_a_row(self.radius.unwrap_or(0) as usize) => ONCE,
            _ => OFTEN,
        }
    }

    /// The index in the grid of the first cell of row `y`, which may lie off the field.
    #[inline]
    pub(super) fn row_start(&self, y: i32) -> isize {
        (y as isize + 1) * self.stride + 1
    }

    #[inline]
    pub(super) fn wraps<const LAPS: usize>(&self) -> bool {
        LAPS == TWICE || LAPS == OFTEN && self.wraps
    }

    #[inline]
    pub(super) fn repeats<const LAPS: usize>(&self) -> bool {
        LAPS != ONCE && self.repeats
    }

    /// The cell that shows at this place. Beyond a walled field, it is the place itself.
    #[inline]
    pub(super) fn wrapped<const LAPS: usize>(&self, at: Position) -> Position {
        if !self.wraps::<LAPS>() {
            return at;
        }
        Position::new(wrap(at.x, self.field_width), wrap(at.y, self.field_height))
    }
}

/// Like `rem_euclid`, but it seldom has to divide.
#[inline]
fn wrap(line: i32, side: i32) -> i32 {
    let near = line + select_unpredictable(line < 0, side, 0);
    if (near as u32) < side as u32 { near } else { near.rem_euclid(side) }
}
