//! A walk through every screen of the game.

use std::time::Duration;

use snake_core::app::{App, Audio, Content, Key, Language, Profile, Recipe, Skin};
use snake_core::bot::BotKind;
use snake_core::twist::Twists;
use snake_core::{Direction, Level, Preset, Size};

pub(crate) fn new_app(skin: Option<Skin>, language: Language) -> App {
    let mut options = crate::test_options();
    (options.skin, options.language, options.seed) = (skin, Some(language), Some(3));
    options.user = Some("Café Їжак 贪吃蛇".into());
    let mut app = App::new(options, Profile::default());
    app.set_audio(Audio::Speaker);
    app
}

/// Lets the game run for this many ticks, or until it stops.
pub(crate) fn run(app: &mut App, ticks: u32) {
    for _ in 0..ticks {
        app.advance(app.next_wake().unwrap_or_default());
    }
}

/// The built-in twists of these names.
pub(crate) fn twists(names: &[&str]) -> Twists {
    Twists::built_in().only(|tag| names.contains(&tag.to_string().as_str()))
}

/// Opens the row of a page that is this far from its end.
pub(crate) fn open(app: &mut App, from_end: usize) {
    app.press(Key::End);
    (0..from_end).for_each(|_| app.press(Key::Arrow(Direction::Up)));
    app.press(Key::Enter);
}

/// Shows `visit` each screen, with a name for it.
pub(crate) fn walk(skin: Skin, language: Language, mut visit: impl FnMut(&str, &mut App)) {
    let app = &mut new_app(Some(skin), language);
    visit("front", app);
    open(app, 3);
    visit("no-records", app);
    app.press(Key::Escape);
    open(app, 8);
    visit("new-game", app);
    for (from_end, name) in [(8, "modes"), (7, "levels"), (0, "twists")] {
        open(app, from_end);
        visit(name, app);
        app.press(Key::Escape);
    }
    app.press(Key::Escape);
    for (from_end, name) in [(7, "campaign"), (5, "match")] {
        open(app, from_end);
        visit(name, app);
        app.press(Key::Escape);
    }
    open(app, 1);
    visit("help", app);
    app.press(Key::Escape);
    open(app, 2);
    visit("settings", app);
    open(app, 0);
    visit("keys", app);

    app.play(&Recipe::from(skin.name().parse::<Preset>().unwrap_or_default())).unwrap();
    if skin.name() == "console" {
        visit("welcome", app);
        app.press(Key::Enter);
        visit("instructions", app);
        app.press(Key::Enter);
    }
    visit("ready", app);
    app.press(Key::Enter);
    app.press(Key::Tab);
    visit("question", app);
    app.press(Key::Tab);
    run(app, 90);
    app.advance(Duration::from_millis(40));
    visit("running", app);
    app.pause();
    visit("paused", app);
    app.press(Key::SPACE);
    visit("countdown", app);
    app.press(Key::Char('q'));
    visit("quit", app);

    let app = &mut new_app(Some(skin), language);
    app.press(Key::Enter);
    let Content::Scene(scene) = app.view().content else { panic!("Enter plays") };
    let (food, _) = scene.board.world().food().next().unwrap();
    let (down, across) = (food.y - 10, food.x - 10);
    app.press(Key::Arrow(if down > 0 { Direction::Down } else { Direction::Up }));
    run(app, down.unsigned_abs().saturating_sub(1));
    app.press(Key::Arrow(if across > 0 { Direction::Right } else { Direction::Left }));
    run(app, 40);
    if app.view().buttons.len() == 2 {
        visit("naming", app);
        app.press(Key::Escape);
    }
    visit("over", app);
    app.press(Key::Char('v'));
    run(app, 5);
    app.pause();
    visit("replay", app);
    app.press(Key::Escape);
    app.press(Key::Escape);
    open(app, 3);
    visit("records", app);
    app.press(Key::Enter);
    app.notify("settings.toml was damaged, and is set aside as settings.toml.damaged");
    visit("table", app);

    for (name, level) in [("blend", None), ("blend-on-a-level", Level::built_in("citadel"))] {
        let (app, mut recipe) = (&mut new_app(Some(skin), language), Recipe::default());
        (recipe.level, recipe.twists) = (level, twists(&["poison", "winged", "power", "lives"]));
        app.play(&recipe).unwrap();
        visit(name, app);
    }

    for (name, mut recipe, ticks) in modes() {
        let app = &mut new_app(Some(skin), language);
        recipe.autopilot = Some(BotKind::Greedy.into());
        app.play(&recipe).unwrap();
        run(app, ticks);
        visit(name, app);
    }
}

fn modes() -> [(&'static str, Recipe, u32); 3] {
    let mut crowd = Recipe::from(Preset::Royale);
    (crowd.rivals, crowd.size, crowd.start_length) = (Some(7), Some(Size::new(19, 19)), Some(5));
    crowd.difficulty = snake_core::app::Difficulty::Easy;
    let mut portals = Recipe::default();
    (portals.level, portals.wrap) = (Level::built_in("gateways"), Some(true));
    let mut vast = Recipe::default();
    vast.size = Some(Size::new(400, 400));
    [("crowd", crowd, 26), ("portals", portals, 60), ("vast", vast, 5)]
}
