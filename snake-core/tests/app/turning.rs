use snake_core::app::Key;
use snake_core::{Direction, Position, SnakeId};

use crate::player::{Player, recipe};

#[test]
fn a_board_waits_for_a_direction_which_is_the_first_move() {
    for (key, head) in [("Up", (10, 9)), ("Right", (11, 10))] {
        let mut player = Player::at("classic");
        assert_eq!(player.wait(60_000).keys("x Left").tick(), 0);
        assert_eq!(player.keys(key).head(), head.into());
    }
}

#[test]
fn two_turns_within_a_tick_make_a_clean_u_turn() {
    let mut player = Player::at("classic");
    player.keys("Right Up Left").ticks(3);
    assert_eq!((player.head(), player.is_alive()), (Position::new(9, 9), true));
}

#[test]
fn no_more_than_three_turns_queue() {
    let mut player = Player::at("classic");
    assert_eq!(player.keys("Right Up Right Up Right Down").ticks(5).head(), Position::new(12, 6));
}

#[test]
fn a_held_key_neither_fills_the_queue_nor_speeds_up() {
    let mut player = Player::at("classic");
    player.keys("Right").keys(&"Up ".repeat(30)).keys("Left");
    assert_eq!(player.wait(239).tick(), 2);
    assert_eq!(player.wait(1).head(), Position::new(10, 9));
    player.app.repeat(Key::Char('+'));
    assert_eq!(player.stat("Speed").unwrap(), "1/5");
}

#[test]
fn every_set_of_keys_steers_under_caps_lock_and_a_russian_layout() {
    for keys in ["wasd", "WASD", "khjl", "KHJL", "цфыв", "ЦФЫВ", "лрод"] {
        let mut player = Player::at("classic");
        let headings = keys.chars().map(|key| {
            player.app.press(Key::Char(key));
            player.ticks(2).world().snake(SnakeId::FIRST).heading()
        });
        assert!(
            headings.eq([Direction::Up, Direction::Left, Direction::Down, Direction::Right]),
            "{keys}"
        );
    }
}

#[test]
fn two_players_each_have_their_own_keys() {
    let mut turbo = recipe("turbo");
    turbo.players = Some(2);
    for recipe in [recipe("duel"), turbo] {
        let mut player = Player::playing(&recipe);
        let headings: Vec<_> =
            player.keys("w Down").ticks(1).world().snakes().map(|snake| snake.heading()).collect();
        assert_eq!(headings, [Direction::Up, Direction::Down]);
    }
}

#[test]
fn a_late_turn_still_saves_the_snake_and_the_replay_is_exact() {
    let mut player = Player::at("classic");
    player.keys("Right").ticks(8).wait(120 + 99);
    assert_eq!((player.head(), player.is_alive()), (Position::new(19, 10), true));
    assert_eq!(player.keys("Up").head(), Position::new(19, 9));
    let end = player.crash().world().clone();
    assert_eq!(player.played[0].verify().unwrap(), end);
}

#[test]
fn a_late_turn_replaces_a_fatal_one() {
    let mut player = Player::at("classic");
    player.keys("Right").ticks(8).keys("Up").ticks(1).keys("Right").wait(150);
    assert_eq!(player.keys("Left").head(), Position::new(18, 9));
}

#[test]
fn the_grace_is_only_a_moment() {
    assert!(!Player::at("classic").keys("Right").ticks(8).wait(120 + 100).is_alive());
}

#[test]
fn an_original_has_no_grace() {
    assert!(!Player::at("orchard").keys("Up").ticks(7).wait(200).is_alive());
}
