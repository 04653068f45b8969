//! A lost life, the briefing, the table of snakes, and keys that come late.

use snake_core::app::{BannerKind, Language, Message, Person};
use snake_core::{Direction, SnakeId};

use crate::memory::Memory;
use crate::player::{Player, with_twists};

fn lose_a_life(player: &mut Player) -> &mut Player {
    while player.scene().returned.is_none() {
        player.wake();
    }
    player
}

#[test]
fn a_lost_life_says_why_marks_the_snake_and_waits_for_a_lone_player() {
    for twists in [&["lives"][..], &["lives", "mirror"], &["lives", "twin", "power"]] {
        let mut player = Player::playing(&with_twists("classic", twists));
        assert!(
            lose_a_life(player.keys("Up")).says("Life lost") && player.says("You hit the wall")
        );
        let head = player.head();
        // These were meant for the life before.
        player.wait(300).keys("Left Down Right Up").app.steer(Person(0), Direction::Left);
        assert_eq!((player.wait(60_000).head(), player.stat("Lives").unwrap()), (head, "2".into()));
        assert_eq!(player.banner().unwrap().kind, BannerKind::Alert);
        assert!(player.says("Life lost") && player.scene().returned == Some(SnakeId::FIRST));
        let ahead = player.world().snake(SnakeId::FIRST).heading();
        assert_eq!(player.keys(&format!("{ahead:?}")).head(), head.step(ahead), "it moves at once");
        assert_eq!((player.banner(), player.scene().returned), (None, None));
    }
}

#[test]
fn a_player_who_steers_in_time_is_not_stopped_and_neither_are_two() {
    let mut player = Player::playing(&with_twists("classic", &["lives"]));
    let ahead = lose_a_life(player.keys("Up")).world().snake(SnakeId::FIRST).heading();
    assert_eq!(player.wait(1000).keys(&format!("{ahead:?}")).wait(500).banner(), None);

    let mut player = Player::playing(&with_twists("duel", &["lives"]));
    assert!(lose_a_life(player.keys("w")).says("lost a life"));
    assert!(player.wait(1500).app.next_wake().is_some());
}

#[test]
fn late_keys_are_no_name_and_a_name_may_begin_with_one() {
    let mut player = Player::with_settings("");
    player.keys("Enter").eat(1).crash().wait(200).keys("d w").app.type_name("a");
    // A key that is held comes again and again.
    (0..30).for_each(|_| _ = player.wait(40).keys("w"));
    assert_eq!(player.app.typed_name(), Some(""));
    assert_eq!(player.wait(300).keys("w a d e").app.typed_name(), Some("wade"));
}

#[test]
fn the_briefing_has_a_picture_of_each_item_that_the_game_has() {
    let pictures = |player: &Player| {
        String::from_iter(
            player.scene().briefing.iter().filter_map(|note| Some(note.look?.symbol())),
        )
    };
    assert_eq!(pictures(Player::at_menu().open("Arcade")), "$/2Z");
    let mut player = Player::playing(&with_twists("duel", &["power"]));
    assert_eq!(pictures(&player), "/2ZFU");
    player.app.open_briefing();
    assert_eq!(player.page().rows.iter().filter(|row| row.look.is_some()).count(), 5);
    player.keys("Enter").app.open_briefing();
    assert!(player.keys("w").scene().briefing.is_empty());
    assert!(player.keys("i").wait(9000).keys("Esc").says("Paused"));
}

#[test]
fn each_figure_of_several_snakes_has_a_name_and_a_snake() {
    let mut game = with_twists("classic", &["lives", "sprint"]);
    game.rivals = Some(7);
    let player = Player::playing(&game);
    assert_eq!(player.scene().columns, ["Score", "Lives", "Meals"]);
    assert_eq!(player.scene().stats[7].others, ["3", "0/25"]);

    let mut player = Player::at_menu();
    assert_eq!(player.open("Match").open("Against a rival").scene().columns, ["Rounds", "Length"]);
    assert_eq!(
        player.scene().stats[1].others,
        [player.world().snake(SnakeId::SECOND).length().to_string()]
    );
}

#[test]
fn a_game_that_restarts_can_be_paused_between_its_lives() {
    let mut player = Player::at("pastel");
    player.app.set_touch(true);
    assert!(player.click("Start").crash().click("Pause").wait(5000).says("Paused"));
}

#[test]
fn going_back_leads_to_the_menu_step_by_step_and_keeps_the_game() {
    let mut player = Player::at_menu();
    assert_eq!(player.open("Settings").open("Keys").app.depth(), 2);
    (0..3).for_each(|_| player.app.go_back());
    assert_eq!(player.open("Play").keys("Up").app.depth(), 1);
    player.app.go_back();
    assert_eq!((player.app.depth(), player.open("Continue").tick()), (0, 1));
}

#[test]
fn the_letters_on_the_keys_give_the_layout_unless_one_is_chosen() {
    for (settings, ticks) in [("", 1), ("keyboard = 'colemak'", 0)] {
        let mut player = Player::with_settings(settings);
        player.app.set_steering_letter(Direction::Up, 'z');
        player.app.set_steering_letter(Direction::Down, 's');
        assert_eq!(player.keys("Enter z").tick(), ticks);
    }
}

#[test]
fn skins_have_names_in_each_language_and_a_refusal_is_said_once() {
    let mut player = Player::with_settings("language = 'zh'\nskin = 'orchard'");
    assert!(player.open("设置").rows().contains(&vec!["皮肤".into(), "果园".into()]));

    let mut player = Player::with_settings("[game]\ntwists = ['zen', 'lives']");
    let page = player.open("Play").keys("Enter").page();
    assert!(page.hint.unwrap().contains("does not fit") && page.text.is_empty());
    assert_eq!(player.notice(), "");
}

#[test]
fn the_reason_for_a_full_storage_is_translated() {
    struct Full;
    impl snake_core::app::Storage for Full {
        type Error = String;

        fn names(&self) -> Result<Vec<String>, String> {
            Ok(Vec::new())
        }

        fn read(&self, _: &str) -> Result<Option<String>, String> {
            Ok(None)
        }

        fn write(&mut self, name: &str, _: &str) -> Result<(), String> {
            self.remove(name)
        }

        fn remove(&mut self, _: &str) -> Result<(), String> {
            Err(Language::English.message(Message::StorageFull))
        }
    }
    let mut player = Player::on(&Memory::default());
    let mut options =
        snake_core::app::Options::new(0, snake_core::app::Date::new(2027, 1, 1).unwrap());
    options.locale = Language::Chinese;
    player.app =
        snake_core::app::App::new(options, snake_core::app::Profile::open(Full, &player.twists));
    assert!(player.keys("Enter Up Space").notice().contains("存储空间已满"));
}
