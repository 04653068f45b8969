use snake_core::Level;
use snake_core::app::{Difficulty, Tile};

use crate::player::{NAMED, Player, recipe, with_twists};

#[test]
fn a_table_keeps_the_ten_best_and_their_replays() {
    let mut player = Player::at("classic");
    for score in [3, 1, 4, 12, 5, 9, 2, 6, 11, 7, 8, 1] {
        player.eat(score).keys("End Enter");
    }
    assert_eq!(player.tables(), [[12, 11, 9, 8, 7, 6, 5, 4, 3, 2]]);
    assert_eq!((player.stored.under("re").len(), player.stat("Best").unwrap()), (20, "12".into()));
    assert!(player.eat(10).keys("End").says("Number 3"));
    assert!(player.keys("Enter").eat(13).keys("End").says("A new record"));
}

#[test]
fn each_set_of_rules_difficulty_and_level_has_its_own_table() {
    let mut recipes = vec![recipe("classic"); 5];
    recipes[1].difficulty = Difficulty::Hard;
    recipes[2].level = Level::built_in("pillars");
    recipes[3].start_length = Some(5);
    let mut player = Player::at_menu();
    for recipe in recipes {
        player.app.play(&recipe).unwrap();
        player.eat(1).keys("End");
    }
    let mut lengths: Vec<_> = player.tables().iter().map(Vec::len).collect();
    lengths.sort();
    assert_eq!(lengths, [1, 1, 1, 2]);
}

#[test]
fn the_menu_shows_a_record_and_plays_its_replay() {
    let mut player = Player::at("classic");
    let end = player.eat(2).keys("End").world().clone();
    let mut player = player.next_run();
    assert_eq!(
        player.open("Records").open("Classic").page().rows[1].cells,
        ["1.", "2", "user", "2026-12-25"]
    );
    assert_eq!(*player.keys("Enter").wait(60_000).world(), end);
    assert_eq!(player.keys("Esc").page().text, ["Classic"]);
}

#[test]
fn a_letter_ends_a_game_only_while_it_is_paused() {
    let mut player = Player::at("classic");
    assert_eq!(player.eat(1).keys("e").tables().len(), 0);
    assert_eq!(player.keys("Space e").tables().len(), 1);
}

#[test]
fn different_tables_have_different_titles() {
    let files = [
        "",
        "full_field_wins = false",
        "ending = 'all_dead'",
        "[[starts]]\nhead = [5, 5]\nheading = 'up'",
    ];
    let mut player = Player::at_menu();
    for file in files {
        let mut recipe = recipe("classic");
        recipe.rules = Some(snake_core::Rules::from_toml(file).unwrap());
        player.app.play(&recipe).unwrap();
        player.eat(1).keys("End");
    }
    let records = player.records();
    let titles = records.iter().map(|table| table.title(Default::default()));
    let titles = std::collections::BTreeSet::from_iter(titles);
    assert_eq!(titles.len(), files.len(), "{titles:?}");
    assert_eq!(titles.iter().filter(|title| title.starts_with("classic, custom #")).count(), 2);
}

#[test]
fn the_first_record_is_celebrated_and_asks_for_a_name_once() {
    let mut player = Player::with_settings("");
    player.keys("Enter").eat(1).keys("End");
    assert!(player.banner().unwrap().celebrates && player.says("Your name: _"));
    assert!(player.keys("q u o Backspace i Enter").says("A new record") && !player.has_quit);
    assert!(!player.keys("Enter").eat(2).keys("End").says("Your name"));
    let records = player.records();
    assert!(records[0].records().iter().map(|record| record.name()).eq(["qui"; 2]));
    assert!(!player.keys("Enter").eat(1).keys("End").banner().unwrap().celebrates);
}

#[test]
fn a_score_of_0_sets_no_record() {
    assert!(Player::at("classic").keys("Up").crash().stored.under("re").is_empty());
}

#[test]
fn constrictor_hides_food_and_health_and_goes_by_the_ticks_survived() {
    let (mut alone, mut player) = (recipe("constrictor"), Player::at_menu());
    (alone.rivals, alone.wrap) = (Some(0), Some(true));
    for ticks in [1, 3, 2] {
        player.app.play(&alone).unwrap();
        let scene = player.keys("Enter").ticks(ticks - 1).scene();
        let food = Vec::from_iter(scene.board.world().food().map(|(at, _)| scene.board.tile(at)));
        assert!(!food.is_empty() && food.iter().all(|&tile| tile == Tile::Empty));
        assert!(scene.stats.iter().all(|stat| stat.health.is_none() && stat.label != "Score"));
        assert_eq!(player.stat("Ticks survived").unwrap(), ticks.to_string());
        assert!(player.keys("End").says(&format!("Ticks survived {ticks}")));
    }
    let records = player.records();
    assert!(records[0].records().iter().map(|record| record.result()).eq(["3", "2", "1"]));
}

/// Two players on a field full of food, of whom the first has room for one meal only.
fn second_player_scores(settings: &str) -> Player {
    let mut game = recipe("classic");
    game.level = ".>.#....\n####>...".parse().ok();
    (game.players, game.food) = (Some(2), Some(20));
    let mut player = Player::with_settings(settings);
    (game.start_length, game.wrap) = (Some(1), Some(false));
    player.app.play(&game).unwrap();
    player.keys("Enter").crash();
    player
}

#[test]
fn a_record_of_two_players_goes_under_the_scorers_name_on_the_screen_too() {
    let player = second_player_scores("name = 'Ann'\nsecond_name = 'Bo'");
    assert_eq!(player.records()[0].records()[0].name(), "Bo");
    assert!(player.says("Bo: Score 2") && player.stat("Bo").is_some(), "{:?}", player.banner());

    let mut player = second_player_scores("name = 'Ann'");
    assert!(player.says("Player 2: Score 2") && player.says("Your name"));
    assert!(player.wait(900).keys("c y Enter").says("cy: Score 2"));
    assert_eq!(player.records()[0].records()[0].name(), "cy");
    assert!(player.stored.get("settings.toml").contains("name = 'Ann'"));
}

#[test]
fn outliving_the_other_player_sets_no_time_in_a_sprint() {
    let mut game = with_twists("classic", &["sprint"]);
    game.players = Some(2);
    let mut player = Player::playing(&game);
    player.keys("d Down").crash();
    assert!(player.says("wins") && !player.says("Time") && !player.says("record"));
    assert!(player.tables().is_empty());
}

#[test]
fn the_mouse_reaches_the_race_of_the_record_that_was_chosen() {
    let mut player = Player::with_settings(NAMED);
    player.keys("Enter");
    (1..=3).for_each(|score| _ = player.eat(score).keys("End Enter"));
    let rows = player.keys("Esc").open("Records").keys("Enter").page().rows;
    player.app.click(rows[2].target.unwrap());
    player.app.hover(rows[3].target);
    assert_eq!(player.click("Race its ghost").world().seed(), 2);
    assert_eq!(player.stat("Ghost of user").unwrap(), "0");
    assert!(player.eat(1).keys("End").says("The ghost wins the race. Ghost of user: 2"));
    assert!(player.keys("Enter").eat(3).keys("End").says("You win the race"));
}

#[test]
fn tables_keep_their_order_from_run_to_run_with_the_latest_first() {
    let mut player = Player::at_menu();
    for (date, preset) in
        [("2027-01-02", "orchard"), ("2027-01-01", "pastel"), ("2027-01-02", "classic")]
    {
        player.set_date(date).app.play(&recipe(preset)).unwrap();
        player.eat(1).keys("End");
    }
    let rows = player.keys("Esc").open("Records").rows();
    assert!(rows.iter().map(|row| &row[0]).eq(["Classic", "Orchard", "Pastel"]));
    assert_eq!(player.next_run().open("Records").rows(), rows);
}
