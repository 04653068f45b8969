//! A slip of the finger costs no game.

use snake_core::app::BannerKind;
use snake_core::{Direction, Level, Position, Rules, SnakeId, Start};

use crate::player::{Player, recipe};

fn facing_a_wall(starts: &[((i32, i32), Direction)]) -> Player {
    let mut game = recipe("classic");
    let starts = Vec::from_iter(starts.iter().map(|&(at, to)| Start::new(at.into(), to)));
    game.rules = Some(Rules::builder().snakes(starts.len()).starts(starts).build().unwrap());
    Player::playing(&game)
}

#[test]
fn no_first_key_kills_on_any_level() {
    let mut refused = Vec::new();
    for name in Level::built_in_names() {
        for key in ["Up", "Down", "Left", "Right", "Enter"] {
            let mut game = recipe("classic");
            game.level = Level::built_in(name);
            let mut player = Player::playing(&game);
            assert!(player.keys(key).wait(400).is_alive(), "{name}, {key}");
            assert_eq!(player.tick() == 0, player.says("Steer another way"), "{name}, {key}");
            let reasons = ["That would crash", "Too near a wall"].into_iter();
            refused.extend(reasons.filter(|it| player.says(it)).map(|reason| (name, key, reason)));
        }
    }
    assert!(refused.contains(&("grove", "Up", "That would crash")), "{refused:?}");
    assert!(refused.contains(&("comb", "Right", "Too near a wall")), "{refused:?}");
}

#[test]
fn a_refused_key_is_forgotten_and_a_safe_one_starts() {
    let mut player = facing_a_wall(&[((10, 0), Direction::Right)]);
    assert!(player.keys("Up").says("That would crash"));
    assert!(player.keys("Left").says("No turning back"));
    assert_eq!((player.keys("Enter").head(), player.banner()), (Position::new(11, 0), None));
    assert!(player.keys("Space Up").wait(5000).is_alive() && player.says("That would crash"));
}

#[test]
fn one_player_cannot_start_the_other_into_a_wall() {
    let mut player = facing_a_wall(&[((5, 5), Direction::Right), ((19, 9), Direction::Right)]);
    assert!(player.keys("w").says("Player 2 would crash") && player.tick() == 0);
    let heads = Vec::from_iter(player.keys("Down").world().snakes().map(|snake| snake.head()));
    assert_eq!(heads, [(5, 4), (19, 10)].map(Position::from));
}

#[test]
fn the_opposite_key_is_ignored_under_rules_that_make_it_fatal_and_explained_once() {
    let mut game = recipe("battlesnake");
    (game.rivals, game.wrap) = (Some(0), Some(true));
    for (first, opposite) in [("Right", "Left"), ("Left", "Right"), ("Up", "Down"), ("Down", "Up")]
    {
        let mut player = Player::playing(&game);
        assert_eq!(player.keys(first).keys(opposite).tick(), 1);
        assert!(player.says("No turning back"));
        assert_eq!(player.banner().unwrap().kind, BannerKind::Passing);
        assert!(player.wait(4000).is_alive());
        assert_eq!(player.keys(opposite).banner(), None);
    }
}

#[test]
fn the_quit_key_pauses_and_asks_during_play() {
    let mut player = Player::at("duel");
    assert!(player.keys("w q a Down").wait(5000).says("Quit?"));
    assert_eq!((player.tick(), player.has_quit), (1, false));
    assert_eq!(player.keys("Esc").banner().unwrap().kind, BannerKind::Countdown(3));
    assert_eq!((player.wait(2999).tick(), player.wait(1).tick()), (1, 2));
    assert!(player.keys("q q").has_quit);
    assert!(Player::at("classic").keys("Up Space q").has_quit, "a paused game needs no question");
}

#[test]
fn the_autopilot_key_does_nothing_with_two_players() {
    let mut player = Player::at("duel");
    assert!(player.keys("Tab").says("No autopilot") && player.tick() == 0);
    assert!(player.keys("w Tab").says("No autopilot") && player.stat("Autopilot").is_none());
    assert!(player.app.view().buttons.iter().all(|button| button.label != "Autopilot"));
}

#[test]
fn a_clash_that_kills_both_is_not_lost() {
    let mut game = recipe("classic");
    // In a corridor the rival has no way out.
    let starts =
        [Start::new((2, 0).into(), Direction::Right), Start::new((6, 0).into(), Direction::Left)];
    game.rules = Some(
        Rules::builder()
            .size(snake_core::Size::new(9, 2))
            .walls((0..9).map(|x| Position::new(x, 1)))
            .snakes(2)
            .starts(starts)
            .supply(snake_core::Supply::steady(0))
            .build()
            .unwrap(),
    );
    game.players = Some(1);
    let mut player = Player::playing(&game);
    assert_eq!(player.scene().players, [(SnakeId::FIRST, "You".into())]);
    assert!(player.keys("Right").crash().says("A draw") && player.says("You met another snake"));
}

#[test]
fn the_autopilot_asks_before_it_spoils_a_game_that_counts() {
    let mut player = Player::at("classic");
    assert!(player.eat(1).keys("Tab Left").wait(5000).says("would then set no record"));
    assert_eq!(player.keys("Esc").wait(3000).stat("Autopilot"), None);
    assert_eq!(player.keys("End").tables(), [[1]]);

    assert!(player.keys("Enter Up Space").click("Autopilot").click("No").says("Paused"));
    assert!(player.keys("Tab Tab").stat("Autopilot").is_some());
    assert!(player.keys("Tab Tab").stat("Autopilot").is_some(), "it has nothing left to spoil");
}
