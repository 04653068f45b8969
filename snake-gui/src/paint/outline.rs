//! From the outline of a shape to the pixels that it covers.
//!
//! The rasteriser of the fonts does that in one pass. tiny-skia's takes four for each row of
//! pixels, and would add much to the page in a browser.

use ab_glyph_rasterizer::{Rasterizer, point};
use tiny_skia::{Path, PathSegment, Point, Rect};

use super::Area;

#[derive(Default)]
pub(super) struct Coverage {
    pub(super) area: Area,
    /// For each pixel of the area, out of 255.
    pub(super) shares: Vec<u8>,
}

impl Coverage {
    /// `None` if the polygons lie outside `sight`.
    pub(super) fn of(polygons: &[Vec<Point>], sight: Area) -> Option<Self> {
        let bounds = Rect::from_points(&polygons.concat())?;
        bounds.intersect(&Rect::from_xywh(sight.x, sight.y, sight.width, sight.height)?)?;
        let (x, y) = (bounds.left().floor() - 1.0, bounds.top().floor() - 1.0);
        let area = Area::new(x, y, bounds.width().ceil() + 3.0, bounds.height().ceil() + 3.0);
        let mut rasteriser = Rasterizer::new(area.width as usize, area.height as usize);
        let within = |corner: &Point| point(corner.x - x, corner.y - y);
        for corners in polygons {
            for (from, to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
                rasteriser.draw_line(within(from), within(to));
            }
        }
        let mut shares = vec![0; area.width as usize * area.height as usize];
        rasteriser.for_each_pixel(|at, share| shares[at] = (share * 255.0 + 0.5) as u8);
        Some(Self { area, shares })
    }
}

/// The contours of `path`, with each curve as lines too short to see.
pub(super) fn polygons(path: &Path) -> Vec<Vec<Point>> {
    let mut polygons: Vec<Vec<Point>> = Vec::new();
    for segment in path.segments() {
        match (segment, polygons.last_mut()) {
            (PathSegment::MoveTo(start), _) => polygons.push(vec![start]),
            (PathSegment::LineTo(end), Some(corners)) => corners.push(end),
            (PathSegment::QuadTo(handle, end), Some(corners)) => {
                extend(corners, [corners[corners.len() - 1], handle, end])
            }
            (PathSegment::CubicTo(first, second, end), Some(corners)) => {
                extend(corners, [corners[corners.len() - 1], first, second, end])
            }
            _ => {}
        }
    }
    polygons
}

/// Adds the Bézier curve with these control points.
fn extend<const N: usize>(corners: &mut Vec<Point>, controls: [Point; N]) {
    let length: f32 = controls.windows(2).map(|pair| pair[0].distance(pair[1])).sum();
    let steps = (1.5 * length.sqrt()).ceil().max(1.0) as u16;
    corners.extend((1..=steps).map(|step| {
        let (mut points, share) = (controls, f32::from(step) / f32::from(steps));
        for level in (1..N).rev() {
            for index in 0..level {
                let Point { x, y } = points[index + 1] - points[index];
                points[index] += Point::from_xy(x * share, y * share);
            }
        }
        points[0]
    }));
}
