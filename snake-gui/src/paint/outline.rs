//! From the outline of a shape to the pixels that it covers.
//!
//! The rasteriser of the fonts does that in one pass. tiny-skia's takes four for each row of
//! pixels, and would add much to the page in a browser.

use std::sync::{Arc, OnceLock};

use ab_glyph_rasterizer::{Rasterizer, point};
use tiny_skia::{Path, PathSegment, Point, Rect};

use super::Area;
use super::fingerprint::Fingerprint;
use super::tiles::TILE;

/// Polygons that are rasterised only once their pixels are needed.
pub(super) struct Shape {
    /// On whole pixels.
    pub(super) area: Area,
    pub(super) fingerprint: Fingerprint,
    polygons: Vec<Vec<Point>>,
    shares: OnceLock<Vec<u8>>,
}

impl Shape {
    /// `None` if the polygons lie outside `sight`.
    pub(super) fn new(polygons: Vec<Vec<Point>>, sight: Area) -> Option<Arc<Self>> {
        let bounds = Rect::from_points(&polygons.concat())?;
        bounds.intersect(&Rect::from_xywh(sight.x, sight.y, sight.width, sight.height)?)?;
        let (x, y) = (bounds.left().floor() - 1.0, bounds.top().floor() - 1.0);
        let area = Area::new(x, y, bounds.width().ceil() + 3.0, bounds.height().ceil() + 3.0);
        let fingerprint = polygons.iter().fold(Fingerprint::default(), |print, corners| {
            let add =
                |print: Fingerprint, at: &Point| print.and(at.x.to_bits()).and(at.y.to_bits());
            corners.iter().fold(print.and(corners.len() as u64), add)
        });
        Some(Arc::new(Self { area, fingerprint, polygons, shares: OnceLock::new() }))
    }

    /// A long shape, cut along the lines of a grid. Its pieces cover few pixels beyond it, and
    /// most of them stay the same while its ends move.
    pub(super) fn pieces(polygons: &[Vec<Point>], sight: Area) -> Vec<Arc<Self>> {
        let strips = cut(polygons, sight.y..sight.bottom(), |at| (at.y, at.x), |y, x| (x, y));
        let squares = strips.flat_map(|strip| {
            cut(&strip, sight.x..sight.right(), |at| (at.x, at.y), |x, y| (x, y))
        });
        squares.filter_map(|square| Self::new(square, sight)).collect()
    }

    /// How much of each pixel of its area it covers, out of 255.
    pub(super) fn shares(&self) -> &[u8] {
        self.shares.get_or_init(|| {
            let Area { x, y, width, height } = self.area;
            let mut rasteriser = Rasterizer::new(width as usize, height as usize);
            let within = |corner: &Point| point(corner.x - x, corner.y - y);
            for (from, to) in self.polygons.iter().flat_map(|corners| edges(corners)) {
                rasteriser.draw_line(within(from), within(to));
            }
            let mut shares = vec![0; width as usize * height as usize];
            rasteriser.for_each_pixel(|at, share| shares[at] = (share * 255.0 + 0.5) as u8);
            shares
        })
    }
}

fn edges(corners: &[Point]) -> impl Iterator<Item = (&Point, &Point)> {
    corners.iter().zip(corners.iter().cycle().skip(1))
}

/// The parts of `polygons` in each band of the grid within `span`. `split` gives a point's place
/// across the bands and along them, and `join` undoes that.
fn cut(
    polygons: &[Vec<Point>],
    span: std::ops::Range<f32>,
    split: fn(&Point) -> (f32, f32),
    join: fn(f32, f32) -> (f32, f32),
) -> impl Iterator<Item = Vec<Vec<Point>>> + use<> {
    let side = TILE as f32;
    // One band more on either side takes what lies just out of sight.
    let (first, last) = ((span.start / side).floor() - 1.0, (span.end / side).floor() + 1.0);
    let band_of =
        |across: f32| ((across / side).floor().clamp(first - 1.0, last + 1.0) - first) as isize;
    let mut bands = vec![Vec::new(); (last - first) as usize + 1];
    for corners in polygons {
        let mut parts = vec![Vec::new(); bands.len()];
        let mut add = |band: isize, across, along| {
            let part = usize::try_from(band).ok().and_then(|band| parts.get_mut(band));
            part.into_iter().for_each(|part| part.push(Point::from(join(across, along))));
        };
        for (from, to) in edges(corners).map(|(from, to)| (split(from), split(to))) {
            let (mut band, end) = (band_of(from.0), band_of(to.0));
            add(band, from.0, from.1);
            while band != end {
                let next = band + (end - band).signum();
                let line = (first + band.max(next) as f32) * side;
                let along = from.1 + (to.1 - from.1) * (line - from.0) / (to.0 - from.0);
                [band, next].into_iter().for_each(|band| add(band, line, along));
                band = next;
            }
        }
        let parts = bands.iter_mut().zip(parts).filter(|(_, part)| !part.is_empty());
        parts.for_each(|(band, part)| band.push(part));
    }
    bands.into_iter().filter(|band| !band.is_empty())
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
