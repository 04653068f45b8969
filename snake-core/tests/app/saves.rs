//! The games in progress.

use snake_core::Replay;
use snake_core::app::{Options, Profile, Slot};
use snake_core::bot::BotKind;

use crate::player::{Player, recipe};

/// Leaves a new game after this many ticks, by which the tests know it.
fn leave_game(player: &mut Player, ticks: u64, autopilot: Option<BotKind>) {
    let mut recipe = recipe("classic");
    (recipe.wrap, recipe.autopilot) = (Some(true), autopilot);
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
    let save: serde_json::Value = serde_json::from_str(&player.stored[&Slot::SavedGame]).unwrap();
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
    let mut player = Player::at("classic");
    player.eat(3).keys("Esc");
    (1..=9).for_each(|ticks| leave_game(&mut player, ticks, None));
    assert_eq!((player.tables().len(), player.app.view().notice), (0, None));
    leave_game(&mut player, 10, None);
    assert!(player.app.view().notice.unwrap().contains("Classic, score 3"));
    assert_eq!(player.tables(), [[3]]);
    assert_eq!(listed(&mut player.next_run()), [10, 9, 8, 7, 6, 5, 4, 3, 2, 1]);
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
    assert!(player.keys("Enter").wait(4000).stored.is_empty());
    assert_eq!(newest(player.wait(1500)).ticks(), 42);
    assert_eq!((newest(player.wait(5000)).ticks(), player.stored.len()), (84, 1));
}

#[test]
fn a_drawn_seed_survives_a_tool_with_53_bit_numbers() {
    let seeds = (0..20).map(|entropy| {
        let mut options = Options::default();
        options.entropy = entropy;
        newest(Player::with(options, Profile::default()).keys("Enter Up Esc")).seed()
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
