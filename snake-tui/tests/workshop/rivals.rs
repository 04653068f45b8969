//! Playing against a server, or against a bot of the program's own, as both frontends do.

use std::sync::{Arc, Barrier};
use std::time::Duration;

use clap::Parser;
use snake_core::app::Key;
use snake_core::bot::{Bot, Bots, Budget};
use snake_core::desktop::{CommonArgs, PlayArgs, Session};
use snake_core::{Direction, SnakeId, World};
use tempfile::TempDir;

use crate::mock::{Mock, reply};

#[derive(Parser)]
struct Flags {
    #[command(flatten)]
    play: PlayArgs,
    #[command(flatten)]
    common: CommonArgs,
}

/// Always takes this way.
#[derive(Clone)]
struct Stubborn(Direction);

impl Bot for Stubborn {
    fn choose(&mut self, _: &World, _: SnakeId, _: &mut Budget) -> Direction {
        self.0
    }
}

fn open(flags: &str) -> (Session, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let Flags { play, mut common } =
        Flags::parse_from(["snake", "--seed", "1"].into_iter().chain(flags.split(' ')));
    common.data_dir = Some(folder.path().into());
    common.bots = Bots::new()
        .with("sinker", |_| Stubborn(Direction::Down))
        .with("climber", |_| Stubborn(Direction::Up));
    (Session::play(&common, &play).unwrap(), folder)
}

fn world(session: &Session) -> &World {
    session.app().game().unwrap().world()
}

/// Plays until this tick, and gives the rivals all the time that they need.
fn play_until(session: &mut Session, tick: u64) {
    while session.sync() && world(session).tick() < tick {
        match session.app().next_wake() {
            _ if session.app().awaited().next().is_some() => {
                std::thread::sleep(Duration::from_millis(1))
            }
            Some(wake) => session.app_mut().advance(wake),
            None => session.app_mut().press(Key::Char('w')),
        }
    }
}

#[test]
fn a_slow_server_holds_up_the_tick_but_not_the_screen() {
    let gate = Arc::new(Barrier::new(2));
    let theirs = gate.clone();
    let mock = Mock::new(move |request| {
        if request["turn"] == 2 {
            theirs.wait();
        }
        reply("200 OK", r#"{"move": "left"}"#)
    });
    let (mut session, folder) = open(&format!("--wrap --rival {} --timeout 60000", mock.url));
    play_until(&mut session, 2);
    assert_eq!(world(&session).snake(SnakeId::SECOND).heading(), Direction::Left);
    for _ in 0..10 {
        session.sync();
        session.app_mut().advance(Duration::from_millis(100));
    }
    assert_eq!(world(&session).tick(), 2);
    assert!(session.app().next_wake() < Some(Duration::from_millis(20)));
    gate.wait();
    play_until(&mut session, 3);

    session.close().unwrap();
    assert_eq!((mock.bodies("POST /start").len(), mock.bodies("POST /end").len()), (1, 1));
    assert_eq!(mock.bodies("POST /end")[0]["turn"], 3);
    let mut common = CommonArgs::default();
    common.data_dir = Some(folder.path().into());
    assert!(Session::play(&common, &PlayArgs::default()).unwrap().app().game().is_none());
    assert_eq!(std::fs::read_dir(folder.path().join("records")).into_iter().flatten().count(), 0);
}

#[test]
fn a_programs_own_bots_are_rivals_and_the_autopilot_under_twists_too() {
    let (mut session, _folder) = open("--twist poison --rival Sinker --bot climber");
    play_until(&mut session, 3);
    let headings = Vec::from_iter(world(&session).snakes().map(|snake| snake.heading()));
    assert_eq!(headings, [Direction::Up, Direction::Down]);
}
