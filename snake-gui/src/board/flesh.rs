//! A body of varying thickness around a line.

use snake_core::app::Rgb;
use tiny_skia::{PathBuilder, Point};

use super::spine::Place;
use crate::paint::{BLACK, Pen, Tint};

/// How far the darker underside shows below the body, in cells.
const DEPTH: f32 = 0.08;

#[derive(Default)]
pub(super) struct Flesh {
    outline: PathBuilder,
    /// The places and radii of the unbroken stretch that is being added to, head first.
    strand: Vec<(Place, f32)>,
}

impl Flesh {
    pub(super) fn push(&mut self, place: Place, radius: f32) {
        // A straight and even run needs only its ends.
        let is_alike = |&(other, size): &(Place, f32)| other.way == place.way && size == radius;
        if self.strand.last_chunk::<2>().is_some_and(|last| last.iter().all(is_alike)) {
            self.strand.pop();
        }
        self.strand.push((place, radius));
    }

    /// Rounds off the strand. What is pushed next starts another.
    pub(super) fn cut(&mut self) {
        let (Some(&first), Some(&last)) = (self.strand.first(), self.strand.last()) else { return };
        let edge = |&(Place { point, way }, radius): &(Place, f32), side: f32| {
            point + Point::from_xy(-way.y * radius * side, way.x * radius * side)
        };
        // Clockwise like the circles at the ends, or the overlaps would cancel out.
        let down = self.strand.iter().map(|slice| edge(slice, 1.0));
        let up = self.strand.iter().rev().map(|slice| edge(slice, -1.0));
        let start = edge(&first, 1.0);
        self.outline.move_to(start.x, start.y);
        down.skip(1).chain(up).for_each(|point| self.outline.line_to(point.x, point.y));
        self.outline.close();
        for (Place { point, .. }, radius) in [first, last] {
            self.outline.push_circle(point.x, point.y, radius);
        }
        self.strand.clear();
    }

    pub(super) fn draw(mut self, pen: &mut Pen, color: Rgb) {
        self.cut();
        pen.fill_raised(self.outline, DEPTH, [color, color.mix(BLACK, 0.45)]);
    }
}
