//! Copying a result, links, and files from a friend.

use snake_core::app::{Difficulty, Host, Recipe};
use snake_core::{Level, Preset, Replay, Size};

use crate::memory::Memory;
use crate::player::{NAMED, Player, recipe, with_twists};

const DEN: &str = "name = Den\n\n..........\n.>........\n....##....\n..........";

fn on_a_page_with(stored: &Memory) -> Player {
    let mut player = Player::with(stored, |options| {
        (options.host, options.address) =
            (Host::Browser, Some("https://example.org/snake/".into()));
    });
    player.app.offer_copying();
    player
}

fn on_a_page() -> Player {
    on_a_page_with(&Memory::with([("settings.toml", NAMED)]))
}

/// Ends the game that is ready, and gives the link that is copied with its result.
fn link(player: &mut Player) -> String {
    let text = player.keys("End c").app.take_text_to_copy().unwrap();
    text.split_once(" https://example.org/snake/#").unwrap().1.into()
}

/// The friend's page has other seeds.
fn assert_same_game_for_a_friend(player: &mut Player) -> String {
    let start = |player: &Player| (player.scene().heading, player.world().checksum());
    let (own, link) = (start(player), link(player));
    let mut friend = Player::with(&Memory::default(), |options| options.seed = Some(99));
    friend.app.open_link(&link);
    assert_eq!(start(&friend).1, own.1, "{link}");
    assert_eq!(start(&friend).0, own.0, "{link}");
    assert_eq!(start(friend.keys("End Enter")).1, own.1, "another try at {link}");
    link
}

#[test]
fn a_result_is_copied_by_one_key_and_says_so_once_that_is_done() {
    let mut player = Player::at("classic");
    assert!(player.eat(2).keys("End c").app.take_text_to_copy().is_none(), "there is no clipboard");
    player.app.offer_copying();
    assert_eq!(player.keys("c").app.take_text_to_copy().unwrap(), "Snake, Classic: Score 2");
    player.app.confirm_copy();
    assert!(player.click("Copied").app.take_text_to_copy().is_some());
    player.app.confirm_copy();
    player.keys("Enter End").click("Copy");
}

#[test]
fn a_link_gives_a_friend_the_same_game() {
    let mut blend = with_twists("classic", &["bonus", "lives", "power"]);
    (blend.level, blend.rivals, blend.difficulty) =
        (Level::built_in("cross"), Some(2), Difficulty::Hard);
    let mut large = recipe("duel");
    (large.size, large.wrap, large.food) = (Some(Size::new(30, 20)), Some(true), Some(5));
    let links = [blend, large, recipe("royale"), recipe("orchard")].map(|game| {
        let mut player = on_a_page();
        player.app.play(&game).unwrap();
        assert_same_game_for_a_friend(&mut player)
    });
    assert_eq!(links[1], "mode=duel&size=30x20&wrap=true&food=5&seed=1");
    assert!(links.iter().all(|link| link.starts_with("mode=")), "{links:?}");
    assert_eq!(assert_same_game_for_a_friend(on_a_page().open("Daily")), "daily=2026-12-25");
    assert_eq!(assert_same_game_for_a_friend(on_a_page().open("Arcade")), "mode=arcade&seed=1");
    assert_eq!(
        assert_same_game_for_a_friend(on_a_page().open("Campaign").keys("Enter")),
        "stage=1&seed=1"
    );
}

#[test]
fn a_level_file_is_played_kept_replaced_and_goes_whole_into_a_link() {
    let mut player = on_a_page();
    player.app.open_file("../any.txt", &DEN.replace("##", ".."));
    player.app.open_file("den.txt", DEN);
    assert_eq!(player.stored.under("levels/"), ["levels/Den.txt"]);
    assert!(assert_same_game_for_a_friend(&mut player).starts_with("replay="));
    let mut later = on_a_page_with(&player.stored);
    later.open("New game").open("Level").open("Den").open("Start");
    assert_eq!(later.world().rules(), player.world().rules());

    later.app.open_file("bad.txt", "..?..");
    assert!(later.notice().starts_with("Cannot open bad.txt: line 1"), "{}", later.notice());
    assert_eq!(later.stored.under("levels/").len(), 1);
}

#[test]
fn a_bad_link_gets_a_notice_and_leaves_the_menu() {
    let long = format!("replay={}", "x".repeat(Replay::MAX_BYTES));
    let links = [
        ("seed=-1", "seed"),
        ("stage=200", "from 1 to 12"),
        ("rivals=99999999999999999999", "from 0 to 7"),
        ("size=60000x60000", "60000"),
        ("size=2x2&rivals=7", "do not fit"),
        ("twist=zen&twist=lives", "does not fit"),
        ("twist=other", "no twist"),
        ("level=../settings.toml", "no such level"),
        ("replay=%7B", "line 1"),
        ("%1b[2J=1", "?[2J"),
        (&long, "longer"),
    ];
    for (link, cause) in links {
        let mut player = on_a_page();
        player.app.open_link(link);
        assert!(player.page().is_front && player.notice().contains(cause), "{}", player.notice());
    }
}

#[test]
fn a_link_unlocks_no_stage_and_mends_no_streak() {
    let mut player = on_a_page();
    player.app.open_link("stage=2&seed=1");
    assert_eq!(player.stat("Target").unwrap(), "30");
    assert!(!player.scene().heading.contains("Stage"));
    player.app.open_link("daily=2026-12-24&food=300");
    assert!(player.scene().heading.contains("2026-12-24") && player.world().food().count() < 50);
    assert!(
        player.play_well(1).keys("End").records()[0].title(Default::default()).ends_with("later")
    );
}

#[test]
fn the_line_of_a_daily_challenge_stays_at_hand_all_day() {
    let mut player = on_a_page();
    let line =
        player.open("Daily").play_well(2).keys("End").app.shared_result().unwrap().to_owned();
    let mut later = on_a_page_with(&player.keys("Enter").play_well(1).keys("End").stored);
    assert_eq!(later.open("Daily").page().text, [line.as_str()]);
    assert!(later.open("Copy").app.take_text_to_copy().unwrap().starts_with(&line));
    assert!(later.keys("Esc").set_date("2026-12-26").open("Daily").says("Ready"));
}

#[test]
fn any_replay_that_is_opened_can_be_raced() {
    let mut friend = Player::playing(&Recipe::from(Preset::Classic));
    let text = friend.eat(1).keys("End").played[0].to_json().unwrap();
    let mut player =
        Player::with(&Memory::with([("settings.toml", NAMED)]), |it| it.seed = Some(9));
    player.app.open_file("friend.json", &text);
    assert!(player.click("Race").scene().board.ghost().is_some());
    assert!(player.eat(2).keys("End").says("You win the race"));
}

#[test]
fn a_race_begins_where_its_replay_does() {
    let mut world = snake_core::World::new(snake_core::Rules::classic(), 4);
    (0..3).for_each(|_| _ = world.step(snake_core::Input::turn(snake_core::Direction::Up)));
    let mut game = snake_core::twist::Game::from_world(world.clone(), &Default::default()).unwrap();
    game.step(Default::default());
    let mut player = Player::at_menu();
    player.app.watch(game.replay());
    assert_eq!(*player.keys("r").world(), world);
    assert!(player.keys("Left").scene().board.ghost().is_some());
    assert!(player.keys("End").says("sets no record"));
}
