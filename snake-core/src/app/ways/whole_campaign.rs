//! A bot plays the whole campaign with a person's keys, so that its clears count.

use alloc::{string::String, vec::Vec};

use super::campaign::{self, STAGES};
use crate::app::{App, Content, Difficulty, Key, Options, Profile, Request, Slot};
use crate::bot::{BotKind, Budget, Crew};
use crate::twist::Game;
use crate::{Input, SnakeId};

/// The game on the screen, played again beside it, since a bot needs its twists to look ahead.
/// Among rivals the two soon differ, and the bot goes by the world alone.
fn play_stage(app: &mut App, mut shadow: Game) {
    let mut crew = Crew::new().with_budget(Budget::new(12_000));
    crew.seat(SnakeId::FIRST, BotKind::Hunter.build(0));
    while let Content::Scene(scene) = app.view().content
        && !scene.banner.is_some_and(|banner| banner.is_final)
    {
        let world = scene.board.world();
        assert!(world.tick() < 5000, "no end on\n{world}");
        let (tick, is_in_step) = (world.tick(), shadow.world() == world);
        let input = match is_in_step {
            // A first turn towards a near wall would not start the game.
            _ if tick == 0 => Input::turn(world.snake(SnakeId::FIRST).heading()),
            true => crew.steer_game(&shadow, Input::default()),
            false => crew.steer(world, Input::default()),
        };
        shadow.step(input);
        let is_held = tick > 0 && is_in_step && shadow.last_input().is_held(SnakeId::FIRST);
        if let Some(turn) = input.turn_of(SnakeId::FIRST).filter(|_| !is_held) {
            app.press(Key::Arrow(turn));
        }
        assert!(tick > 0 || app.next_wake().is_some(), "the game does not start");
        while matches!(app.view().content, Content::Scene(scene) if scene.board.world().tick() == tick)
            && let Some(wake) = app.next_wake()
        {
            app.advance(wake);
        }
    }
}

#[test]
fn a_bot_clears_every_stage_and_the_next_run_knows_it() {
    let mut profile = Profile::default();
    profile.load_settings("name = 'bot'").unwrap();
    let mut app = App::new(Options { seed: Some(0), ..Options::default() }, profile);
    ["Down", "Down", "Enter", "Enter"].iter().for_each(|key| app.press(key.parse().unwrap()));
    let (mut seed, mut stage) = (0, 0);
    while let Some(plan) = campaign::plan(stage, Difficulty::Normal) {
        play_stage(&mut app, plan.deal(seed));
        let Content::Scene(scene) = app.view().content else { panic!("no result") };
        stage += u8::from(scene.banner.unwrap().heading == "Stage cleared!");
        seed += 1;
        assert!(seed < 2 * STAGES.len() as u64, "stuck on the stage with index {stage}");
        app.press(Key::Enter);
    }
    assert!(
        matches!(app.view().content, Content::Page(page) if page.text[1].contains("of 36 stars"))
    );

    let (mut profile, mut replay) = (Profile::default(), String::new());
    while let Some(request) = app.take_request() {
        match request {
            Request::Store(Slot::RecordReplay(_), text) => replay = text,
            Request::Store(Slot::Record(id), text) => {
                profile.load_record(&id, &text, &replay).unwrap()
            }
            _ => {}
        }
    }
    let stars = Vec::from_iter((0..12).map(|stage| campaign::best_stars(&profile.records, stage)));
    assert!(stars.iter().all(|stars| (1..=3).contains(stars)), "{stars:?}");
}
