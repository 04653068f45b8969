//! People on any snake, more than two of them, and moves that come from outside.

use std::time::Duration;

use snake_core::app::{Late, Person, Seat};
use snake_core::{Direction, Position, SnakeId};

use crate::player::{Player, recipe};

fn seated(seats: &[Seat]) -> Player {
    let mut game = recipe("classic");
    (game.seats, game.wrap, game.food) =
        (Some(seats.iter().copied().collect()), Some(true), Some(150));
    Player::playing(&game)
}

fn outside(patience: u64, when_late: Late) -> Player {
    seated(&[Seat::Person, Seat::Outside { patience: Duration::from_millis(patience), when_late }])
}

fn second_head(player: &Player) -> Position {
    player.world().snake(SnakeId::SECOND).head()
}

#[test]
fn a_person_behind_a_bot_steers_is_followed_saved_and_ranked() {
    let mut player = seated(&[Seat::Bot, Seat::Person]);
    assert_eq!(player.scene().players, [(SnakeId::SECOND, "You".into())]);
    assert_eq!(player.keys("w").ticks(5).world().snake(SnakeId::SECOND).heading(), Direction::Up);
    assert_eq!(player.scene().board.focus(), second_head(&player));
    let mut player = player.next_run();
    let score = player.keys("Enter").world().snake(SnakeId::SECOND).score();
    assert_eq!((player.stat("You"), score > 0), (Some(score.to_string()), true));
    assert_eq!(player.keys("End").tables(), [[score]]);

    let replay = player.played.remove(0);
    player.app.watch(snake_core::Replay::from_json(&replay.to_json().unwrap()).unwrap());
    assert_eq!(player.keys("0 t s").world().snake(SnakeId::SECOND).heading(), Direction::Down);
}

#[test]
fn three_people_each_steer_their_own_snake() {
    let mut player = seated(&[Seat::Person, Seat::Bot, Seat::Person, Seat::Person]);
    let turned = Vec::from_iter(player.world().snakes().map(|snake| snake.heading().turned_left()));
    player.keys("Enter");
    [0, 2, 3]
        .into_iter()
        .zip(0..)
        .for_each(|(snake, person)| player.app.steer(Person(person), turned[snake]));
    let headings = Vec::from_iter(player.ticks(1).world().snakes().map(|snake| snake.heading()));
    assert!([0, 2, 3].iter().all(|&snake| headings[snake] == turned[snake]));
    assert!(player.stat("Player 3").is_some());
    assert!(player.next_run().keys("Enter").scene().heading.contains("3 players, 1 rival"));
}

#[test]
fn a_tick_waits_for_an_outside_move_as_long_as_its_seat_says() {
    let mut player = outside(500, Late::GoesStraight);
    let (start, heading) = (second_head(&player), player.world().snake(SnakeId::SECOND).heading());
    assert!(
        player.keys("Enter").wait(499).tick() == 0 && player.app.awaited().eq([SnakeId::SECOND])
    );
    assert_eq!(second_head(player.wait(1)), start.step(heading));

    player.app.answer(SnakeId::SECOND, 0, Direction::Down);
    assert_eq!(player.wait(300).tick(), 1, "an answer for an earlier tick is dropped");
    player.app.answer(SnakeId::SECOND, 1, Direction::Up);
    assert_eq!(second_head(&player), start.step(heading).step(Direction::Up));

    player.app.answer(SnakeId::SECOND, 2, Direction::Up);
    assert_eq!(
        (player.app.awaited().count(), player.wait(119).tick(), player.wait(1).tick()),
        (0, 2, 3)
    );
}

#[test]
fn a_late_snake_may_stand_and_such_a_game_replays_but_is_neither_saved_nor_ranked() {
    let mut player = outside(0, Late::Stands);
    let start = second_head(&player);
    assert_eq!((second_head(player.keys("Up").wait(600)), player.tick()), (start, 6));
    player.app.answer(SnakeId::FIRST, 6, Direction::Left);
    assert_eq!(player.ticks(1).world().snake(SnakeId::FIRST).heading(), Direction::Up);
    let end = player.keys("Space End").world().clone();
    assert_eq!(player.played[0].verify().unwrap(), end);
    assert_eq!(player.stored.under(""), ["settings.toml"]);
}

#[test]
fn a_game_without_people_can_be_watched_to_its_end() {
    let mut game = recipe("battlesnake");
    (game.seats, game.difficulty) =
        (Some([Seat::Bot; 2].into_iter().collect()), "easy".parse().unwrap());
    let mut player = Player::playing(&game);
    assert!(
        player.keys("Up Tab Space Space").crash().world().is_over() && player.tables().is_empty()
    );
}
