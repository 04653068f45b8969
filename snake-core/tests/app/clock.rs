use std::time::Duration;

use snake_core::app::{Difficulty, Tile};
use snake_core::{Direction, Position, SnakeId};

use crate::player::{Player, recipe};

fn tick_millis(player: &Player) -> u128 {
    player.app.next_wake().unwrap().as_millis()
}

#[test]
fn difficulty_scales_the_tick() {
    for (difficulty, millis) in
        [(Difficulty::Easy, 180), (Difficulty::Normal, 120), (Difficulty::Hard, 80)]
    {
        let mut recipe = recipe("classic");
        recipe.difficulty = difficulty;
        assert_eq!(tick_millis(Player::playing(&recipe).keys("Up")), millis);
    }
}

#[test]
fn plus_and_minus_never_go_below_the_pace_nor_change_points() {
    let mut player = Player::at("classic");
    assert_eq!(tick_millis(player.keys("Up - -")), 120);
    assert_eq!(tick_millis(player.keys("+")), 96);
    assert_eq!(player.keys("+ + + + +").eat(1).stat("Score").unwrap(), "1");
    assert_eq!(tick_millis(player.keys("- - - -")), 120);
}

#[test]
fn a_stall_is_not_caught_up() {
    let mut player = Player::at("classic");
    player.keys("Right").app.advance(Duration::MAX);
    assert_eq!((player.tick(), tick_millis(&player)), (2, 120));
}

#[test]
fn frames_that_do_not_divide_the_tick_keep_its_pace() {
    let mut player = Player::at("classic");
    player.keys("Right");
    (0..50).for_each(|_| player.app.advance(Duration::from_millis(17)));
    assert_eq!(player.tick(), 1 + 850 / 120);
}

#[test]
fn space_pauses_and_resumes_after_a_countdown() {
    let mut player = Player::at("classic");
    player.keys("Right Space");
    assert_eq!((player.app.next_wake(), player.wait(60_000).tick()), (None, 1));
    player.keys("Space");
    for count in ["3", "2", "1"] {
        assert!(player.says(count) && player.tick() == 1);
        player.wake();
    }
    assert_eq!((player.tick(), player.banner()), (2, None));
}

#[test]
fn a_direction_resumes_at_once_and_earlier_keys_are_forgotten() {
    let mut player = Player::at("classic");
    player.keys("Right Up Left Space").keys("Left");
    assert!(player.says("No turning back") && player.app.next_wake().is_none());
    assert_eq!(player.keys("Down").ticks(2).head(), Position::new(11, 13));
}

#[test]
fn losing_focus_pauses_with_the_head_marked_and_the_board_free() {
    let mut player = Player::at("classic");
    player.keys("Right").app.pause();
    assert!(!player.wait(1000).banner().unwrap().is_final);
    assert_eq!(
        player.scene().board.tile(Position::new(11, 10)),
        Tile::PausedHead(SnakeId::FIRST, Direction::Right)
    );
}

#[test]
fn pausing_after_a_death_wedges_nothing() {
    let mut player = Player::at("orchard");
    player.keys("Down Space").app.pause();
    player.crash().app.pause();
    assert_eq!(player.keys("Enter Up").ticks(1).tick(), 2);
}

#[test]
fn the_revision_changes_only_with_the_view() {
    let mut player = Player::at("classic");
    let waiting = player.app.revision();
    assert_eq!(player.wait(500).app.revision(), waiting);
    let moving = player.keys("Up").app.revision();
    assert_ne!(player.wait(30).app.revision(), moving);
    assert_eq!(player.scene().board.progress(), 0.25);
}

#[test]
fn with_motion_off_nothing_changes_between_ticks() {
    let mut player = Player::at_menu();
    let revision =
        player.open("Settings").open("Motion").keys("Esc").open("Play").keys("Up").app.revision();
    assert_eq!((player.wait(30).app.revision(), player.scene().board.progress()), (revision, 1.0));
}

#[test]
fn a_meal_travels_down_the_body_and_a_crash_is_marked() {
    let mut player = Player::at("classic");
    let bulges = |player: &Player| player.scene().board.bulges(SnakeId::FIRST).collect::<Vec<_>>();
    assert_eq!(bulges(player.eat(1)), [0]);
    assert_eq!(bulges(player.keys("Left").ticks(2)), [2]);
    assert!(bulges(player.ticks(2)).is_empty());
    let board = player.crash().scene().board;
    let snake = board.world().snake(SnakeId::FIRST);
    assert_eq!(board.tile(snake.death().unwrap().cell()), Tile::Crash);
    assert_eq!(board.tile(snake.tail()), Tile::Body(SnakeId::FIRST));
}

#[test]
fn a_notice_takes_no_key_and_goes_away_during_play() {
    let mut recipe = recipe("classic");
    recipe.wrap = Some(true);
    let mut player = Player::playing(&recipe);
    player.app.notify("disk \x1b[2J full");
    assert_eq!(player.keys("Up").app.view().notice.unwrap(), "disk ?[2J full");
    assert_eq!((player.tick(), player.wait(9000).app.view().notice), (1, None));
}
