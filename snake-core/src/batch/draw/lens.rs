//! Where the cells of the field land in one plane of one agent's view.

use core::{hint::select_unpredictable, ops::Range};

use super::frame::Frame;
use super::ink::Ink;
use super::span::Span;
use super::strip::Strip;
use super::turning::{BAND, reverse, transpose};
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
    pub(super) fn columns(&self) -> usize {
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

    /// The same lens, for code that is too rare to be compiled for each radius.
    #[inline(always)]
    pub(super) fn of_any_radius(self) -> Lens<'frame, LAPS, ROTATES> {
        Lens { frame: self.frame, top_left: self.top_left, heading: self.heading }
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
        let (Position { x, y }, shows) = self.find(at);
        if self.frame.repeats::<LAPS>() {
            self.of_any_radius().mark_repeats(x, y, byte, plane);
        } else if shows {
            plane[self.index(x, y)] = byte;
        }
    }

    /// As [`mark`](Self::mark), for a cell such as a rival's head. Whether that shows is a toss-up.
    #[inline(always)]
    pub(super) fn mark_without_branch(&self, at: Position, byte: u8, plane: &mut [u8]) {
        let (Position { x, y }, shows) = self.find(at);
        if self.frame.repeats::<LAPS>() {
            return self.of_any_radius().mark_repeats(x, y, byte, plane);
        }
        let place = &mut plane[select_unpredictable(shows, self.index(x, y), 0)];
        *place = select_unpredictable(shows, byte, *place);
    }

    /// A cell of the field as one of the rectangle, and whether it lies within that.
    #[inline(always)]
    fn find(&self, at: Position) -> (Position, bool) {
        let offset = Position::new(at.x - self.top_left.x, at.y - self.top_left.y);
        let at = self.frame.wrapped::<LAPS>(offset);
        (at, ((at.x as u32) < self.columns() as u32) & ((at.y as u32) < self.rows() as u32))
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
        let upright = [0, 1, self.columns() as i32];
        let [corner, across, down] =
            if ROTATES { self.frame.places[self.heading as usize] } else { upright };
        (corner + x * across + y * down) as u32 as usize
    }

    #[inline(always)]
    fn copy_rows(&self, ink: &impl Ink, out: &mut [u8]) {
        if RADIUS > 0 {
            for column in spans_in(self.columns()) {
                let top = if column == 0 { self.top_left } else { self.cell(column, 0) };
                let mut strip = Strip::<LAPS>::new(self.frame, top);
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
        let side = self.columns();
        if side < BAND {
            return self.copy_cells(ink, 0..side, 0..side, out);
        }
        let rim =
            Some(side % ROW_SPAN).filter(|&rim| side > ROW_SPAN && rim <= WIDEST_RIM).unwrap_or(0);
        let tiled = side - rim;
        for x in spans_in(tiled) {
            for y in spans_in(tiled) {
                self.copy_tile(ink, x, y, out);
            }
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
        for y in ys {
            let mut index = self.index(xs.start as i32, y as i32);
            for &byte in &strip.next_row(ink)[..xs.len()] {
                out[index] = byte;
                index = index.wrapping_add_signed(self.step_across());
            }
        }
    }

    /// Turns a square of the rectangle, a span wide at most, on its side. It spills nothing.
    #[inline(always)]
    fn copy_tile(&self, ink: &impl Ink, x: usize, y: usize, out: &mut [u8]) {
        let (lines, faces_left) = (self.columns().min(ROW_SPAN), self.heading == Direction::Left);
        // The rows are read in the order in which they lie side by side afterwards.
        let y = select_unpredictable(faces_left, y + lines - 1, y);
        let mut strip = Strip::<LAPS>::new(self.frame, self.cell(x, y));
        strip.go_up_if(faces_left);
        let mut tile = [[0; ROW_SPAN]; ROW_SPAN];
        for row in &mut tile[..lines] {
            *row = strip.next_row(ink);
        }
        // The last band overlaps the one before it.
        let start = |band: usize| (band * BAND).min(lines - BAND);
        let mut bands = [[[0; BAND]; ROW_SPAN]; ROW_SPAN / BAND];
        for band in 0..lines.div_ceil(BAND) {
            transpose(&tile[start(band)..][..BAND].as_chunks().0[0], &mut bands[band]);
        }
        let (mut index, step) = (self.index(x as i32, y as i32), self.step_across());
        let last = out.len().checked_sub(lines).expect("a plane has room for a line");
        for column in 0..lines {
            assert!(index <= last);
            let line = &mut out[index..][..lines];
            for (band, columns) in bands.iter().enumerate() {
                if band * BAND < lines {
                    line[start(band)..][..BAND].copy_from_slice(&columns[column]);
                }
            }
            index = index.wrapping_add_signed(step);
        }
    }

    /// From the place in the plane of one of the rectangle's cells to that of the next in its row.
    #[inline(always)]
    fn step_across(&self) -> isize {
        self.frame.places[self.heading as usize][1] as isize
    }

    /// What the rectangle's cell `x`, `y` shows.
    #[inline(always)]
    fn cell(&self, x: usize, y: usize) -> Position {
        let at = Position::new(self.top_left.x + x as i32, self.top_left.y + y as i32);
        if !self.frame.wraps::<LAPS>() {
            return at;
        }
        // Wrapping is quickest from just before the field.
        let before = Position::new(at.x - self.frame.field_width, at.y - self.frame.field_height);
        self.frame.wrapped::<LAPS>(before)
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
