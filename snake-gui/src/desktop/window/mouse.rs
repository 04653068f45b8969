//! minifb tells how the mouse is, and this turns that into what it has done.

use snake_core::Position;
use snake_core::app::App;

use crate::pointer::Pointer;
use crate::screen::Renderer;

/// On X11 minifb reports a notch of the wheel as two turns of 1, not always in the same moment.
pub(super) const NOTCH: f32 = 2.0;

/// The mouse at one moment.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct MouseState {
    pub(super) place: Position,
    pub(super) is_down: bool,
    /// Upwards, since the last moment.
    pub(super) wheel: f32,
}

#[derive(Default)]
pub(super) struct Mouse {
    last: MouseState,
    /// Whether the mouse was used after the keyboard. If not, it selects nothing where it lies.
    is_in_use: bool,
    /// Turns of the wheel that do not make a row yet.
    wheel: f32,
}

impl Mouse {
    /// Takes note of where the mouse lies, as no deed of the player's.
    pub(super) fn rest(&mut self, state: MouseState) {
        (self.last.place, self.is_in_use) = (state.place, false);
    }

    /// Tells `app` what the mouse has done to the last picture.
    pub(super) fn act(&mut self, now: MouseState, app: &mut App, renderer: &mut Renderer) {
        let last = std::mem::replace(&mut self.last, now);
        let is_pressed = now.is_down && !last.is_down;
        self.is_in_use |= now.place != last.place || is_pressed;
        self.wheel += now.wheel;
        if self.wheel.abs() >= NOTCH {
            let is_up = std::mem::take(&mut self.wheel) > 0.0;
            renderer.point(app, if is_up { Pointer::WheelUp } else { Pointer::WheelDown });
            self.is_in_use = false;
        }
        if !now.is_down {
            renderer.point(app, Pointer::MouseUp);
        }
        let pointer = match (self.is_in_use, is_pressed) {
            (false, _) => Pointer::MouseGone,
            (true, false) => Pointer::MouseAt(now.place),
            (true, true) => Pointer::MouseDown(now.place),
        };
        renderer.point(app, pointer);
    }
}

#[cfg(test)]
mod tests {
    use snake_core::app::{Content, Profile};
    use snake_core::{Input, Recorder, Rules, Size};

    use super::*;

    fn drawn(app: &App) -> Renderer {
        let mut picture = Renderer::default();
        picture.draw(&app.view(), Size::new(800, 600));
        picture
    }

    fn at(x: i32, y: i32, is_down: bool) -> MouseState {
        MouseState { place: Position::new(x, y), is_down, wheel: 0.0 }
    }

    #[test]
    fn a_mouse_that_lies_still_changes_nothing() {
        let (mut app, mut mouse) =
            (App::new(crate::test_options(), Profile::default()), Mouse::default());
        let (mut picture, revision) = (drawn(&app), app.revision());
        mouse.rest(at(400, 330, false));
        mouse.act(at(400, 330, false), &mut app, &mut picture);
        assert!(!picture.is_mouse_on_control());
        assert_eq!(app.revision(), revision);
        mouse.act(at(401, 330, false), &mut app, &mut picture);
        assert!(picture.is_mouse_on_control());
        assert_ne!(app.revision(), revision);
    }

    #[test]
    fn a_notch_that_comes_in_halves_is_one_row() {
        let (mut app, mut mouse) =
            (App::new(crate::test_options(), Profile::default()), Mouse::default());
        let mut picture = drawn(&app);
        for wheel in [-1.0, -1.0, -2.0] {
            mouse.act(MouseState { wheel, ..MouseState::default() }, &mut app, &mut picture);
        }
        let Content::Page(page) = app.view().content else { panic!("the menu is open") };
        assert_eq!(page.rows.iter().position(|row| row.selected), Some(3));
    }

    #[test]
    fn the_seek_bar_follows_a_drag_until_the_button_is_let_go() {
        let mut recorder = Recorder::new(Rules::builder().wrap(true).build().unwrap(), 1);
        (0..100).for_each(|_| _ = recorder.step(Input::default()));
        let (mut app, mut mouse) =
            (App::new(crate::test_options(), Profile::default()), Mouse::default());
        app.watch(recorder.replay());
        let mut picture = drawn(&app);
        let path = [at(400, 513, false), at(400, 513, true), at(900, 9, true), at(0, 513, false)];
        let ticks = path.map(|pointer| {
            mouse.act(pointer, &mut app, &mut picture);
            let Content::Scene(scene) = app.view().content else { panic!("a replay is open") };
            scene.board.world().tick()
        });
        assert_eq!(ticks, [0, 50, 100, 100]);
    }
}
