//! Smooth shapes, in whatever unit suits the drawing.

use snake_core::Rgb;
use tiny_skia::{
    LineCap, LineJoin, Path, PathBuilder, PathStroker, Point, Rect, Stroke, Transform,
};

use super::outline::{self, Shape};
use super::{Area, Canvas};

/// How far from a corner the handles of a curve lie that stands in for a quarter circle.
const HANDLE: f32 = 0.4477;

pub(crate) struct Pen<'a> {
    canvas: &'a mut Canvas,
    transform: Transform,
}

impl Canvas {
    /// A pen whose origin is at `origin`, and whose unit is `unit` pixels.
    pub(crate) fn pen(&mut self, origin: Point, unit: f32) -> Pen<'_> {
        Pen {
            canvas: self,
            transform: Transform::from_row(unit, 0.0, 0.0, unit, origin.x, origin.y),
        }
    }
}

impl Pen<'_> {
    /// A pen with its origin at `origin`, turned clockwise by `degrees`, and `scale` times as large.
    pub(crate) fn at(&mut self, origin: impl Into<Point>, degrees: f32, scale: f32) -> Pen<'_> {
        let Point { x, y } = origin.into();
        let transform = self.transform.pre_translate(x, y).pre_rotate(degrees);
        Pen { canvas: self.canvas, transform: transform.pre_scale(scale, scale) }
    }

    pub(crate) fn disc(&mut self, centre: impl Into<Point>, radius: f32, color: Rgb) {
        self.oval(centre, (radius, radius), color);
    }

    pub(crate) fn oval(&mut self, centre: impl Into<Point>, radii: (f32, f32), color: Rgb) {
        let (Point { x, y }, (across, down)) = (centre.into(), radii);
        if let Some(bounds) = Rect::from_ltrb(x - across, y - down, x + across, y + down) {
            let mut path = PathBuilder::new();
            path.push_oval(bounds);
            self.fill(path, color);
        }
    }

    pub(crate) fn ring(&mut self, radius: f32, width: f32, color: Rgb) {
        let mut path = PathBuilder::new();
        path.push_circle(0.0, 0.0, radius);
        self.stroke(path, width, color);
    }

    pub(crate) fn line(&mut self, points: &[(f32, f32)], width: f32, color: Rgb) {
        self.stroke(through(points.iter().copied()), width, color);
    }

    pub(crate) fn polygon(&mut self, corners: &[(f32, f32)], color: Rgb) {
        self.fill(through(corners.iter().copied()), color);
    }

    /// An X around the origin.
    pub(crate) fn cross(&mut self, reach: f32, width: f32, color: Rgb) {
        self.line(&[(-reach, -reach), (reach, reach)], width, color);
        self.line(&[(-reach, reach), (reach, -reach)], width, color);
    }

    /// A star around the origin, with its first ray pointing up.
    pub(crate) fn star(&mut self, rays: u8, outer: f32, inner: f32, color: Rgb) {
        let corner = |index: u8| {
            let (sin, cos) = (f32::from(index) * std::f32::consts::PI / f32::from(rays)).sin_cos();
            let radius = if index.is_multiple_of(2) { outer } else { inner };
            (radius * sin, -radius * cos)
        };
        self.fill(through((0..2 * rays).map(corner)), color);
    }

    /// A box with round corners.
    pub(crate) fn plate(&mut self, area: Area, radius: f32, color: Rgb) {
        let radius = radius.min(area.width / 2.0).min(area.height / 2.0);
        let (left, top, right, bottom) = (area.x, area.y, area.right(), area.bottom());
        let handle = radius * HANDLE;
        let mut path = PathBuilder::new();
        path.move_to(left + radius, top);
        path.line_to(right - radius, top);
        path.cubic_to(right - handle, top, right, top + handle, right, top + radius);
        path.line_to(right, bottom - radius);
        path.cubic_to(right, bottom - handle, right - handle, bottom, right - radius, bottom);
        path.line_to(left + radius, bottom);
        path.cubic_to(left + handle, bottom, left, bottom - handle, left, bottom - radius);
        path.line_to(left, top + radius);
        path.cubic_to(left, top + handle, left + handle, top, left + radius, top);
        self.fill(path, color);
    }

    /// Fills polygons, and under them the same shape `depth` further down.
    pub(crate) fn fill_raised(
        &mut self,
        mut polygons: Vec<Vec<Point>>,
        depth: f32,
        [top, under]: [Rgb; 2],
    ) {
        polygons.iter_mut().for_each(|corners| self.transform.map_points(corners));
        let pieces = Shape::pieces(&polygons, self.canvas.area());
        let depth = (depth * self.transform.sy).round();
        for (down, color) in [(depth, under), (0.0, top)] {
            pieces.iter().for_each(|piece| self.canvas.shape(piece, (0.0, down), color));
        }
    }

    fn fill(&mut self, path: PathBuilder, color: Rgb) {
        self.paint(path.finish(), color);
    }

    fn stroke(&mut self, path: PathBuilder, width: f32, color: Rgb) {
        let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
        let stroke = Stroke { width, line_cap, line_join, ..Stroke::default() };
        let resolution = PathStroker::compute_resolution_scale(&self.transform);
        self.paint(path.finish().and_then(|path| path.stroke(&stroke, resolution)), color);
    }

    fn paint(&mut self, path: Option<Path>, color: Rgb) {
        if let Some(path) = path.and_then(|path| path.transform(self.transform))
            && let Some(shape) = Shape::new(outline::polygons(&path), self.canvas.area())
        {
            self.canvas.shape(&shape, (0.0, 0.0), color);
        }
    }
}

fn through(points: impl Iterator<Item = (f32, f32)>) -> PathBuilder {
    let mut path = PathBuilder::new();
    for (x, y) in points {
        if path.is_empty() { path.move_to(x, y) } else { path.line_to(x, y) }
    }
    path
}
