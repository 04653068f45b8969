//! A walk through the screens that have the most to show. The layouts of both frontends take it.

use std::time::Duration;

use snake_core::app::{App, Banner, Content, Difficulty, Key, Language, Recipe, Scene};
use snake_core::bot::{BotKind, Budget};
use snake_core::twist::Twists;
use snake_core::{Level, Preset, SnakeId, Tag};

use super::tour::{new_app, open, run, twists};

const NOTICE: &str = "Cannot save (the storage is full). You can play on, but new progress is lost \
                      unless there is room before you leave.";

fn scene(app: &App) -> Option<Scene<'_>> {
    if let Content::Scene(scene) = app.view().content { Some(scene) } else { None }
}

fn banner(app: &App) -> Option<Banner> {
    scene(app)?.banner
}

fn keys(app: &mut App, names: &str) {
    names.split(' ').for_each(|name| app.press(name.parse().unwrap()));
}

/// Eight snakes, under as many twists as go together.
fn longest_blend(people: usize, level: Option<&str>) -> Recipe {
    let mut recipe = Recipe::default();
    (recipe.players, recipe.rivals) = (Some(people), Some(8 - people));
    (recipe.level, recipe.food) = (level.and_then(Level::built_in), Some(20));
    recipe.difficulty = Difficulty::Easy;
    let all = Vec::from_iter(Twists::built_in().ids().map(|id| id.tag()));
    let blend_from = |first: usize| {
        let (mut recipe, mut taken) = (recipe.clone(), Vec::<Tag>::new());
        for &tag in all.iter().cycle().skip(first).take(all.len()) {
            recipe.twists = Twists::built_in().only(|it| it == tag || taken.contains(&it));
            taken.extend(recipe.build().is_ok().then_some(tag));
        }
        // Lives add a column to the table, so they win a tie.
        (taken.len(), taken.contains(&Tag::new("lives")), taken)
    };
    let (.., tags) = (0..all.len()).map(blend_from).max().unwrap();
    recipe.twists = Twists::built_in().only(|tag| tags.contains(&tag));
    recipe
}

/// Lets a bot press the keys until the first snake has this score, so that the game counts.
fn play_well(app: &mut App, score: u32) {
    let mut bot = BotKind::Hunter.build(0);
    while let Some(scene) = scene(app).filter(|it| it.banner.as_ref().is_none_or(|it| !it.is_final))
        && scene.board.world().snake(SnakeId::FIRST).score() < score
    {
        let (world, tick) = (scene.board.world(), scene.board.world().tick());
        let turn = bot.choose(world, SnakeId::FIRST, &mut Budget::new(2000));
        let is_still = app.next_wake().is_none();
        app.steer(snake_core::app::Person(0), turn);
        if is_still && self::scene(app).is_some_and(|it| it.board.world().tick() == tick) {
            keys(app, "Enter");
        }
        run(app, u32::from(!is_still));
    }
}

fn run_to_the_end(app: &mut App) {
    while app.next_wake().is_some() {
        run(app, 1);
    }
    app.advance(Duration::from_secs(1));
}

/// Shows `visit` each screen, with a name for it.
pub(crate) fn walk(language: Language, mut visit: impl FnMut(&str, &mut App)) {
    let app = &mut new_app(None, language);
    app.offer_copying();
    let mut hungry = Recipe::from(Preset::Battlesnake);
    (hungry.rivals, hungry.twists, hungry.difficulty) =
        (Some(7), twists(&["lives"]), Difficulty::Easy);
    // Only a game that goes by its score sets a record however early it ends.
    let mut scored = longest_blend(1, None);
    scored.twists = scored.twists.only(|tag| tag.as_str() != "sprint");
    let games = [
        ("scored", scored),
        ("open", longest_blend(1, None)),
        ("maze", longest_blend(1, Some("vaults"))),
        ("two", longest_blend(2, Some("citadel"))),
        ("hungry", hungry),
    ];
    for (name, recipe) in games {
        app.play(&recipe).unwrap();
        visit(&format!("{name}-ready"), app);
        app.open_briefing();
        visit(&format!("{name}-briefing"), app);
        keys(app, "End");
        visit(&format!("{name}-briefing-end"), app);
        keys(app, "Enter");
        play_well(app, 1);
        visit(&format!("{name}-running"), app);
        app.pause();
        visit(&format!("{name}-paused"), app);
        if ["scored", "open", "two"].contains(&name) {
            keys(app, "End");
            if banner(app).is_some_and(|banner| !banner.is_final) {
                keys(app, "Enter");
            }
            visit(&format!("{name}-over"), app);
            keys(app, "Enter");
        }
    }

    let mut recipe = Recipe::default();
    recipe.twists = twists(&["lives", "bonus"]);
    app.play(&recipe).unwrap();
    visit("lives-ready", app);
    play_well(app, 1);
    while scene(app).is_some_and(|scene| scene.returned.is_none()) {
        run(app, 1);
    }
    visit("life-lost", app);
    run_to_the_end(app);
    visit("life-waiting", app);
    keys(app, "End Esc");
    keys(app, "Home Enter");
    visit("saves", app);
    keys(app, "Del");
    visit("delete", app);
    keys(app, "Esc Esc");

    open(app, 7);
    keys(app, "Enter");
    visit("stage-ready", app);
    play_well(app, 10);
    run_to_the_end(app);
    visit("stage-cleared", app);
    keys(app, "Enter");
    visit("second-stage", app);
    keys(app, "Esc");
    open(app, 7);
    visit("stars", app);
    keys(app, "Esc");

    open(app, 5);
    keys(app, "Down Down Enter");
    visit("match-ready", app);
    keys(app, "Enter");
    visit("match-countdown", app);
    run_to_the_end(app);
    visit("match-round", app);
    keys(app, "Esc");

    open(app, 4);
    visit("daily-ready", app);
    play_well(app, 1);
    keys(app, "End");
    visit("daily-over", app);
    keys(app, "Esc");
    open(app, 4);
    visit("daily-line", app);
    keys(app, "Esc");

    open(app, 3);
    visit("many-records", app);
    keys(app, "End Enter");
    visit("one-table", app);
    keys(app, "Enter");
    visit("crowded-replay", app);

    app.notify(NOTICE);
    keys(app, "End");
    visit("notice-replay", app);
    keys(app, "Esc Esc Esc");
    visit("notice-front", app);
    app.play(&recipe).unwrap();
    visit("notice-ready", app);
    keys(app, "Enter");
    visit("notice-running", app);
    app.press(Key::End);
    visit("notice-over", app);
}
