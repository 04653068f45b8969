//! The parts of the last picture that answer a mouse or a finger.

use snake_core::Position;
use snake_core::app::Target;
use tiny_skia::Point;

use crate::paint::Area;

/// What a mouse or a finger is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hit {
    /// A row, an arrow or a button.
    Target(Target),
    /// The seek bar, at this tick.
    Tick(u64),
}

#[derive(Clone, Copy)]
pub(crate) struct Slider {
    pub(crate) area: Area,
    /// From the first tick to the last.
    pub(crate) track: Area,
    pub(crate) ticks: u64,
}

#[derive(Default)]
pub(crate) struct Hotspots {
    /// The whole picture.
    pub(crate) window: Area,
    /// Later ones lie on top.
    pub(crate) targets: Vec<(Area, Target)>,
    pub(crate) seek_bar: Option<Slider>,
    /// What a tap hits where there is nothing else.
    pub(crate) elsewhere: Option<Target>,
    /// The height of a row, if the picture has rows.
    pub(crate) row_height: Option<f32>,
    /// Each line of text with the area of its letters, and whether it was cut short.
    #[cfg(test)]
    pub(crate) texts: Vec<(String, Area, bool)>,
    /// The cells in sight, unless an original writes on them, and the side of one.
    #[cfg(test)]
    pub(crate) field: Area,
    #[cfg(test)]
    pub(crate) cell: f32,
}

impl Hotspots {
    pub(crate) fn hit(&self, at: Position) -> Option<Hit> {
        let point = Point::from_xy(at.x as f32, at.y as f32);
        let target = self.targets.iter().rfind(|(area, _)| area.contains(point));
        let on_bar = self.seek_bar.filter(|bar| bar.area.contains(point));
        target.map(|&(_, target)| Hit::Target(target)).or(on_bar.and(self.drag(at)))
    }

    /// The tick of the seek bar in this column of pixels, however far the pointer has strayed.
    pub(crate) fn drag(&self, at: Position) -> Option<Hit> {
        let Slider { track, ticks, .. } = self.seek_bar?;
        let share = f64::from((at.x as f32 - track.x) / track.width).clamp(0.0, 1.0);
        Some(Hit::Tick((share * ticks as f64).round() as u64))
    }
}
