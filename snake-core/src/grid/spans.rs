//! Runs of neighbouring cells, for code that works on a vector register at a time.

use super::ROW_SPAN;

/// A value for each spot of a grid.
#[derive(Clone, Copy)]
pub(crate) struct Spans<'grid, T>(&'grid [T]);

impl<'grid, T> Spans<'grid, T> {
    #[inline]
    pub(crate) fn new(values: &'grid [T]) -> Self {
        Self(values)
    }

    /// The values from index `start` on. Past either end of the grid, they are those of its border.
    #[inline]
    pub(crate) fn from(&self, start: isize) -> &'grid [T] {
        let (before_last, _) = self.0.split_at(self.0.len() - ROW_SPAN);
        &self.0[start.cast_unsigned().min(before_last.len())..][..ROW_SPAN]
    }
}
