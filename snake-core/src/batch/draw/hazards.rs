//! The sources of hazard layers, a span at a time. Most worlds have only one of the two.

use super::frame::Frame;
use super::span::{Span, all_lanes_if, lanes_in, span_of};
use crate::world::{LayerSpans, World};

pub(super) trait Hazards: Copy {
    /// The layers on a span, even on walls and portals. See [`Ink::span`](super::ink::Ink::span).
    fn layers(&self, row: isize, x: i32) -> Span;
}

impl Hazards for LayerSpans<'_> {
    #[inline(always)]
    fn layers(&self, row: isize, x: i32) -> Span {
        self.from(row + x as isize)
    }
}

/// The layer outside the safe area.
#[derive(Clone, Copy)]
pub(super) struct Outskirts {
    left: i32,
    /// The first column past the area.
    right: i32,
    /// The index in the grid at which the area's rows begin.
    top: isize,
    /// The spots that those rows take.
    spots: usize,
}

impl Outskirts {
    #[inline]
    pub(super) fn new(world: &World, frame: &Frame) -> Self {
        let area = world.safe_area();
        let (corner, (width, height)) = (area.top_left(), area.size().signed());
        let (top, spots) = (frame.row_start(corner.y), height as usize * frame.stride as usize);
        Self { left: corner.x, right: corner.x + width, top, spots }
    }
}

impl Hazards for Outskirts {
    #[inline(always)]
    fn layers(&self, row: isize, x: i32) -> Span {
        let safe_columns = lanes_in(self.left - x..self.right - x);
        let safe_row = all_lanes_if((row - self.top).cast_unsigned() < self.spots);
        span_of(|lane| !(safe_columns[lane] & safe_row[lane]) & 1)
    }
}

#[derive(Clone, Copy)]
pub(super) struct AllHazards<'world>(Outskirts, Option<LayerSpans<'world>>);

impl<'world> AllHazards<'world> {
    #[inline]
    pub(super) fn new(world: &'world World, frame: &Frame) -> Self {
        Self(Outskirts::new(world, frame), world.layer_spans())
    }
}

impl Hazards for AllHazards<'_> {
    #[inline(always)]
    fn layers(&self, row: isize, x: i32) -> Span {
        let outside = self.0.layers(row, x);
        let Some(on_cells) = &self.1 else { return outside };
        let on_cells = on_cells.layers(row, x);
        span_of(|lane| on_cells[lane].saturating_add(outside[lane]))
    }
}
