//! Where the cells of the field land in one plane of one agent's view.

use core::{hint::select_unpredictable, ops::Range};

use super::frame::Frame;
use super::ink::Ink;
use super::span::Span;
use super::strip::Strip;
use super::turning::{Tile, reverse, transpose};
use crate::geometry::{Direction, Position};
use crate::grid::ROW_SPAN;

/// Up to this many lines past the last whole tile, single bytes are quicker than more tiles.
const WIDEST_RIM: usize = 4;

/// A rectangle that may reach past the field. One that rotates is square.
///
/// A `RADIUS` other than 0 is the frame's, and lets the compiler unroll the rows.
#[derive(Clone, Copy)]
pub(super) struct Lens<'frame, const LAPS: usize, const ROTATES: bool, const RADIUS: u8 = 0> {
    frame: &'frame Frame,
    top_left: Position,
    heading: Direction,
}

impl<'frame, const LAPS: usize, const ROTATES: bool, const RADIUS: u8>
    Lens<'frame, LAPS, ROTATES, RADIUS>
{
    #[inline(always)]
    pub(super) fn new(frame: &'frame Frame, head: Position, heading: Direction) -> Self {
        let corner = |radius: i32| Position::new(head.x - radius, head.y - radius);
        let radius = if RADIUS > 0 { Some(RADIUS.into()) } else { frame.radius };
        let top_left = frame.wrapped::<LAPS>(radius.map_or(Position::default(), corner));
        Self { frame, top_left, heading: if frame.is_rotated { heading } else { Direction::Up } }
    }

    #[inline(always)]
    fn columns(&self) -> usize {
        if RADIUS > 0 { 2 * usize::from(RADIUS) + 1 } else { self.frame.columns }
    }

    #[inline(always)]
    fn rows(&self) -> usize {
        if RADIUS > 0 { self.columns() } else { self.frame.rows }
    }

    #[inline(always)]
    pub(super) fn cells(&self) -> usize {
        if RADIUS > 0 { self.columns() * self.rows() } else { self.frame.cells }
    }

    /// The side that becomes the top row.
    #[inline(always)]
    fn up(&self) -> Direction {
        if ROTATES { self.heading } else { Direction::Up }
    }

    /// Fills the plane at the start of `out`. One that is narrower than a span needs a span's room
    /// after it, and overwrites that.
    #[inline(always)]
    pub(super) fn copy(&self, ink: &impl Ink, out: &mut [u8]) {
        if matches!(self.up(), Direction::Left | Direction::Right) {
            return self.copy_columns(ink, out);
        }
        self.copy_rows(ink, out);
        if self.up() == Direction::Down {
            reverse(&mut out[..self.cells()]);
        }
    }

    /// Sets `byte` wherever the plane shows this cell of the field.
    #[inline(always)]
    pub(super) fn mark(&self, at: Position, byte: u8, plane: &mut [u8]) {
        let offset = Position::new(at.x - self.top_left.x, at.y - self.top_left.y);
        let Position { x, y } = self.frame.wrapped::<LAPS>(offset);
        if self.frame.repeats::<LAPS>() {
            return self.mark_repeats(x, y, byte, plane);
        }
        // Whether a rival is in sight is a toss-up, so nothing branches on it.
        let shows = ((x as u32) < self.columns() as u32) & ((y as u32) < self.rows() as u32);
        let place = &mut plane[select_unpredictable(shows, self.index(x, y), 0)];
        *place = select_unpredictable(shows, byte, *place);
    }

    /// As [`mark`](Self::mark), for the head that the lens was made for.
    #[inline(always)]
    pub(super) fn mark_own_head(&self, head: Position, byte: u8, plane: &mut [u8]) {
        if (RADIUS > 0 || self.frame.radius.is_some()) && !self.frame.repeats::<LAPS>() {
            plane[self.cells() / 2] = byte;
        } else {
            self.mark(head, byte, plane);
        }
    }

    #[inline(never)]
    fn mark_repeats(self, left: i32, mut y: i32, byte: u8, plane: &mut [u8]) {
        while y < self.rows() as i32 {
            let mut x = left;
            while x < self.columns() as i32 {
                plane[self.index(x, y)] = byte;
                x += self.frame.field_width;
            }
            y += self.frame.field_height;
        }
    }

    /// The place in the plane of the rectangle's cell `x`, `y`.
    #[inline(always)]
    pub(super) fn index(&self, x: i32, y: i32) -> usize {
        let (width, last) = (self.columns() as i32, self.cells() as i32 - 1);
        let is_sideways = matches!(self.up(), Direction::Left | Direction::Right);
        let index = select_unpredictable(is_sideways, x * width + width - 1 - y, y * width + x);
        let is_reversed = matches!(self.up(), Direction::Down | Direction::Right);
        select_unpredictable(is_reversed, last - index, index) as u32 as usize
    }

    #[inline(always)]
    fn copy_rows(&self, ink: &impl Ink, out: &mut [u8]) {
        if RADIUS > 0 {
            for column in spans_in(self.columns()) {
                let mut strip = Strip::<LAPS>::new(self.frame, self.cell(column, 0));
                store_rows(|| strip.next_row(ink), self.columns(), self.rows(), &mut out[column..]);
            }
            return;
        }
        copy_strip::<LAPS>(self.frame, self.top_left, ink, out);
        if self.columns() > ROW_SPAN {
            for column in spans_in(self.columns()).skip(1) {
                copy_strip::<LAPS>(self.frame, self.cell(column, 0), ink, &mut out[column..]);
            }
        }
    }

    /// As [`copy_rows`](Self::copy_rows), where the field's columns become rows.
    #[inline(never)]
    fn copy_columns(self, ink: &impl Ink, out: &mut [u8]) {
        let (side, mut tile) = (self.columns(), [[0; ROW_SPAN]; ROW_SPAN]);
        let rim =
            Some(side % ROW_SPAN).filter(|&rim| side > ROW_SPAN && rim <= WIDEST_RIM).unwrap_or(0);
        let tiled = side - rim;
        for x in spans_in(tiled) {
            spans_in(tiled).for_each(|y| self.copy_tile(ink, x, y, &mut tile, out));
        }
        if rim > 0 {
            self.copy_cells(ink, tiled..side, 0..side, out);
            spans_in(tiled).for_each(|x| self.copy_cells(ink, x..x + ROW_SPAN, tiled..side, out));
        }
    }

    /// Turns a part of the rectangle, a span wide at most, on its side a byte at a time.
    #[inline(never)]
    fn copy_cells(&self, ink: &impl Ink, xs: Range<usize>, ys: Range<usize>, out: &mut [u8]) {
        let mut strip = Strip::<LAPS>::new(self.frame, self.cell(xs.start, ys.start));
        let step = self.index(1, 0).wrapping_sub(self.index(0, 0));
        for y in ys {
            let mut index = self.index(xs.start as i32, y as i32);
            for &byte in &strip.next_row(ink)[..xs.len()] {
                out[index] = byte;
                index = index.wrapping_add(step);
            }
        }
    }

    /// A quarter turn is a transposition, with the lines reversed either before it or after.
    #[inline(always)]
    fn copy_tile(&self, ink: &impl Ink, x: usize, y: usize, tile: &mut Tile, out: &mut [u8]) {
        let (side, faces_left) = (self.columns(), self.heading == Direction::Left);
        let lines = side.min(ROW_SPAN);
        let row = select_unpredictable(faces_left, x, side - lines - x);
        let column = select_unpredictable(faces_left, side - lines - y, y);
        let (mut strip, mut order) =
            (Strip::<LAPS>::new(self.frame, self.cell(x, y)), Order::new(lines, faces_left));
        for _ in 0..lines {
            tile[order.next()] = strip.next_row(ink);
        }
        transpose(tile);
        let (mut order, out) = (Order::new(lines, !faces_left), &mut out[row * side + column..]);
        store_rows(|| tile[order.next()], side, lines, out);
    }

    /// What the rectangle's cell `x`, `y` shows.
    #[inline(always)]
    fn cell(&self, x: usize, y: usize) -> Position {
        if (x, y) == (0, 0) {
            return self.top_left;
        }
        let at = Position::new(self.top_left.x + x as i32, self.top_left.y + y as i32);
        self.frame.wrapped::<LAPS>(at)
    }
}

/// On its own, the loop has all registers to itself.
#[inline(never)]
fn copy_strip<const LAPS: usize>(
    frame: &Frame,
    top_left: Position,
    ink: &impl Ink,
    out: &mut [u8],
) {
    let mut strip = Strip::<LAPS>::new(frame, top_left);
    store_rows(|| strip.next_row(ink), frame.columns, frame.rows, out);
}

/// Counts through the first lines of a tile, up or down, without a branch.
struct Order {
    next: usize,
    step: usize,
}

impl Order {
    #[inline(always)]
    fn new(count: usize, is_reversed: bool) -> Self {
        let (next, step) = select_unpredictable(is_reversed, (count - 1, ROW_SPAN - 1), (0, 1));
        Self { next, step }
    }

    #[inline(always)]
    fn next(&mut self) -> usize {
        let line = self.next % ROW_SPAN;
        self.next += self.step;
        line
    }
}

/// Where each span of a line of this many cells begins. The last overlaps the one before it.
#[inline(always)]
fn spans_in(cells: usize) -> impl Iterator<Item = usize> {
    let last = cells.saturating_sub(ROW_SPAN);
    (0..cells.div_ceil(ROW_SPAN)).map(move |span| last.min(span * ROW_SPAN))
}

/// Stores this many spans, `pitch` bytes apart. In a narrow plane, each overwrites what was too
/// much of the one before it.
#[inline(always)]
fn store_rows(mut next_row: impl FnMut() -> Span, pitch: usize, rows: usize, out: &mut [u8]) {
    let (mut start, last) = (0, (rows - 1) * pitch);
    // Said in this way, one check serves all rows.
    assert!(out.len().checked_sub(ROW_SPAN).is_some_and(|room| last <= room));
    while start <= last {
        out[start..][..ROW_SPAN].copy_from_slice(&next_row());
        start += pitch;
    }
}
