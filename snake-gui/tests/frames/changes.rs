//! A picture that is painted only where it changes is the same as one that is painted whole.

use std::time::Duration;

use snake_core::app::{App, Key, Language, Recipe, Skin};
use snake_core::bot::BotKind;
use snake_core::twist::Twists;
use snake_core::{Level, Size};
use snake_gui::Renderer;

use crate::tour::{self, new_app};

/// A screen that is sent only the parts that have changed.
#[derive(Default)]
struct Screen {
    partial: Renderer,
    whole: Renderer,
    rgba: Vec<u8>,
}

impl Screen {
    /// Returns the share of the pixels that were sent.
    #[track_caller]
    fn show(&mut self, app: &App, size: Size, name: &str) -> f64 {
        let (stride, mut sent) = (4 * usize::from(size.width()), 0);
        self.rgba.resize(4 * size.cell_count() as usize, 0);
        if let Some(picture) = self.partial.update(app, size) {
            for part in picture.changes() {
                let (corner, width) = (part.top_left(), 4 * usize::from(part.size().width()));
                for row in (corner.y as usize..).take(part.size().height().into()) {
                    let start = row * stride + 4 * corner.x as usize;
                    self.rgba[start..][..width].copy_from_slice(&picture.rgba()[start..][..width]);
                }
                sent += part.size().cell_count();
            }
        }
        assert!(self.rgba == self.whole.draw(&app.view(), size).rgba(), "{name}");
        f64::from(sent) / f64::from(size.cell_count())
    }
}

fn on_autopilot(skin: Skin, mut recipe: Recipe) -> App {
    let mut app = new_app(Some(skin), Language::English);
    recipe.autopilot = Some(BotKind::Greedy.into());
    recipe.difficulty = snake_core::app::Difficulty::Easy;
    app.play(&recipe).unwrap();
    app
}

#[test]
fn from_one_screen_to_the_next() {
    for skin in Skin::all() {
        let mut screen = Screen::default();
        tour::walk(skin, Language::English, |name, app| {
            // The tour has several apps, whose revisions say nothing of each other.
            screen.partial.set_density(2.0);
            screen.partial.set_density(1.0);
            screen.show(app, Size::new(330, 420), &format!("{skin} {name}"));
        });
    }
}

#[test]
fn from_frame_to_frame_among_rivals_and_twists_and_at_a_new_size() {
    for (skin, level) in Skin::all().zip([Some("Gateways"), None].into_iter().cycle()) {
        let mut recipe = Recipe::default();
        (recipe.level, recipe.rivals, recipe.wrap) =
            (level.and_then(Level::built_in), Some(3), Some(true));
        recipe.twists =
            Twists::built_in().only(|it| "bonus winged lives power".contains(it.as_str()));
        let (mut app, mut screen) = (on_autopilot(skin, recipe), Screen::default());
        for frame in 0..90 {
            app.advance(Duration::from_millis(70));
            if frame % 40 == 39 {
                app.press(Key::SPACE);
            }
            let size = if frame < 20 { Size::new(250, 390) } else { Size::new(390, 250) };
            screen.show(&app, size, &format!("{skin}, frame {frame}"));
        }
    }
}

#[test]
fn a_long_snake_on_a_phone_changes_a_small_part_of_the_picture() {
    let mut recipe = Recipe::default();
    recipe.start_length = Some(25);
    let (mut app, mut screen) = (on_autopilot(Skin::default(), recipe), Screen::default());
    (0..40).for_each(|_| app.advance(app.next_wake().unwrap()));
    let mut show = || {
        app.advance(Duration::from_millis(16));
        screen.show(&app, Size::new(1080, 1920), "classic")
    };
    assert_eq!(show(), 1.0);
    let mean = (0..12).map(|_| show()).sum::<f64>() / 12.0;
    assert!(0.0 < mean && mean < 0.1, "{mean}");
}
