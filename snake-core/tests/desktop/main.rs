//! The game on a desktop: its flags, and a player's files.

mod choices;
mod files;
mod rooms;

use std::path::Path;
use std::time::Duration;

use clap::Parser;
use snake_core::app::{App, Content, Key};
use snake_core::desktop::{CommonArgs, Error, PlayArgs, Session};
use snake_core::{Direction, SnakeId};

#[derive(Parser)]
struct Flags {
    #[command(flatten)]
    play: PlayArgs,
    #[command(flatten)]
    common: CommonArgs,
}

/// `@` in a flag stands for the data folder.
fn flags(dir: &Path, line: &str) -> Flags {
    let words =
        ["snake", "--lang", "en", "--data-dir", "@"].into_iter().chain(line.split_whitespace());
    Flags::parse_from(words.map(|word| word.replace('@', dir.to_str().unwrap())))
}

fn open(dir: &Path, line: &str) -> Result<Session, Error> {
    let flags = flags(dir, line);
    let mut session = Session::play(&flags.common, &flags.play)?;
    while session.sync() && session.app().next_wake() == Some(Duration::ZERO) {
        session.app_mut().advance(Duration::ZERO);
    }
    Ok(session)
}

/// `Score` stands for the keys that end the game with a record, and for naming it.
fn press(session: &mut Session, keys: &str) {
    for key in keys.split_whitespace() {
        match key {
            "Score" => set_a_record(session.app_mut()),
            key => session.app_mut().press(key.parse().unwrap()),
        }
    }
    session.sync();
}

fn set_a_record(app: &mut App) {
    while let Content::Scene(scene) = app.view().content
        && let (world, snake) = (scene.board.world(), scene.board.world().snake(SnakeId::FIRST))
        && snake.score() == 0
    {
        let food = world.food().next().unwrap().0;
        let nearness = |&to: &Direction| snake.head().step(to).distance(food);
        let turn = world.safe_moves(SnakeId::FIRST).iter().min_by_key(nearness).unwrap();
        app.press(Key::Arrow(turn));
        app.pause();
    }
    app.press(Key::End);
    if app.view().buttons[0].label == "Done" {
        app.press(Key::Enter);
    }
}
