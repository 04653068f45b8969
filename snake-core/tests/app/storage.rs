//! A storage that tabs share, and that may fill up.

use crate::memory::Memory;
use crate::player::{NAMED, Player};

fn tabs<const COUNT: usize>(stored: &Memory) -> [Player; COUNT] {
    std::array::from_fn(|tab| {
        Player::with(stored, |options| options.seed = Some(100 * tab as u64 + 1))
    })
}

/// A storage with one saved game that has scored.
fn with_saved_game() -> Memory {
    Player::at("classic").eat(1).keys("Esc").stored.snapshot()
}

#[test]
fn two_tabs_keep_each_others_records_and_settings() {
    let [mut first, mut second] = tabs(&Memory::with([("settings.toml", NAMED)]));
    first.keys("Enter").eat(1).keys("End Esc").open("Settings").open("Outlines").keys("Esc");
    second.keys("Enter").eat(2).keys("End Esc").open("Settings").open("Language").keys("Right");
    assert_eq!(first.tables(), [[2, 1]]);

    (0..2).for_each(|_| first.app.catch_up());
    assert_eq!((first.app.language().to_string(), first.app.view().outlines), ("zh".into(), true));
    assert_eq!(first.wait(1).open("排行榜").keys("Enter").rows().len(), 2);
}

#[test]
fn two_tabs_keep_each_others_games() {
    let [mut first, mut second] = tabs(&Memory::default());
    first.keys("Enter Up Space");
    second.keys("Enter Down Space");
    first.keys("Left Space");
    assert_eq!(Player::on(&first.stored).keys("Enter").rows().len(), 2);
}

#[test]
fn a_saved_game_that_two_tabs_finish_sets_one_record_and_is_gone() {
    for first_is_done in [true, false] {
        let [mut first, mut second, mut idle] = tabs(&with_saved_game());
        first.keys("Enter");
        second.keys("Enter");
        first.eat(2).keys(if first_is_done { "End" } else { "Space" });
        assert_eq!(
            second.eat(3).keys("End").page().text,
            ["This game has gone on in another window."]
        );
        assert!(
            idle.keys("Enter").notice().contains("has gone on")
                && second.keys("Enter").page().is_front
        );
        first.keys("End");
        [first.app, second.app, idle.app].iter_mut().for_each(|app| app.quit());
        assert_eq!(Player::on(&first.stored).tables(), [[2]]);
        assert!(first.stored.under("game").is_empty());
    }
}

#[test]
fn a_tab_learns_on_return_that_its_paused_game_has_gone_on() {
    let [mut first, mut second] = tabs(&with_saved_game());
    first.keys("Enter");
    second.keys("Enter").eat(2).keys("Esc");
    first.app.catch_up();
    assert_eq!(first.keys("Enter Enter").stat("Score").unwrap(), "2");
}

#[test]
fn a_game_goes_on_if_its_save_has_merely_vanished() {
    let [mut player] = tabs(&with_saved_game());
    player.keys("Enter").stored.state().texts.clear();
    assert_eq!(player.eat(2).keys("End").tables(), [[2]]);
}

#[test]
fn copies_and_earlier_states_of_a_game_are_there_once() {
    let stored = with_saved_game();
    let earlier = stored.get("game.json");
    Player::on(&stored).keys("Enter").eat(2).keys("Esc");
    stored.set("games/1-a.json", &earlier);
    stored.set("games/2-b.json", &stored.get("game.json"));
    let mut player = Player::on(&stored);
    assert_eq!(
        (player.keys("Enter").stat("Score").unwrap(), stored.under("game").len()),
        ("2".into(), 1)
    );

    player.keys("End");
    stored.set("game.json", &earlier);
    assert_eq!((Player::on(&stored).tables(), stored.under("game").len()), (vec![vec![2]], 0));
}

#[test]
fn every_still_screen_tells_of_what_is_unwritten_and_no_longer() {
    let mut player = Player::at_menu();
    let warns = |player: &Player| player.notice().starts_with("Cannot save (it is full)");
    player.stored.state().is_full = true;
    assert!(!warns(player.keys("Enter").eat(8)), "a moving game is left in peace");
    assert!(warns(player.keys("End").wait(60_000)) && player.says("A new record"));
    assert!(
        warns(player.keys("Enter")) && warns(player.keys("Up Space")) && warns(player.keys("Esc"))
    );
    assert_eq!(player.open("Records").keys("Enter Enter End").stat("Score").unwrap(), "8");

    for come_or_go in [snake_core::app::App::catch_up, snake_core::app::App::pause] {
        player.keys("Esc Esc Esc").stored.state().is_full = true;
        assert!(warns(player.open("Settings").open("Outlines")));
        player.stored.state().is_full = false;
        come_or_go(&mut player.app);
        assert_eq!(player.notice(), "");
    }
    assert_eq!((player.tables(), player.stored.under("game").len()), (vec![vec![8]], 1));
}

#[test]
fn what_is_damaged_is_set_aside_and_what_is_newer_is_left_alone() {
    let stored = Memory::with([("game.json", "{")]);
    assert!(Player::on(&stored).notice().contains("set aside as game.json.damaged-1"));
    assert_eq!(stored.get("game.json.damaged-1"), "{");
    assert_eq!(Player::on(&stored).notice(), "");

    let newer = "format_version = 99";
    let mut player = Player::with_settings(newer);
    assert!(player.open("Settings").open("Outlines").notice().contains("newer release"));
    assert_eq!(player.stored.get("settings.toml"), newer);
}
