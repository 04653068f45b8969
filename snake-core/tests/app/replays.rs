use snake_core::app::{Difficulty, Reel};
use snake_core::{Direction, Level, Position, Replay, SnakeId};

use crate::player::{Player, recipe};

/// Twenty ticks: to the right edge, and up into the wall.
fn replay() -> Replay {
    Player::at("classic").keys("Right").ticks(8).keys("Up").crash().played.remove(0)
}

fn watching() -> Player {
    let mut player = Player::at_menu();
    player.app.watch(replay());
    player
}

#[test]
fn a_replay_plays_at_the_pace_of_its_game_or_another() {
    assert_eq!(watching().wait(480).tick(), 4);
    assert_eq!(watching().keys("+ +").wait(480).tick(), 16);
    assert_eq!(watching().keys("-").wait(480).tick(), 2);
    assert_eq!(watching().wait(60_000).app.next_wake(), None);
}

#[test]
fn a_replay_pauses_steps_and_seeks() {
    let mut player = watching();
    assert_eq!(player.wait(240).keys("Space").wait(1000).tick(), 2);
    let ticks = ["Right", ".", "Left", "]", "[", "5", "End", "Right", "Home", ","]
        .map(|key| player.keys(key).tick());
    assert_eq!(ticks, [3, 4, 3, 5, 3, 10, 20, 20, 0, 0]);
    player.app.seek(7);
    assert_eq!(player.scene().seek_bar.map(|bar| (bar.tick, bar.ticks)), Some((7, 20)));
    assert!(player.keys("Esc").has_quit);
}

#[test]
fn a_game_taken_over_replays_whole_and_sets_no_record() {
    let mut player = watching();
    assert_eq!(player.keys("Space 2 t Down").head(), Position::new(14, 11));
    let end = player.crash().world().clone();
    assert_eq!(player.played[0].verify().unwrap(), end);
    assert!(player.says("no record") && player.tables().is_empty());
}

#[test]
fn saving_does_not_wash_a_game_taken_over() {
    let mut player = watching();
    player.keys("2 t Down");
    assert!(player.next_run().keys("Enter Down").crash().tables().is_empty());
}

#[test]
fn a_game_that_has_ended_cannot_be_taken_over() {
    assert!(watching().keys("End t").scene().seek_bar.is_some());
}

#[test]
fn the_result_leads_to_its_replay_and_back() {
    let mut player = Player::at("classic");
    assert_eq!(player.keys("Up").crash().keys("v").tick(), 0);
    assert!(player.keys("Esc").says("Game over"));
}

#[test]
fn a_reel_looks_the_same_after_a_seek_as_after_playing() {
    let mut player = Player::at("classic");
    let mut reel = Reel::new(player.eat(2).keys("q q").played.remove(0));
    reel.seek(u64::MAX);
    let snake_core::app::Content::Scene(scene) = reel.view(1.0).content else { panic!() };
    assert_eq!(scene.board.bulges(SnakeId::FIRST).last(), Some(0));
    assert!(!reel.step());
}

#[test]
fn a_game_taken_over_from_a_file_keeps_its_difficulty_level_and_players() {
    let mut game = recipe("classic");
    (game.difficulty, game.level) = (Difficulty::Hard, Level::built_in("pillars"));
    game.players = Some(2);
    game.twists =
        snake_core::twist::Twists::new().with(snake_core::twist::built_in::Bonus::default());
    let mut first = Player::playing(&game);
    let (heading, tick) = (first.scene().heading, first.keys("Enter").app.next_wake());
    let file = first.keys("Esc").played[0].to_json().unwrap();

    let mut player = Player::at_menu();
    player.app.watch(Replay::from_json(&file).unwrap());
    player.keys(". t Down");
    assert_eq!((player.scene().heading, player.app.next_wake()), (heading, tick));
    assert_eq!(player.world().snake(SnakeId::SECOND).heading(), Direction::Down);
}

#[test]
fn the_replay_of_a_record_has_the_terms_of_the_record() {
    let mut game = recipe("classic");
    game.difficulty = Difficulty::Hard;
    let mut player = Player::playing(&game);
    player.eat(1).keys("End");
    let file = player.stored.get(&player.stored.under("replays/")[0]);
    player.app.watch(Replay::from_json(&file).unwrap());
    assert_eq!(player.scene().heading, "Replay: Classic, hard");
}

#[test]
fn a_replay_on_its_own_keeps_its_title_as_a_stage_a_daily_or_the_arcade() {
    for (row, keys) in [("Campaign", "Enter"), ("Daily", ""), ("Arcade", "")] {
        let mut first = Player::at_menu();
        let heading = first.open(row).keys(keys).scene().heading;
        let mut player = Player::at_menu();
        player.app.watch(first.keys("Enter Esc").played.remove(0));
        assert_eq!(player.scene().heading, format!("Replay: {heading}"));
    }
}
