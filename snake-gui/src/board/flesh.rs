//! A body of varying thickness around a line.

use std::f32::consts::PI;

use snake_core::Rgb;
use tiny_skia::Point;

use super::spine::Place;
use crate::paint::{BLACK, Pen, Tint};

/// How far the darker underside shows below the body, in cells.
const DEPTH: f32 = 0.08;
/// A round end is made of this many lines.
const CAP_SIDES: u8 = 12;

#[derive(Default)]
pub(super) struct Flesh {
    outlines: Vec<Vec<Point>>,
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
        // The point on the skin at this angle from the way ahead.
        let skin = |(Place { point, way }, radius): (Place, f32), (sin, cos): (f32, f32)| {
            let (across, down) = (way.x * cos - way.y * sin, way.x * sin + way.y * cos);
            point + Point::from_xy(across * radius, down * radius)
        };
        let cap = |end, start: f32| {
            let angles =
                (1..CAP_SIDES).map(move |side| start + PI * f32::from(side) / f32::from(CAP_SIDES));
            angles.map(move |angle| skin(end, angle.sin_cos()))
        };
        let right = self.strand.iter().map(|&slice| skin(slice, (1.0, 0.0)));
        let left = self.strand.iter().rev().map(|&slice| skin(slice, (-1.0, 0.0)));
        let outline = right.chain(cap(last, PI / 2.0)).chain(left).chain(cap(first, -PI / 2.0));
        self.outlines.push(outline.collect());
        self.strand.clear();
    }

    pub(super) fn draw(mut self, pen: &mut Pen, color: Rgb) {
        self.cut();
        pen.fill_raised(self.outlines, DEPTH, [color, color.mix(BLACK, 0.45)]);
    }

    /// Draws it with no underside.
    pub(super) fn draw_flat(mut self, pen: &mut Pen, color: Rgb) {
        self.cut();
        pen.fill_raised(self.outlines, 0.0, [color; 2]);
    }
}
