//! A phone: the layout for fingers, and what taps, swipes and drags do.

use snake_core::Direction::{self, Down, Left, Right, Up};
use snake_core::app::{App, Content, Key, Language, Recipe, Skin, Target};
use snake_core::{Position, Size, SnakeId, World};
use snake_gui::{Finger, Hit, Pointer, Renderer};

use crate::picture::Picture;
use crate::screens::keep;
use crate::tour::{self, new_app};

const UPRIGHT: Size = Size::new(360, 640);
const ON_ITS_SIDE: Size = Size::new(640, 360);

struct Phone {
    app: App,
    renderer: Renderer,
    size: Size,
}

impl Phone {
    fn new(size: Size) -> Self {
        let mut app = new_app(None, Language::English);
        app.set_touch(true);
        Self { app, renderer: Renderer::new(), size }
    }

    fn playing(recipe: &Recipe) -> Self {
        let mut phone = Self::new(UPRIGHT);
        phone.app.play(recipe).unwrap();
        phone
    }

    /// One stroke through these points.
    fn stroke(&mut self, points: &[(i32, i32)]) {
        let finger = Finger(7);
        for (index, &(x, y)) in points.iter().enumerate() {
            let pointer = if index == 0 { Pointer::FingerDown } else { Pointer::FingerAt };
            self.renderer.update(&self.app, self.size);
            self.renderer.point(&mut self.app, pointer(finger, Position::new(x, y)));
        }
        self.renderer.point(&mut self.app, Pointer::FingerUp(finger));
    }

    fn place_of(&mut self, target: Option<Target>) -> Option<(i32, i32)> {
        self.renderer.update(&self.app, self.size);
        let is_there = |&at: &Position| self.renderer.hit(at) == target.map(Hit::Target);
        self.size.positions().find(is_there).map(|at| (at.x + 20, at.y + 20))
    }

    fn row(&mut self, label: &str) -> Option<(i32, i32)> {
        let Content::Page(page) = self.app.view().content else { panic!("a page is open") };
        self.place_of(page.rows.iter().find(|row| row.cells[0] == label).unwrap().target)
    }

    fn world(&self) -> &World {
        let Content::Scene(scene) = self.app.view().content else { panic!("a game is on") };
        scene.board.world()
    }

    fn headings(&mut self, ticks: usize) -> Vec<Direction> {
        let next = |_| {
            tour::run(&mut self.app, 1);
            self.world().snake(SnakeId::FIRST).heading()
        };
        (0..ticks).map(next).collect()
    }
}

#[test]
fn every_button_of_every_screen_is_there_and_large_enough_for_a_finger() {
    let mut renderer = Renderer::new();
    for (skin, &language) in Skin::all().zip(Language::all().iter().cycle()) {
        tour::walk(skin, language, |screen, app| {
            app.set_touch(true);
            for size in [UPRIGHT, ON_ITS_SIDE] {
                let (name, view) = (format!("touch-{size}-{skin}-{screen}"), app.view());
                keep(&Picture::from(renderer.draw(&view, size)).0, &name);
                let grid = Size::new(size.width() / 4, size.height() / 4).positions();
                let hits = grid.filter_map(|at| renderer.hit(Position::new(4 * at.x, 4 * at.y)));
                let hits = Vec::from_iter(hits);
                for button in view.buttons {
                    let count =
                        hits.iter().filter(|&&hit| hit == Hit::Target(button.target)).count();
                    assert!(16 * count >= 40 * 40, "{name}: {}", button.label);
                }
            }
            app.set_touch(false);
        });
    }
}

#[test]
fn a_dense_screen_has_the_same_layout_in_more_pixels() {
    let (mut phone, mut dense) = (Phone::new(UPRIGHT), Renderer::new());
    dense.set_density(3.0);
    dense.draw(&phone.app.view(), Size::new(1080, 1920));
    for label in ["Play", "Settings"] {
        let (x, y) = phone.row(label).unwrap();
        assert_eq!(dense.hit(Position::new(3 * x, 3 * y)), phone.renderer.hit(Position::new(x, y)));
    }
}

#[test]
fn a_u_turn_is_two_quick_swipes_or_one_that_bends() {
    let mut phone = Phone::playing(&Recipe::default());
    phone.stroke(&[(100, 300), (130, 302)]);
    phone.stroke(&[(100, 300), (104, 270)]);
    phone.stroke(&[(300, 300), (270, 296)]);
    assert_eq!(phone.headings(3), [Up, Left, Left]);
    phone.stroke(&[(100, 300), (100, 320), (101, 340), (120, 342), (140, 343)]);
    assert_eq!(phone.headings(3), [Down, Right, Right]);
}

#[test]
fn the_arc_of_a_thumb_is_one_turn_and_a_tremble_is_none() {
    let mut phone = Phone::playing(&Recipe::default());
    phone.stroke(&[(100, 300), (104, 292)]);
    assert_eq!(phone.world().tick(), 0);
    phone.stroke(&[(100, 400), (102, 380), (112, 360), (127, 347), (143, 335)]);
    assert_eq!(phone.headings(2), [Up, Up]);
}

#[test]
fn a_swipe_that_starts_on_a_button_steers_and_presses_nothing() {
    let mut phone = Phone::playing(&Recipe::default());
    phone.app.press(Key::Enter);
    let (x, y) = phone.place_of(Some(phone.app.view().buttons[0].target)).unwrap();
    phone.stroke(&[(x, y), (x, y - 34)]);
    assert_eq!(phone.headings(1), [Up]);
}

#[test]
fn a_tap_that_slides_pauses_and_a_double_tap_does_not_resume() {
    let mut phone = Phone::playing(&Recipe::default());
    phone.app.press(Key::Enter);
    let (x, y) = phone.place_of(Some(phone.app.view().buttons[0].target)).unwrap();
    for (millis, is_paused) in [(0, true), (200, true), (500, false)] {
        phone.app.advance(std::time::Duration::from_millis(millis));
        phone.stroke(&[(x, y), (x + 16, y + 4), (x + 22, y)]);
        assert_eq!(phone.app.next_wake().is_none(), is_paused, "after {millis} ms");
    }
}

#[test]
fn a_gesture_of_the_system_pauses() {
    let mut phone = Phone::playing(&Recipe::default());
    phone.app.press(Key::Enter);
    phone.renderer.point(&mut phone.app, Pointer::FingerDown(Finger(1), Position::new(9, 9)));
    phone.renderer.point(&mut phone.app, Pointer::FingerLost(Finger(1)));
    assert_eq!(phone.app.next_wake(), None);
}

#[test]
fn no_screen_speaks_of_keys() {
    for skin in Skin::all() {
        tour::walk(skin, Language::English, |screen, app| {
            app.set_touch(true);
            let said = match app.view().content {
                Content::Page(page) => {
                    [page.heading].into_iter().chain(page.text).chain(page.hint).collect()
                }
                Content::Scene(scene) => {
                    [scene.reminders, scene.banner.map_or(Vec::new(), |it| it.text)].concat()
                }
            };
            let words = said.join(" ").to_lowercase();
            let names_a_key = ["key", "enter", "esc", "press"].iter().any(|it| words.contains(it));
            // Only a key leads to these two.
            assert!(!names_a_key || ["keys", "quit"].contains(&screen), "{screen}: {words}");
            app.set_touch(false);
        });
    }
}

#[test]
fn two_players_have_half_of_the_screen_each() {
    let mut recipe = Recipe::default();
    recipe.players = Some(2);
    let mut phone = Phone::playing(&recipe);
    phone.stroke(&[(100, 300), (100, 270)]);
    phone.stroke(&[(260, 300), (260, 330)]);
    tour::run(&mut phone.app, 1);
    assert!(phone.world().snakes().map(|snake| snake.heading()).eq([Up, Down]));
}

#[test]
fn a_drag_scrolls_a_list_and_a_tap_opens_a_row() {
    let mut phone = Phone::new(ON_ITS_SIDE);
    assert_eq!(phone.row("Help"), None);
    phone.stroke(&[(200, 300), (200, 200), (200, 60)]);
    let help = phone.row("Help").unwrap();
    phone.stroke(&[help]);
    assert!(matches!(phone.app.view().content, Content::Page(page) if page.heading == "Help"));
    // A page with no rows takes a tap anywhere.
    phone.stroke(&[(10, 10)]);
    assert!(matches!(phone.app.view().content, Content::Page(page) if page.is_front));
}
