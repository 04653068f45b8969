//! The campaign, the arcade, matches and ghosts.

use snake_core::SnakeId;

use crate::player::Player;

#[test]
fn a_stage_that_is_cleared_keeps_its_stars_and_opens_the_next() {
    let mut player = Player::at_menu();
    assert_eq!(player.stages()[..3], ["☆☆☆", "locked", "locked"]);
    assert!(player.open("Campaign").keys("Enter").says("Reach 10 points."));
    player.keys("Enter");
    while player.stat("Lives").unwrap() == "3" {
        player.wake();
    }
    let mut player = player.next_run();
    player.keys("Enter Space").ticks(10).eat(10).crash();
    assert!(player.says("Stage cleared!") && player.banner().unwrap().stars.unwrap().earned == 2);
    let mut player = player.next_run();
    assert_eq!(player.stages()[..3], ["★★☆", "☆☆☆", "locked"]);
    assert_eq!(player.open("Campaign").keys("Enter").scene().heading, "Stage 2, Corners");
}

#[test]
fn the_autopilot_opens_no_stage() {
    let mut player = Player::at_menu();
    player.open("Campaign").keys("Enter Tab").crash();
    assert!(player.says("sets no record") && player.banner().unwrap().stars.is_none());
    assert_eq!(player.next_run().stages()[..3], ["☆☆☆", "locked", "locked"]);
}

#[test]
fn in_the_arcade_speed_pays_and_the_pace_rises() {
    let mut player = Player::at_menu();
    player.open("Arcade").keys("+ + Enter").ticks(2);
    let (pace, before) =
        (player.world().tick_duration(), player.world().snake(SnakeId::FIRST).score());
    assert_eq!(player.eat(before + 1).world().snake(SnakeId::FIRST).score(), before + 3);
    assert!(player.eat(10).world().tick_duration() < pace);
    assert!(player.keys("End").records()[0].title(Default::default()) == "Arcade");
}

#[test]
fn two_players_share_a_countdown_and_play_first_to_three() {
    let mut player = Player::at_menu();
    player.open("Match").open("Player 2").keys("b o Enter").open("Two players");
    assert!(player.says("user: WASD") && player.says("bo: Arrows"));
    for round in 1..=3 {
        assert!(player.keys("w Left w").says("starts in 3") && player.tick() == 0);
        assert!(
            player.crash().says("user hit the wall.")
                && player.says(&format!("user: 0, bo: {round}"))
        );
        assert!(player.says(if round < 3 { "bo takes the round" } else { "bo wins the match!" }));
        if round == 2 {
            player = player.next_run();
        }
        player.keys("Enter");
    }
    assert!(
        player.says("Ready") && player.stat("bo").unwrap() == "0" && player.tables().is_empty()
    );
}

#[test]
fn a_match_won_against_a_rival_is_recorded() {
    let mut player = Player::with_settings("name = 'user'\ngame.difficulty = 'easy'");
    player.open("Match").open("Against a rival").keys("Enter");
    let mut bot = snake_core::bot::BotKind::Hunter.build(0);
    while !player.says("user wins the match!") {
        match player.banner() {
            Some(banner) if banner.is_final || banner.heading == "Ready" => player.keys("Enter"),
            None if player.is_alive() && !player.world().is_over() => {
                let budget = &mut snake_core::bot::Budget::new(20_000);
                let turn = bot.choose(player.world(), SnakeId::FIRST, budget);
                player.keys(&format!("{turn:?}")).wake()
            }
            _ => player.wake(),
        };
        assert!(player.played.len() < 20);
    }
    let mut player = player.next_run();
    let row = &player.open("Records").page().rows[1];
    assert!(row.cells[0] == "Match, 1 rival, easy" && row.cells[1].starts_with("3-"), "{row:?}");
}

#[test]
fn a_ghost_runs_its_record_again_on_the_same_seed_and_nothing_hits_it() {
    let mut player = Player::at("classic");
    let record = player.eat(3).keys("End").played[0].clone();
    player.keys("Esc").open("Records").keys("Enter").click("Race its ghost");
    assert_eq!(player.world(), record.start());
    player.eat(1).keys("Esc");
    let mut player = player.next_run();
    player.keys("Enter").eat(2);
    assert_eq!(player.scene().board.ghost(), Some((player.world(), SnakeId::FIRST)));
    player.eat(4).keys("End");
    assert_eq!(
        (player.stat("Ghost of user").unwrap(), player.tables()),
        ("3".into(), vec![vec![4, 3]])
    );
}

/// A match of two, on the result of the round that made it 0 to 2.
fn two_rounds_down() -> Player {
    let mut player = Player::at_menu();
    player
        .open("Match")
        .open("Two players")
        .keys("w Left w")
        .crash()
        .keys("Enter w Left w")
        .crash();
    player
}

#[test]
fn a_match_outlasts_a_kill_between_two_rounds() {
    let mut player = Player::on(&two_rounds_down().stored.snapshot());
    assert_eq!(player.page().hint.unwrap(), "Match, 2 players, at 0-2");
    assert!(player.keys("Enter w Left w").crash().says("Player 2 wins the match!"));
    assert!(player.stored.under("game").is_empty());
}

#[test]
fn ending_a_match_asks_first_and_shows_the_true_tally() {
    let mut player = two_rounds_down();
    assert!(
        player.keys("Enter End").says("End the match?") && player.keys("n").says("starts in 3")
    );
    assert!(player.keys("End End").says("user: 0, Player 2: 2") && player.says("You ended"));
    assert_eq!(player.stat("Player 2").unwrap(), "2");
    assert_eq!(player.keys("Enter").stat("Player 2").unwrap(), "0");
    assert!(player.stored.under("game").is_empty());
}
