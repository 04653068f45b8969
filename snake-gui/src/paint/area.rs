use tiny_skia::Point;

/// A rectangle in pixels. Unlike tiny-skia's, it may be empty, so cutting one up never fails.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Area {
    pub(crate) x: f32,
    pub(crate) y: f32,
    pub(crate) width: f32,
    pub(crate) height: f32,
}

impl Area {
    pub(crate) fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { x, y, width: width.max(0.0), height: height.max(0.0) }
    }

    pub(crate) fn right(self) -> f32 {
        self.x + self.width
    }

    pub(crate) fn bottom(self) -> f32 {
        self.y + self.height
    }

    pub(crate) fn centre(self) -> Point {
        Point::from_xy(self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    pub(crate) fn contains(self, point: Point) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    pub(crate) fn overlaps(self, other: Self) -> bool {
        self.x.max(other.x) < self.right().min(other.right())
            && self.y.max(other.y) < self.bottom().min(other.bottom())
    }

    /// Moved by as little as brings it into `bounds`, on whole pixels.
    pub(crate) fn moved_into(self, bounds: Self) -> Self {
        let x = self.x.min(bounds.right() - self.width).max(bounds.x).round();
        Self { x, y: self.y.min(bounds.bottom() - self.height).max(bounds.y).round(), ..self }
    }

    /// The point in this area that is nearest to `point`.
    pub(crate) fn nearest(self, point: Point) -> Point {
        Point::from_xy(point.x.clamp(self.x, self.right()), point.y.clamp(self.y, self.bottom()))
    }

    /// Smaller by these margins on every side; negative ones make it larger.
    pub(crate) fn inset(self, across: f32, down: f32) -> Self {
        Self::new(
            self.x + across,
            self.y + down,
            self.width - 2.0 * across,
            self.height - 2.0 * down,
        )
    }

    /// An area of this size around the same centre, on whole pixels.
    pub(crate) fn centred(self, width: f32, height: f32) -> Self {
        let Point { x, y } = self.centre();
        Self::new((x - width / 2.0).round(), (y - height / 2.0).round(), width, height)
    }

    pub(crate) fn cut_top(&mut self, height: f32) -> Self {
        let part = Self { height: height.min(self.height), ..*self };
        (self.y, self.height) = (part.bottom(), self.height - part.height);
        part
    }

    pub(crate) fn cut_bottom(&mut self, height: f32) -> Self {
        let height = height.min(self.height);
        self.height -= height;
        Self { y: self.bottom(), height, ..*self }
    }

    pub(crate) fn cut_left(&mut self, width: f32) -> Self {
        let part = Self { width: width.min(self.width), ..*self };
        (self.x, self.width) = (part.right(), self.width - part.width);
        part
    }

    pub(crate) fn cut_right(&mut self, width: f32) -> Self {
        let width = width.min(self.width);
        self.width -= width;
        Self { x: self.right(), width, ..*self }
    }
}
