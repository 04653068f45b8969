//! Hovering, clicking, dragging the seek bar, and the wheel.

use snake_core::app::{App, Content, Key};
use snake_core::{Direction, Position};

use super::hotspots::{Hit, Hotspots};

#[derive(Default)]
pub(crate) struct Mouse {
    last: Option<Position>,
    is_dragging: bool,
}

impl Mouse {
    /// Returns what the mouse is on.
    pub(crate) fn go_to(&mut self, at: Position, app: &mut App, spots: &Hotspots) -> Option<Hit> {
        let has_moved = self.last.replace(at) != Some(at);
        let hit = if self.is_dragging { spots.drag(at) } else { spots.hit(at) };
        app.hover(if let Some(Hit::Target(target)) = hit { Some(target) } else { None });
        if let (Some(Hit::Tick(tick)), true) = (hit, self.is_dragging && has_moved) {
            app.seek(tick);
        }
        hit
    }

    /// Returns what the mouse is on. A target is left for the caller to click.
    pub(crate) fn press(&mut self, at: Position, app: &mut App, spots: &Hotspots) -> Option<Hit> {
        self.release();
        let hit = self.go_to(at, app, spots);
        if let Some(Hit::Tick(tick)) = hit {
            self.is_dragging = true;
            app.pause();
            app.seek(tick);
        }
        hit
    }

    pub(crate) fn release(&mut self) {
        self.is_dragging = false;
    }

    /// The wheel goes through the rows of a page, and never steers.
    pub(crate) fn turn_wheel(way: Direction, app: &mut App) {
        let Content::Page(page) = app.view().content else { return };
        let mut rows = page.rows.iter().filter(|row| row.target.is_some());
        let end = if way == Direction::Up { rows.next() } else { rows.next_back() };
        if end.is_some_and(|row| !row.selected) {
            app.repeat(Key::Arrow(way));
        }
    }
}
