//! A strip of the field, one span wide, that goes on past the edges as a snake would see it.

use core::hint::select_unpredictable;

use super::frame::{Frame, OFTEN, ONCE, TWICE};
use super::ink::Ink;
use super::span::{SPAN, Span, blend, lanes_in};
use crate::geometry::Position;
use crate::grid::ROW_SPAN;

/// Gives the rows of a strip, from the top down unless it is told to go up.
pub(super) struct Strip<const LAPS: usize> {
    /// The column of the first lane.
    x: i32,
    /// The [`Frame::row_start`] of the next row.
    row: isize,
    stride: isize,
    /// The same for the row of the field that is met first, and for the one past the last.
    first_row: isize,
    end_row: isize,
    field_width: i32,
    wraps: bool,
    /// For each lap, the lanes that lie on the field.
    on_field: [Span; LAPS],
}

impl<const LAPS: usize> Strip<LAPS> {
    /// On a wrapped field, `top_left` is one of its cells.
    #[inline(always)]
    pub(super) fn new(frame: &Frame, top_left: Position) -> Self {
        let (field_width, mut on_field) = (frame.field_width, [[0; ROW_SPAN]; LAPS]);
        for (lanes, lap) in on_field.iter_mut().zip(0..) {
            let left_edge = lap * field_width - top_left.x;
            if LAPS == OFTEN && left_edge >= SPAN || LAPS == TWICE && lap > 0 {
                break;
            }
            let start = if LAPS == TWICE { 0 } else { left_edge };
            *lanes = lanes_in(start..left_edge + field_width);
        }
        Self {
            x: top_left.x,
            row: frame.row_start(top_left.y),
            stride: frame.stride,
            first_row: frame.row_start(0),
            end_row: frame.row_start(frame.field_height),
            field_width,
            wraps: frame.wraps::<LAPS>(),
            on_field,
        }
    }

    #[inline(always)]
    pub(super) fn go_up_if(&mut self, goes_up: bool) {
        let Self { stride, first_row, end_row, .. } = *self;
        self.stride = select_unpredictable(goes_up, -stride, stride);
        self.first_row = select_unpredictable(goes_up, end_row - stride, first_row);
        self.end_row = select_unpredictable(goes_up, first_row - stride, end_row);
    }

    /// Above and below a walled field, the ink finds the grid's border.
    #[inline(always)]
    pub(super) fn next_row<I: Ink>(&mut self, ink: &I) -> Span {
        let (row, x, next) = (self.row, self.x, self.row + self.stride);
        let starts_over = self.wraps & (next == self.end_row);
        self.row = select_unpredictable(starts_over, self.first_row, next);
        match LAPS {
            ONCE => blend(&self.on_field[0], ink.span(row, x), [I::OUTSIDE; ROW_SPAN]),
            TWICE => ink.span_across_edge(row, x, self.field_width, &self.on_field[0]),
            // Three laps fill a span on the usual small fields, and seldom begin before the grid.
            _ if self.wraps && 2 * self.field_width >= SPAN && row >= SPAN as isize => {
                let second = ink.span(row, x - self.field_width);
                let later =
                    blend(&self.on_field[1], second, ink.span(row, x - 2 * self.field_width));
                blend(&self.on_field[0], ink.span(row, x), later)
            }
            _ => self.row_of_narrow_field(ink, row),
        }
    }

    #[inline(never)]
    fn row_of_narrow_field<I: Ink>(&self, ink: &I, row: isize) -> Span {
        let (mut whole, mut x) = ([I::OUTSIDE; ROW_SPAN], self.x);
        for on_field in &self.on_field {
            // A span that would begin before the grid is read from its start, and moved.
            let early = -(row as i32 + x);
            let span = if (1..SPAN).contains(&early) && row > self.stride.abs() {
                (u128::from_le_bytes(ink.span(row, x + early)) << (8 * early)).to_le_bytes()
            } else {
                ink.span(row, x)
            };
            whole = blend(on_field, span, whole);
            x -= self.field_width;
            if !self.wraps || x <= -SPAN {
                break;
            }
        }
        whole
    }
}
