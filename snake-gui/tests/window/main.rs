//! The real program in a real window, under Xvfb and driven by xdotool.
//!
//! Beside it runs a twin `App` that gets the same input, and says what the window should show.
//!
//! It also needs xclip and setxkbmap. Without its tools it says what it left out, or fails if
//! `SNAKE_REQUIRE_XVFB=1`.
#![cfg(target_os = "linux")]

mod desktop;

use std::path::{Path, PathBuf};
use std::process::Command;

use snake_core::app::{App, Audio, Content, Difficulty, Key, Network, Profile, Recipe};
use snake_core::desktop::{WebSocket, read_replay};
use snake_core::net::Socket;
use snake_core::{Cause, Direction, Size, SnakeId};
use snake_gui::Hit;

use desktop::{Desktop, SCREEN, wait_until};

/// A game that leaves seconds before the first wall, and has so much food that it scores.
const SLOW_GAME: &str = "--seed 1 --size 30x30 --difficulty easy --food 897 --record last.json";

fn twin() -> App {
    let mut options = crate::test_options();
    (options.seed, options.user) = (Some(1), Some("tester".into()));
    let mut app = App::new(options, Profile::default());
    app.set_audio(Audio::Speaker);
    app.offer_copying();
    app.set_network(Unused);
    app
}

/// It only puts *Play together* into the twin's menu.
struct Unused;

impl Network for Unused {
    fn socket(&mut self) -> Box<dyn Socket> {
        Box::new(WebSocket::new(|| ()))
    }
}

fn slow_twin() -> App {
    let (mut app, mut recipe) = (twin(), Recipe::default());
    (recipe.size, recipe.difficulty) = (Some(Size::new(30, 30)), Difficulty::Easy);
    recipe.food = Some(897);
    app.play(&recipe).unwrap();
    app
}

/// The terminal frontend, which a test of the whole workspace has built already.
fn snake_tui() -> PathBuf {
    let program = Path::new(env!("CARGO_BIN_EXE_snake-gui")).with_file_name("snake-tui");
    if !program.exists() {
        let profile = if cfg!(debug_assertions) { "dev" } else { "release" };
        let build = Command::new(env!("CARGO"))
            .args(["build", "-p", "snake-tui", "--profile", profile])
            .status();
        assert!(build.unwrap().success());
    }
    program
}

#[test]
fn a_french_keyboard_steers_by_its_own_letters_and_a_result_is_copied() {
    let Some(desktop) = Desktop::start() else { return };
    desktop.run("setxkbmap", "fr");
    let _game = desktop.play("--seed 1 --size 8x8 --record last.json");
    desktop.xdotool("key z");
    wait_until("the snake dies", || desktop.path("last.json").exists());
    let end = read_replay(&desktop.path("last.json")).unwrap().verify().unwrap();
    assert_eq!(end.snake(SnakeId::FIRST).heading(), Direction::Up);
    wait_until("the result is on the clipboard", || {
        desktop.xdotool("key c");
        desktop.run("xclip", "-o -selection clipboard").starts_with("Snake, Classic, 8x8: Score")
    });
}

#[test]
fn a_game_by_mouse_and_keys_ends_in_the_records_of_the_terminal() {
    let Some(desktop) = Desktop::start() else { return };
    let (mut game, mut twin) = (desktop.play(SLOW_GAME), slow_twin());
    desktop.expect("a waiting board", &twin, SCREEN);

    let start = twin.view().buttons[0].target;
    desktop.point_at(Hit::Target(start), &twin);
    twin.hover(Some(start));
    desktop.expect("the start button lit", &twin, SCREEN);
    let waiting = desktop.screen();
    desktop.xdotool("mousedown 1");
    wait_until("the game starts", || desktop.screen() != waiting);

    desktop.xdotool("mouseup 1 key space");
    wait_until("the pause saves the game", || desktop.path("data/game.json").exists());
    // Three taps within a frame: a U-turn, and up into the snake's own body, which has grown.
    desktop.xdotool("key --delay 0 Down a Up");
    wait_until("the snake dies", || desktop.path("last.json").exists());
    desktop.xdotool("key ctrl+c");
    wait_until("the game quits", || game.0.try_wait().unwrap().is_some_and(|exit| exit.success()));

    let replay = read_replay(&desktop.path("last.json")).unwrap();
    let mut world = replay.start().clone();
    let mut headings = Vec::from_iter(replay.inputs().map(|input| {
        world.step(input);
        world.snake(SnakeId::FIRST).heading()
    }));
    headings.dedup();
    assert_eq!(headings, [Direction::Right, Direction::Down, Direction::Left, Direction::Up]);
    assert_eq!(world.snake(SnakeId::FIRST).death().unwrap().cause(), Cause::OwnBody);

    let mut records = Command::new(snake_tui());
    let records =
        records.args(["records", "--json", "--data-dir"]).arg(desktop.path("data")).output();
    let records = String::from_utf8(records.unwrap().stdout).unwrap();
    let ticks = format!(r#""ticks":{}"#, replay.ticks());
    assert!(records.contains(r#""name":"tester""#) && records.contains(&ticks), "{records}");
}

#[test]
fn losing_the_focus_pauses_and_a_signal_saves() {
    let Some(desktop) = Desktop::start() else { return };
    let (mut game, saved) = (desktop.play(SLOW_GAME), desktop.path("data/game.json"));
    let run = |key: &str| {
        let still = desktop.screen();
        desktop.xdotool(&format!("key {key}"));
        wait_until("the snake moves", || desktop.screen() != still);
    };
    desktop.expect("a waiting board", &slow_twin(), SCREEN);
    run("Right");
    desktop.xdotool("search --maxdepth 0 --name ^$ windowfocus");
    wait_until("the pause saves the game", || saved.exists());

    let paused = std::fs::read(&saved).unwrap();
    desktop.xdotool("search --name Snake windowfocus --sync sleep 0.3");
    run("Up");
    assert!(
        Command::new("sh")
            .arg("-c")
            .arg(format!("kill {}", game.0.id()))
            .status()
            .unwrap()
            .success()
    );
    assert!(game.0.wait().unwrap().success());
    assert_ne!(std::fs::read(&saved).unwrap(), paused);
}

#[test]
fn the_menu_follows_the_mouse_the_wheel_and_the_size_of_the_window() {
    let Some(desktop) = Desktop::start() else { return };
    let (_game, mut twin) = (desktop.play("--window 800x600"), twin());
    desktop.expect("the menu", &twin, SCREEN);

    let Content::Page(front) = twin.view().content else { panic!("the menu is open") };
    let new_game = front.rows[2].target.unwrap();
    desktop.point_at(Hit::Target(new_game), &twin);
    twin.hover(Some(new_game));
    desktop.expect("the row under the mouse selected", &twin, SCREEN);
    let front = desktop.screen();
    desktop.xdotool("mousedown 1");
    twin.click(new_game);
    wait_until("the row is clicked", || desktop.screen() != front);
    desktop.xdotool("mouseup 1 mousemove 1 1 sleep 0.2 key Home click 5");
    twin.press(Key::Arrow(Direction::Down));
    desktop.expect("the next page, on its second row", &twin, SCREEN);

    for (width, height) in [(333, 555), (20, 9), (800, 600)] {
        desktop.xdotool(&format!("search --name Snake windowsize {width} {height}"));
        desktop.expect("the page at a new size", &twin, Size::new(width, height));
    }
}

#[test]
fn control_c_saves_and_quits() {
    let Some(desktop) = Desktop::start() else { return };
    let mut game = desktop.play(SLOW_GAME);
    desktop.xdotool("key Up ctrl+c");
    wait_until("the game quits", || game.0.try_wait().unwrap().is_some_and(|exit| exit.success()));
    assert!(desktop.path("data/game.json").exists());
}

#[test]
fn a_window_too_small_to_play_in_takes_only_the_quit_key() {
    let Some(desktop) = Desktop::start() else { return };
    let (mut game, twin) = (desktop.play(SLOW_GAME), slow_twin());
    for (size, keys) in [(Size::new(40, 40), "Up Down Tab End"), (SCREEN, "")] {
        let (width, height) = (size.width(), size.height());
        desktop.xdotool(&format!("search --name Snake windowsize {width} {height}"));
        desktop.expect("the game still waiting", &twin, size);
        keys.split_whitespace().for_each(|key| desktop.xdotool(&format!("key {key} sleep 0.1")));
    }
    desktop.xdotool("search --name Snake windowsize 40 40");
    desktop.expect("the message", &twin, Size::new(40, 40));
    desktop.xdotool("key q");
    wait_until("the game quits", || game.0.try_wait().unwrap().is_some_and(|exit| exit.success()));
}

#[test]
fn a_game_from_the_menu_gets_the_window_that_suits_it_and_nothing_is_printed() {
    let Some(desktop) = Desktop::start() else { return };
    std::fs::create_dir(desktop.path("data")).unwrap();
    std::fs::write(desktop.path("data/settings.toml"), "[game]\npreset = 'orchard'").unwrap();
    let mut game = desktop.play("--record last.json");
    assert_eq!(desktop.window_size(), SCREEN);
    desktop.xdotool("key Return");
    wait_until("the window shrinks", || desktop.window_size() == Size::new(600, 600));
    desktop.xdotool("key Up ctrl+c");
    assert!(game.0.wait().unwrap().success());
    assert_eq!(std::fs::read_to_string(desktop.path("errors")).unwrap(), "");
}

fn test_options() -> snake_core::app::Options {
    snake_core::app::Options::new(0, snake_core::app::Date::new(1970, 1, 1).unwrap())
}
