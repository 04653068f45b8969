//! From a view to characters on a canvas.

mod bars;
mod body;
mod briefing;
mod cell;
mod color;
mod dialog;
mod field;
mod fit;
mod half_blocks;
#[cfg(test)]
mod layout_tests;
mod line;
mod notice;
mod page;
mod panel;
mod parts;
mod preview;
pub(crate) mod qr_code;
mod scene;
#[cfg(test)]
mod snake_tests;
mod standings;
#[cfg(test)]
mod twist_tests;

use snake_core::Size;
use snake_core::app::{Content, Frame, Language, Message};

use crate::canvas::{Canvas, Style};
use fit::Camera;
use parts::Kit;

const LEAST: Size = Size::new(24, 8);

/// What one frame leaves for the next, so that the screen holds still.
#[derive(Default)]
pub(crate) struct Memory {
    camera: Camera,
    /// The heading of the last page that had a preview. It keeps the room for one.
    previewed: Option<String>,
    /// Whether the last frame had a briefing, and no room for it.
    pub(crate) lacks_room_for_briefing: bool,
}

/// Whether the canvas is large enough to play on.
pub(crate) fn fits(canvas: &Canvas) -> bool {
    canvas.width >= LEAST.width().into() && canvas.height >= LEAST.height().into()
}

pub(crate) fn view(canvas: &mut Canvas, view: &Frame, language: Language, memory: &mut Memory) {
    memory.lacks_room_for_briefing = false;
    if !fits(canvas) {
        let lines = line::wrap(
            canvas,
            &language.message(Message::TerminalTooSmall(LEAST)),
            canvas.width,
            Style::default(),
        );
        for (y, line) in (0..).zip(lines) {
            line.draw(canvas, 0, y, canvas.width);
        }
        return;
    }
    let kit = Kit::new(view.skin, canvas.traits);
    canvas.fill(kit.palette.background);
    match &view.content {
        Content::Page(content) => page::draw(canvas, &kit, content, view, &mut memory.previewed),
        Content::Scene(content) => {
            let camera = &mut memory.camera;
            memory.lacks_room_for_briefing =
                !scene::draw(canvas, &kit, content, view, language, camera);
        }
    }
}

#[cfg(test)]
mod tests {
    use snake_core::app::{App, Profile, Recipe, Skin};
    use snake_core::{Preset, Rgb, Rules};

    use super::*;
    use crate::canvas::{Cell, Colors, Traits};

    const SIZES: [(u16, u16); 10] = [
        (0, 0),
        (1, 1),
        (23, 7),
        (24, 8),
        (25, 9),
        (24, 60),
        (200, 8),
        (45, 17),
        (80, 24),
        (131, 43),
    ];

    fn text(app: &App, size: (u16, u16), wide: bool) -> String {
        let mut canvas = Canvas::new(size, Traits { ascii: false, colors: Colors::Indexed, wide });
        view(&mut canvas, &app.view(), app.language(), &mut Memory::default());
        canvas.cells().iter().filter_map(|cell| cell.symbol.as_deref()).collect()
    }

    #[test]
    fn every_screen_shows_its_heart_at_every_size() {
        let game = "Enter Space End v Space t Esc Esc";
        let menus =
            "End Up Enter Esc Up Enter End Enter Esc Esc Up Enter Enter Esc Esc Up Up Up Up Enter";
        for (index, &preset) in Preset::all().iter().enumerate() {
            let mut options = crate::test_options();
            (options.skin, options.locale) =
                (Skin::all().cycle().nth(index), Language::all()[index / 5 % 2]);
            let mut app = App::new(options, Profile::default());
            app.play(&Recipe::from(preset)).unwrap();
            app.notify(&"A long notice. ".repeat(index % 2 * 9));
            for key in game.split(' ').chain(menus.split(' ')) {
                app.press(key.parse().unwrap());
                for (size, wide) in SIZES.into_iter().flat_map(|size| [(size, false), (size, true)])
                {
                    let shown = text(&app, size, wide);
                    let heart = match app.view().content {
                        _ if size.0 < LEAST.width() => String::new(),
                        Content::Page(page) if page.rows.is_empty() => page.heading,
                        Content::Page(_) => " > ".into(),
                        Content::Scene(scene) => scene
                            .banner
                            .map_or(scene.stats[0].value.clone(), |banner| banner.heading),
                    };
                    assert!(
                        shown.contains(&heart),
                        "{preset} after {key} at {size:?} lacks {heart}: {shown}"
                    );
                }
            }
        }
    }

    #[test]
    fn a_long_notice_shows_whole_on_every_screen() {
        let notices = [
            "Many short words. ".repeat(22),
            "无法保存“记录”…".repeat(14),
            format!("/home/{}: damaged", "a_folder_".repeat(42)),
            format!("{} ", "x".repeat(40)).repeat(7),
            "Two lines of it. ".repeat(6),
        ];
        let small = Rules::builder().size(Size::new(38, 12)).build().unwrap();
        // One game for each way to lay out a board.
        let presets = [Preset::Classic, Preset::Curses, Preset::Turbo, Preset::Pastel];
        let games = presets.map(|preset| (preset, None));
        let mut widths = [false, true, true].into_iter().cycle();
        for (preset, rules) in games.into_iter().chain([(Preset::Classic, Some(small))]) {
            let (mut recipe, mut options) = (Recipe::from(preset), crate::test_options());
            (recipe.rules, options.seed) = (rules, Some(1));
            let mut app = App::new(options, Profile::default());
            app.play(&recipe).unwrap();
            for key in "x Enter Space End Esc Down Enter Esc".split(' ') {
                let mut seen = app.view();
                for (notice, wide) in notices.iter().zip(&mut widths) {
                    seen.notice = Some(notice.clone());
                    let traits = Traits { ascii: false, colors: Colors::Indexed, wide };
                    let mut canvas = Canvas::new((80, 24), traits);
                    view(&mut canvas, &seen, app.language(), &mut Memory::default());
                    let kit = Kit::new(seen.skin, traits);
                    let style = kit.text.inverse().on(kit.palette.background);
                    let cells = canvas.cells().iter().filter(|cell| cell.style == style);
                    let shown: String = cells.filter_map(|cell| cell.symbol.as_deref()).collect();
                    assert!(
                        shown.replace(' ', "").contains(&notice.replace(' ', "")),
                        "{preset} before {key} shows only {shown}"
                    );
                }
                app.press(key.parse().unwrap());
            }
        }
    }

    #[test]
    fn a_long_notice_never_hides_the_head() {
        let (mut recipe, mut options) = (Recipe::default(), crate::test_options());
        (recipe.size, recipe.wrap, options.seed) = (Some(Size::new(39, 22)), Some(true), Some(1));
        let mut app = App::new(options, Profile::default());
        app.play(&recipe).unwrap();
        app.notify(&"Many short words. ".repeat(22));
        app.press("Up".parse().unwrap());
        for tick in 0..25 {
            let shown = text(&app, (80, 24), false);
            assert!(shown.contains("''") && shown.matches("words.").count() == 22, "tick {tick}");
            app.advance(app.next_wake().unwrap());
        }
    }

    #[test]
    fn no_text_hides_a_row_of_half_blocks() {
        let wall = Some(Rgb(88, 88, 88));
        for (width, height) in [(28, 26), (28, 44), (70, 23), (70, 41), (70, 43), (78, 44)] {
            let size = Size::new(width, height);
            let ends = [0, i32::from(height) - 1];
            let posts = size.positions().filter(|at| ends.contains(&at.y) && at.x % 2 == 1);
            let (mut recipe, mut app) =
                (Recipe::default(), App::new(crate::test_options(), Profile::default()));
            recipe.rules = Some(Rules::builder().size(size).walls(posts).build().unwrap());
            app.play(&recipe).unwrap();
            app.notify(&"A long notice. ".repeat(5));
            let traits = Traits { ascii: false, colors: Colors::Indexed, wide: false };
            let mut canvas = Canvas::new((80, 24), traits);
            view(&mut canvas, &app.view(), app.language(), &mut Memory::default());

            // Each cell of the canvas is two pixels, and a gap is a free one between two of wall.
            let upper = |cell: &Cell| {
                if cell.symbol.as_deref() == Some("▀") {
                    cell.style.ink
                } else {
                    cell.style.paper
                }
            };
            let gaps = |pixel: &dyn Fn(&Cell) -> Option<Rgb>| {
                let is_gap = |three: &&[Cell]| {
                    [0, 1, 2].map(|at| pixel(&three[at]) == wall) == [true, false, true]
                };
                canvas.cells().chunks(80).flat_map(|row| row.windows(3)).filter(is_gap).count()
            };
            assert_eq!(gaps(&upper) + gaps(&|cell| cell.style.paper), usize::from(width), "{size}");
        }
    }

    #[test]
    fn a_long_score_keeps_all_its_digits() {
        let food = snake_core::FoodKind::default().with_points(u32::MAX);
        let rules =
            snake_core::Rules::builder().food_kinds([food]).supply(snake_core::Supply::steady(397));
        let (mut recipe, mut app) =
            (Recipe::default(), App::new(crate::test_options(), Profile::default()));
        recipe.rules = Some(rules.build().unwrap());
        app.play(&recipe).unwrap();
        app.press(snake_core::app::Key::Enter);
        for size in [(24, 8), (62, 24), (80, 24)] {
            assert!(text(&app, size, false).contains("4294967295"), "{size:?}");
        }
    }
}
