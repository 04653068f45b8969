//! The two originals that had a window, pixel for pixel.

use snake_core::app::{App, Content, Key, Language, Recipe};
use snake_core::{Direction, Position, Preset, Rgb, Size};
use snake_gui::{Hit, Renderer, natural_size};

use crate::picture::Picture;
use crate::tour::new_app;

fn start(preset: Preset) -> App {
    let mut app = new_app(None, Language::English);
    app.play(&Recipe::from(preset)).unwrap();
    app
}

fn food(app: &App) -> (u32, u32) {
    let Content::Scene(scene) = app.view().content else { panic!("a game is on") };
    let (Position { x, y }, _) = scene.board.world().food().next().unwrap();
    (x as u32, y as u32)
}

#[test]
fn pastel_has_its_window_cells_and_colours() {
    let app = start(Preset::Pastel);
    let picture = Picture::of(&app);
    let cell =
        |(x, y): (u32, u32)| [1, 59].map(|inside| picture.at(60 * x + inside, 60 * y + inside));
    assert_eq!(picture.size(), (800, 600));
    assert_eq!(cell((5, 7)), [Rgb(254, 67, 101); 2]);
    assert!((1..5).all(|x| cell((x, 7)) == [Rgb(252, 157, 154); 2]));
    assert_eq!(cell((0, 7)), [Rgb(249, 205, 173); 2]);
    assert_eq!(cell(food(&app)), [Rgb(200, 200, 169); 2]);
    assert!((0..=13).all(|x| picture.at(60 * x, 330) == Rgb(255, 255, 255)));
    assert!((1..10).all(|y| picture.at(30, 60 * y) == Rgb(255, 255, 255)));

    let black = |columns: std::ops::Range<u32>| {
        columns.filter(|&x| (0..55).any(|y| picture.at(x, y) == Rgb(0, 0, 0))).collect::<Vec<_>>()
    };
    let caption = black(200..600);
    assert!((caption[0] + caption[caption.len() - 1]).abs_diff(800) < 6, "the caption is centred");
    assert!(black(0..200)[0] < 20, "the figures are top left");
}

#[test]
fn orchard_has_its_window_a_ring_of_wall_and_a_head_that_turns() {
    let mut app = start(Preset::Orchard);
    let picture = Picture::of(&app);
    let cell = |picture: &Picture, (x, y): (u32, u32)| {
        Vec::from_iter((0..900).map(|pixel| picture.at(30 * x + pixel % 30, 30 * y + pixel / 30)))
    };
    assert_eq!(picture.size(), (600, 600));
    let wall = cell(&picture, (0, 1));
    assert!((1..19).all(|y| cell(&picture, (0, y)) == wall && cell(&picture, (19, y)) == wall));
    assert!(cell(&picture, (1, 1)) != wall);
    let (x, y) = food(&app);
    assert_eq!(picture.at(30 * x + 45, 30 * y + 48), Rgb(210, 35, 35));

    // The eyes lie across the heading.
    let eyes = |picture: &Picture, at| {
        let pixels = cell(picture, at);
        let white = (0..900).filter(|&pixel| pixels[pixel] == Rgb(255, 255, 255));
        let (columns, rows): (Vec<_>, Vec<_>) = white.map(|pixel| (pixel % 30, pixel / 30)).unzip();
        [columns, rows].map(|line| line.iter().max().unwrap() - line.iter().min().unwrap())
    };
    let [across, down] = eyes(&picture, (9, 9));
    assert!(across > down);
    app.press(Key::Arrow(Direction::Left));
    let [across, down] = eyes(&Picture::of(&app), (8, 9));
    assert!(across < down);
}

#[test]
fn nothing_covers_the_orchard_during_play_and_a_click_pauses() {
    let (mut app, mut renderer) = (start(Preset::Orchard), Renderer::default());
    app.press(Key::Enter);
    let picture = Picture::from(renderer.draw(&app.view(), Size::new(600, 600)));
    let is_brick = |(x, y): (u32, u32)| picture.at(x, y) == picture.at(x % 30, 30 + y % 30);
    assert!((0..600).all(|x| (0..30).chain(570..600).all(|y| is_brick((x, y)))));
    assert_eq!(
        renderer.hit(Position::new(300, 300)),
        Some(Hit::Target(app.view().buttons[0].target))
    );
}

#[test]
fn pastel_keeps_its_buttons_on_a_strip_that_looks_nothing_like_the_field() {
    let (app, mut renderer, size) =
        (start(Preset::Pastel), Renderer::default(), Size::new(800, 600));
    let picture = Picture::from(renderer.draw(&app.view(), size));
    let mut clickable = size.positions().filter(|&at| renderer.hit(at).is_some());
    assert!(clickable.clone().count() > 1000 && clickable.all(|at| at.x > 780));
    assert!((781..800).all(|x| (0..600).all(|y| picture.at(x, y) != Rgb(249, 205, 173))));
}

#[test]
fn outlines_show_the_food_and_the_head_of_pastel_in_greyscale() {
    let app = start(Preset::Pastel);
    let dark = [false, true].map(|outlines| {
        let mut view = app.view();
        view.outlines = outlines;
        let picture = Picture::of_view(&view, Size::new(800, 600));
        [food(&app), (5, 7), (3, 7)]
            .map(|(x, y)| picture.at(60 * x + 3, 60 * y + 30) == Rgb(0, 0, 0))
    });
    assert_eq!(dark, [[false; 3], [true, true, false]]);
}

#[test]
fn turbo_has_a_wide_window_from_its_first_page_on() {
    assert_eq!(natural_size(&start(Preset::Turbo).view()), Size::new(1304, 600));
}
