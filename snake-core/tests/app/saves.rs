//! The games in progress.

use snake_core::Replay;
use snake_core::bot::BotKind;

use crate::memory::Memory;
use crate::player::{Player, recipe};

/// Leaves a new game after this many ticks, by which the tests know it.
fn leave_game(player: &mut Player, ticks: u64, autopilot: Option<BotKind>) {
    let mut recipe = recipe("classic");
    (recipe.wrap, recipe.autopilot) = (Some(true), autopilot.map(Into::into));
    player.app.play(&recipe).unwrap();
    player.keys("Enter");
    player.ticks(ticks - player.tick()).keys("Esc");
}

/// The ticks of each game that Continue lists.
fn listed(player: &mut Player) -> Vec<u64> {
    let rows = player.open("Continue").page().rows;
    player.keys("Esc");
    rows[1..].iter().map(|row| row.cells[2].parse().unwrap()).collect()
}

fn newest(player: &Player) -> Replay {
    let save: serde_json::Value = serde_json::from_str(&player.stored.get("game.json")).unwrap();
    Replay::from_json(&save["replay"].to_string()).unwrap()
}

#[test]
fn continue_lists_the_games_and_the_one_played_last_is_the_newest() {
    let mut player = Player::at_menu();
    (1..=3).for_each(|ticks| leave_game(&mut player, ticks, None));
    let mut player = player.next_run();
    assert_eq!((listed(&mut player), newest(&player).ticks()), (vec![3, 2, 1], 3));

    assert_eq!(player.open("Continue").keys("End Enter").tick(), 1);
    player.keys("Up").ticks(5).keys("Esc");
    let mut player = player.next_run();
    assert_eq!((listed(&mut player), newest(&player).ticks()), (vec![7, 3, 2], 7));

    player.open("Continue").keys("Enter").eat(1).keys("End Enter Esc");
    assert_eq!((listed(&mut player), newest(&player).ticks()), (vec![3, 2], 3));
    assert_eq!(player.tables().len(), 1);
}

#[test]
fn an_eleventh_game_ends_the_oldest_which_keeps_its_result() {
    let mut player = Player::at_menu();
    for score in [3, 1, 1, 1, 1, 1, 1, 1, 1, 1] {
        player.open("Play").eat(score).keys("Esc");
    }
    assert_eq!((player.tables().len(), player.app.view().notice), (0, None));
    assert!(player.open("Play").eat(1).keys("Esc").notice().contains("Classic, score 3"));
    assert_eq!(player.tables(), [[3]]);
    assert_eq!(listed(&mut player.next_run()).len(), 10);
}

#[test]
fn games_with_nothing_in_them_go_before_a_stage_in_progress() {
    let mut player = Player::at_menu();
    player.open("Campaign").keys("Enter Enter Esc");
    (0..12).for_each(|ticks| leave_game(&mut player, 2 + ticks % 2, None));
    let rows = player.next_run().open("Continue").rows();
    assert_eq!((rows.len(), &*rows[9][0]), (10, "Stage 1, Pillars"));
}

#[test]
fn a_saved_game_can_be_deleted_after_a_question_even_from_a_full_storage() {
    let mut player = Player::at_menu();
    (1..=3).for_each(|ticks| leave_game(&mut player, ticks, None));
    assert_eq!(player.open("Continue").keys("Down Del Enter").rows().len(), 3);
    player.stored.state().is_full = true;
    assert_eq!(player.click("Delete").open("Delete").rows().len(), 2);
    player.stored.state().is_full = false;
    let mut player = player.next_run();
    assert_eq!(listed(&mut player), [3, 1]);
    player.open("Continue").keys("Del").open("Delete").keys("Esc").click("Delete").open("Delete");
    assert!(player.page().is_front && player.stored.under("game").is_empty());
}

#[test]
fn a_game_is_saved_when_the_app_is_only_dropped() {
    let mut player = Player::at("classic");
    let stored = player.keys("Up").ticks(2).stored.clone();
    drop(player);
    assert_eq!(Player::on(&stored).open("Continue").tick(), 3);
}

#[test]
fn a_game_that_is_played_to_its_end_displaces_none() {
    let mut player = Player::at_menu();
    (1..=10).for_each(|ticks| leave_game(&mut player, ticks, None));
    player.open("Play").keys("Up Space End Esc");
    assert_eq!(listed(&mut player.next_run()), [10, 9, 8, 7, 6, 5, 4, 3, 2, 1]);
}

#[test]
fn a_bots_game_is_kept_but_displaces_no_persons() {
    let mut player = Player::at_menu();
    (1..=9).for_each(|ticks| leave_game(&mut player, ticks, None));
    for ticks in [20, 21] {
        leave_game(&mut player, ticks, Some(BotKind::Greedy));
        player = player.next_run();
        assert_eq!(listed(&mut player), [ticks, 9, 8, 7, 6, 5, 4, 3, 2, 1]);
    }
    leave_game(&mut player, 10, None);
    leave_game(&mut player, 22, Some(BotKind::Greedy));
    assert_eq!(listed(&mut player.next_run()), [10, 9, 8, 7, 6, 5, 4, 3, 2, 1]);
}

#[test]
fn a_running_game_is_saved_every_five_seconds() {
    let mut recipe = recipe("classic");
    recipe.wrap = Some(true);
    let mut player = Player::playing(&recipe);
    assert!(player.keys("Enter").wait(4000).stored.under("game").is_empty());
    assert_eq!(newest(player.wait(1500)).ticks(), 42);
    assert_eq!((newest(player.wait(5000)).ticks(), player.stored.under("game").len()), (84, 1));
}

#[test]
fn a_drawn_seed_survives_a_tool_with_53_bit_numbers() {
    let seeds = (0..20).map(|entropy| {
        let stored = Memory::default();
        stored.state().reads = vec![String::new(); entropy];
        newest(Player::with(&stored, |options| options.seed = None).keys("Enter Up Esc")).seed()
    });
    assert_eq!(seeds.max().unwrap().ilog2(), 52);
}

#[test]
fn the_speed_lasts_into_the_next_game_and_a_continued_one() {
    for (preset, fastest) in [("classic", "5/5"), ("turbo", "6/6")] {
        let mut player = Player::at(preset);
        assert_eq!(player.keys("Enter + + + + End Enter Enter").stat("Speed").unwrap(), fastest);
        assert_eq!(player.next_run().keys("Enter").stat("Speed").unwrap(), fastest);
    }
}
