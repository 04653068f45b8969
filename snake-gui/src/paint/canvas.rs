//! A picture, with direct ways to do what a frame does hundreds of times on whole pixels.

use std::sync::Arc;

use snake_core::Rgb;
use tiny_skia::{Pixmap, Point};

use super::Area;
use super::fingerprint::Fingerprint;
use super::mark::{Bounds, Mark, Paint, scaled};
use super::outline::Shape;
use super::tiles::Tiles;

pub(crate) struct Canvas {
    pixmap: Arc<Pixmap>,
    /// Of all that was painted at once, so that a stamp of it can be compared.
    fingerprint: Fingerprint,
    /// The part that is being drawn on. Places count from its corner, and its edges cut.
    frame: Bounds,
    /// What waits to be painted, between [`Self::defer`] and [`Self::paint_changes`].
    deferred: Option<Vec<Mark>>,
    tiles: Tiles,
    /// The parts that were painted last.
    changes: Vec<Bounds>,
}

impl Canvas {
    /// A transparent picture of at least one pixel.
    pub(crate) fn new(width: u32, height: u32) -> Self {
        let pixmap = Pixmap::new(width.max(1), height.max(1)).expect("no window is that large");
        Self {
            fingerprint: Fingerprint::of(width).and(height),
            frame: whole(&pixmap),
            pixmap: Arc::new(pixmap),
            deferred: None,
            tiles: Tiles::default(),
            changes: Vec::new(),
        }
    }

    /// Takes on this size, and tells whether that is a change. What it shows is then lost.
    pub(crate) fn resize(&mut self, width: u32, height: u32) -> bool {
        let differs = (self.pixmap.width(), self.pixmap.height()) != (width.max(1), height.max(1));
        if differs {
            *self = Self::new(width, height);
        }
        differs
    }

    pub(crate) fn pixmap(&self) -> &Pixmap {
        &self.pixmap
    }

    pub(crate) fn area(&self) -> Area {
        let Bounds { left, top, right, bottom } = self.frame;
        Area::new(0.0, 0.0, (right - left) as f32, (bottom - top) as f32)
    }

    /// Lets `draw` treat `area` as the whole picture.
    pub(crate) fn within(&mut self, area: Area, draw: impl FnOnce(&mut Self)) {
        let inner =
            Area::new(area.x.round(), area.y.round(), area.width.floor(), area.height.floor());
        let outer = std::mem::replace(&mut self.frame, Bounds::of(inner));
        draw(self);
        self.frame = outer;
    }

    /// Only takes note of what is drawn from now on, which must cover the whole picture.
    pub(crate) fn defer(&mut self) {
        self.deferred = Some(Vec::new());
    }

    /// Paints what was deferred, where it differs from what was deferred the time before.
    pub(crate) fn paint_changes(&mut self) {
        let (marks, pixmap) =
            (self.deferred.take().unwrap_or_default(), Arc::make_mut(&mut self.pixmap));
        self.changes = self.tiles.replace(&marks, whole(pixmap));
        for &part in &self.changes {
            marks.iter().for_each(|mark| mark.paint_on(pixmap, part));
        }
    }

    /// The parts of the last [`paint_changes`](Self::paint_changes), or else all of the picture.
    pub(super) fn changes(&self) -> Vec<Bounds> {
        if self.tiles.is_known() { self.changes.clone() } else { vec![whole(&self.pixmap)] }
    }

    pub(crate) fn fill(&mut self, area: Area, color: Rgb) {
        self.mark(area, Paint::Fill(color));
    }

    /// Fills a box with round corners. Only they need smoothing, so the rest is plain rectangles.
    pub(crate) fn plate(&mut self, area: Area, radius: f32, color: Rgb) {
        let area =
            Area::new(area.x.round(), area.y.round(), area.width.round(), area.height.round());
        let radius = radius.min(area.width / 2.0).min(area.height / 2.0).floor();
        let mut ends = area.inset(radius, 0.0);
        self.fill(ends.cut_top(radius), color);
        self.fill(area.inset(0.0, radius), color);
        self.fill(ends.cut_bottom(radius), color);
        for (x, is_left) in [(area.x, true), (area.right() - radius, false)] {
            for (y, is_top) in [(area.y, true), (area.bottom() - radius, false)] {
                self.mark(
                    Area::new(x, y, radius, radius),
                    Paint::Corner { color, is_left, is_top },
                );
            }
        }
    }

    /// Lays `color` over an area, with an opacity from 0 to 1.
    pub(crate) fn veil(&mut self, area: Area, color: Rgb, opacity: f32) {
        self.mark(area, Paint::Veil(color, (opacity * 255.0) as u8));
    }

    /// Paints `shape`, moved by whole pixels.
    pub(super) fn shape(&mut self, shape: &Arc<Shape>, (across, down): (f32, f32), color: Rgb) {
        let area = Area { x: shape.area.x + across, y: shape.area.y + down, ..shape.area };
        self.mark(area, Paint::Shape(color, shape.clone()));
    }

    /// Lays `picture` over this one, with its top left corner at `corner`.
    pub(crate) fn stamp(&mut self, picture: &Self, corner: Point) {
        let area = Area { x: corner.x.round(), y: corner.y.round(), ..picture.area() };
        self.mark(area, Paint::Picture(picture.pixmap.clone(), picture.fingerprint));
    }

    /// Makes the whole picture only this opaque, from 0 to 1.
    pub(crate) fn fade(&mut self, opacity: f32) {
        let (opacity, values) =
            ((opacity * 255.0) as u8, Arc::make_mut(&mut self.pixmap).data_mut());
        values.iter_mut().for_each(|value| *value = scaled(*value, opacity));
        self.fingerprint = self.fingerprint.and(opacity);
    }

    /// This picture, turned a quarter clockwise.
    pub(crate) fn turned(&self) -> Self {
        let (width, height) = (self.pixmap.width() as usize, self.pixmap.height() as usize);
        let mut turned = Self::new(self.pixmap.height(), self.pixmap.width());
        for (at, pixel) in Arc::make_mut(&mut turned.pixmap).pixels_mut().iter_mut().enumerate() {
            *pixel = self.pixmap.pixels()[(height - 1 - at % height) * width + at / height];
        }
        Self { fingerprint: turned.fingerprint.and(self.fingerprint), ..turned }
    }

    fn mark(&mut self, area: Area, paint: Paint) {
        let place = Bounds::of(area).moved((self.frame.left, self.frame.top));
        let Some(shown) = place.within(self.frame).and_then(|it| it.within(whole(&self.pixmap)))
        else {
            return;
        };
        let mark = Mark { paint, place, shown };
        if let Some(marks) = &mut self.deferred {
            return marks.push(mark);
        }
        self.fingerprint = self.fingerprint.and(mark.fingerprint());
        self.tiles.forget();
        mark.paint_on(Arc::make_mut(&mut self.pixmap), shown);
    }
}

fn whole(pixmap: &Pixmap) -> Bounds {
    Bounds { left: 0, top: 0, right: pixmap.width() as i32, bottom: pixmap.height() as i32 }
}
