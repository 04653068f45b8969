use snake_core::app::Tile;
use snake_core::twist::Twists;
use snake_core::{Position, Rgb};

use crate::player::{Player, recipe};

#[test]
fn curses_restarts_at_once() {
    let mut player = Player::at("curses");
    player.keys("Up").wait(105);
    assert_eq!(
        (player.played.len(), player.head(), player.banner()),
        (1, Position::new(4, 1), None)
    );
    assert_eq!(player.wait(105).head(), Position::new(5, 1));
}

#[test]
fn leaving_a_board_that_was_never_played_keeps_the_last_replay() {
    let mut player = Player::at("curses");
    player.keys("Up").wait(105).keys("q q");
    assert_eq!(player.played.iter().map(|replay| replay.ticks()).collect::<Vec<_>>(), [2]);
}

#[test]
fn turbo_starts_on_any_key_and_waits_for_one_at_the_end() {
    let mut player = Player::at("turbo");
    assert_eq!(player.page().heading, "Enter any char to start");
    assert_eq!(player.keys("x").head(), Position::new(20, 11));
    let crashed = player.ticks(58).wait(1000).scene();
    assert_eq!((crashed.board.crashes().count(), crashed.banner), (1, None));
    assert_eq!(player.wait(60_000).page().heading, "Game over!");
    assert_eq!(player.keys("x").page().heading, "Enter any char to start");
    assert!(player.keys("Esc").has_quit);
}

#[test]
fn a_key_held_through_the_crash_does_not_dismiss_the_result() {
    let mut player = Player::at("turbo");
    player.keys("Up").ticks(11);
    (0..60).for_each(|_| _ = player.keys("Up").wait(40));
    assert_eq!(player.page().heading, "Game over!");
}

#[test]
fn turbo_halves_and_doubles_its_tick() {
    let mut player = Player::at("turbo");
    assert_eq!(player.keys("x PgUp PgUp").ticks(2).app.next_wake().unwrap().as_millis(), 40);
    assert_eq!(player.keys(&"PgDn ".repeat(9)).ticks(4).app.next_wake().unwrap().as_millis(), 640);
    player.keys("q q");
    assert_eq!(player.played[0].verify().unwrap().speed_level(), 0);
}

fn console() -> Player {
    let mut player = Player::at("console");
    assert_eq!(player.page().heading, "Welcome to Snake");
    assert!(player.keys("x").page().text.concat().contains("F1"));
    player.keys("x");
    player
}

#[test]
fn console_pays_more_for_speed() {
    let mut player = console();
    assert_eq!(player.stat("Per food").unwrap(), "10");
    assert_eq!(player.keys("F1").stat("Per food").unwrap(), "12");
    assert_eq!(player.eat(1).stat("Score").unwrap(), "12");
}

#[test]
fn console_always_shows_its_rules_and_keys() {
    let mut player = console();
    for keys in ["", "Up", "Space", "End"] {
        let lines = ["No passing through walls", "No biting yourself", "Steer: Arrows, WASD"];
        assert_eq!(player.keys(keys).scene().reminders, lines);
    }
    assert!(Player::at("classic").scene().reminders.is_empty());
}

#[test]
fn pastel_has_its_own_score_label_and_announces_the_length_cap() {
    let mut long = recipe("pastel");
    long.start_length = Some(49);
    let mut player = Player::playing(&long);
    assert!(player.eat(1).says("Full length!") && player.app.next_wake().is_some());
    assert_eq!(player.stat("Length").unwrap(), "50 (max)");

    let mut player = Player::with_settings("language = 'zh'");
    player.app.play(&long).unwrap();
    assert_eq!(player.stat("本次得分").unwrap(), "0");
}

#[test]
fn console_names_the_cause_of_the_end() {
    assert!(console().keys("Up").crash().says("wall"));
    assert!(console().keys("Up Left Down").crash().says("itself"));
    let mut player = console();
    assert!(player.keys("Up Esc").says("You ended") && !player.has_quit);
    assert!(player.keys("x").has_quit);
}

#[test]
fn keys_typed_during_the_game_never_answer_the_question() {
    let mut player = console();
    player.keys("Up y n").ticks(4).keys("n y Enter Esc").crash().keys("x Space");
    assert!(player.says("Play again?"));
    assert_eq!(player.keys("Y").page().heading, "Welcome to Snake");
    assert_eq!(player.keys("x").page().heading, "Instructions");
    assert_eq!(player.keys("x").tick(), 0);
    assert!(player.keys("Up").crash().keys("n").has_quit);
}

#[test]
fn orchard_ends_when_the_snake_turns_back() {
    assert!(Player::at("orchard").keys("W S").crash().wait(60_000).says("itself"));
}

#[test]
fn pastel_waits_a_second_counts_the_death_and_goes_on() {
    let mut player = Player::at("pastel");
    assert_eq!(player.scene().heading, "Snake game");
    assert_eq!(player.app.view().skin.palette().of(Tile::Empty), Rgb(249, 205, 173));
    player.keys("s").crash().wait(999);
    assert_eq!((player.is_alive(), player.stat("Deaths").unwrap()), (false, "0".into()));
    assert_eq!(player.wait(1).stat("Deaths").unwrap(), "1");
    assert_eq!(player.wait(500).tick(), 1);
}

#[test]
fn no_new_game_starts_behind_the_back_of_a_player_who_has_gone() {
    let mut player = Player::at("pastel");
    player.keys("s").crash().app.pause();
    assert!(player.wait(60_000).says("Paused"));
}

#[test]
fn every_mode_starts_and_ends_by_button_and_keeps_the_result() {
    for preset in snake_core::Preset::all() {
        // A score of 0 is not kept, and under this twist every move scores.
        let mut game = recipe(preset.name());
        if !preset.rules().is_constrictor() {
            game.twists = Twists::built_in().only(|tag| tag.to_string() == "cycles");
        }
        let mut player = Player::playing(&game);
        if preset.name() == "console" {
            player.click("Next").click("Next");
        }
        player.click("Start").click("Faster").click("Pause").click("End game");
        assert_eq!(player.tables().len(), 1, "{preset}");
    }
}
