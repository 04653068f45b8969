//! A bot plays the whole campaign with a person's keys, so that its clears count.

use snake_core::app::{App, Content, Key};
use snake_core::bot::{BotKind, Budget, Crew};
use snake_core::twist::{Game, Twists};
use snake_core::{Input, SnakeId};

use crate::memory::Memory;
use crate::player::{NAMED, Player};

/// The game on the screen, played again beside it, since a bot needs its twists to look ahead.
/// Among rivals the two soon differ, and the bot goes by the world alone.
fn play_stage(app: &mut App, mut shadow: Game) {
    // Steering two snakes at once takes more thought.
    let is_mirrored = shadow.world().snake_count() > shadow.world().rules().snake_count();
    let mut crew =
        Crew::new().with_budget(if is_mirrored { Budget::default() } else { Budget::new(12_000) });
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
        if tick > 0 && app.next_wake().is_none() {
            // It waits after a lost life.
            app.press(Key::Enter);
        }
        assert!(tick > 0 || app.next_wake().is_some(), "the game does not start");
        while matches!(app.view().content, Content::Scene(scene) if scene.board.world().tick() == tick)
            && let Some(wake) = app.next_wake()
        {
            app.advance(wake);
        }
    }
}

/// The game on the screen with all its twists but the goal, which a bot need not foresee.
fn shadow(player: &Player) -> Game {
    let mut twin = Player::on(&player.stored.snapshot());
    let start = twin.open("Campaign").keys("Enter q").played.remove(0);
    let ids = &start.twists()[..start.twists().len() - 1];
    let twists = Twists::built_in().matching(ids).unwrap();
    Game::new(start.rules().clone(), player.world().seed(), &twists).unwrap()
}

#[test]
fn a_bot_clears_every_stage_and_the_next_run_knows_it() {
    let stored = Memory::with([("settings.toml", NAMED)]);
    let mut player = Player::with(&stored, |options| options.seed = Some(0));
    player.open("Campaign").keys("Enter");
    for tries in 0.. {
        let game = shadow(&player);
        play_stage(&mut player.app, game);
        assert!(tries < 24, "stuck on {}", player.scene().heading);
        if let Content::Page(ending) = player.keys("Enter").app.view().content {
            assert!(ending.text[1].contains("of 36 stars"));
            break;
        }
    }
    let stages = player.next_run().stages();
    assert!(stages.iter().all(|stars| stars.starts_with('★')), "{stages:?}");
}
