//! Hovering, clicking, dragging the seek bar, and the wheel.

use snake_core::Direction;
use snake_core::app::{App, Content, Key};

use crate::screen::{Hit, Renderer};

/// On X11 minifb reports a notch of the wheel as two turns of 1, not always in the same moment.
pub(super) const NOTCH: f32 = 2.0;

/// The mouse at one moment.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Pointer {
    pub(super) place: (f32, f32),
    pub(super) is_down: bool,
    /// Upwards, since the last moment.
    pub(super) wheel: f32,
}

#[derive(Default)]
pub(super) struct Mouse {
    last: Pointer,
    /// Whether the mouse was used after the keyboard. If not, it selects nothing where it lies.
    is_in_use: bool,
    is_dragging: bool,
    /// Turns of the wheel that do not make a row yet.
    wheel: f32,
}

impl Mouse {
    /// Takes note of where the mouse lies, as no deed of the player's.
    pub(super) fn rest(&mut self, pointer: Pointer) {
        (self.last.place, self.is_in_use) = (pointer.place, false);
    }

    /// Tells `app` what the mouse has done to the last picture, and returns what it is on.
    pub(super) fn act(&mut self, now: Pointer, app: &mut App, picture: &Renderer) -> Option<Hit> {
        let last = std::mem::replace(&mut self.last, now);
        let (moved, pressed) = (now.place != last.place, now.is_down && !last.is_down);
        self.is_in_use |= moved || pressed;
        self.is_dragging &= now.is_down;
        self.scroll(now.wheel, app);

        let (x, y) = now.place;
        let hit = if self.is_dragging { picture.drag(x) } else { picture.hit(x, y) };
        let hit = hit.filter(|_| self.is_in_use);
        app.hover(if let Some(Hit::Target(target)) = hit { Some(target) } else { None });
        match hit {
            Some(Hit::Target(target)) if pressed => app.click(target),
            Some(Hit::Tick(tick)) if pressed || self.is_dragging && moved => {
                self.is_dragging = true;
                app.pause();
                app.seek(tick);
            }
            _ => {}
        }
        hit
    }

    /// The wheel goes through the rows of a page, and never steers.
    fn scroll(&mut self, turned: f32, app: &mut App) {
        self.wheel += turned;
        if self.wheel.abs() < NOTCH {
            return;
        }
        let is_up = std::mem::take(&mut self.wheel) > 0.0;
        let Content::Page(page) = app.view().content else { return };
        let mut rows = page.rows.iter().filter(|row| row.target.is_some());
        let end = if is_up { rows.next() } else { rows.next_back() };
        if end.is_some_and(|row| !row.selected) {
            app.repeat(Key::Arrow(if is_up { Direction::Up } else { Direction::Down }));
            self.is_in_use = false;
        }
    }
}

#[cfg(test)]
mod tests {
    use snake_core::app::{Options, Profile};
    use snake_core::{Input, Recorder, Rules, Size};

    use super::*;

    fn drawn(app: &App) -> Renderer {
        let mut picture = Renderer::default();
        picture.draw(&app.view(), app.language(), Size::new(800, 600));
        picture
    }

    fn at(x: f32, y: f32, is_down: bool) -> Pointer {
        Pointer { place: (x, y), is_down, wheel: 0.0 }
    }

    #[test]
    fn a_mouse_that_lies_still_changes_nothing() {
        let (mut app, mut mouse) =
            (App::new(Options::default(), Profile::default()), Mouse::default());
        let (picture, revision) = (drawn(&app), app.revision());
        mouse.rest(at(400.0, 330.0, false));
        assert_eq!(mouse.act(at(400.0, 330.0, false), &mut app, &picture), None);
        assert_eq!(app.revision(), revision);
        assert!(mouse.act(at(401.0, 330.0, false), &mut app, &picture).is_some());
        assert_ne!(app.revision(), revision);
    }

    #[test]
    fn a_notch_that_comes_in_halves_is_one_row() {
        let (mut app, mut mouse) =
            (App::new(Options::default(), Profile::default()), Mouse::default());
        let picture = drawn(&app);
        for wheel in [-1.0, -1.0, -2.0] {
            mouse.act(Pointer { wheel, ..Pointer::default() }, &mut app, &picture);
        }
        let Content::Page(page) = app.view().content else { panic!("the menu is open") };
        assert_eq!(page.rows.iter().position(|row| row.selected), Some(3));
    }

    #[test]
    fn the_seek_bar_follows_a_drag_until_the_button_is_let_go() {
        let mut recorder = Recorder::new(Rules::builder().wrap(true).build().unwrap(), 1);
        (0..100).for_each(|_| _ = recorder.step(Input::default()));
        let (mut app, mut mouse) =
            (App::new(Options::default(), Profile::default()), Mouse::default());
        app.watch(recorder.replay());
        let picture = drawn(&app);
        let path = [
            at(400.0, 545.0, false),
            at(400.0, 545.0, true),
            at(900.0, 9.0, true),
            at(0.0, 545.0, false),
        ];
        let ticks = path.map(|pointer| {
            mouse.act(pointer, &mut app, &picture);
            let Content::Scene(scene) = app.view().content else { panic!("a replay is open") };
            scene.board.world().tick()
        });
        assert_eq!(ticks, [0, 50, 100, 100]);
    }
}
