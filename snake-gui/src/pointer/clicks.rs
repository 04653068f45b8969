//! Tells a click or a tap from the second half of a double one.

use snake_core::Position;
use snake_core::app::{App, Target};

/// How far apart the halves of a double tap may land, in pixels of an ordinary screen.
const SAME_SPOT: f32 = 32.0;

#[derive(Default)]
pub(crate) struct Clicks {
    last: Option<Position>,
}

impl Clicks {
    pub(crate) fn click(&mut self, (target, at): (Target, Position), density: f32, app: &mut App) {
        let is_near = |last: Position| {
            (last.x as f32 - at.x as f32).hypot(last.y as f32 - at.y as f32) <= SAME_SPOT * density
        };
        if !(self.last.is_some_and(is_near) && app.has_just_changed()) {
            self.last = Some(at);
            app.click(target);
        }
    }
}
