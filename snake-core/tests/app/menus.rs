use snake_core::app::{Key, Language};
use snake_core::{Level, Position, Rules, Size};

use crate::memory::Memory;
use crate::player::Player;

#[test]
fn enter_plays_and_one_key_plays_again() {
    let mut player = Player::at_menu();
    assert_eq!(*player.keys("Enter").world().rules(), Rules::classic());
    player.keys("Up").crash().keys("Enter Up").crash();
    assert_eq!(player.played.iter().map(|replay| replay.seed()).collect::<Vec<_>>(), [1, 2]);
}

#[test]
fn the_choices_of_a_new_game_are_played_and_remembered() {
    let mut player = Player::at_menu();
    player.open("New game");
    for row in ["Field", "Edges", "Difficulty", "Players", "Rivals"] {
        player.select(row).keys("Right");
    }
    let title = "Classic, 30x20, wrap, 2 players, 1 rival, 3 food, hard";
    assert_eq!(player.keys("Enter").scene().heading, title);
    let rules = player.world().rules();
    assert_eq!((rules.size(), rules.wraps(), rules.snake_count()), (Size::new(30, 20), true, 3));
    assert_eq!(player.next_run().keys("Enter").scene().heading, title);
}

#[test]
fn own_levels_are_listed_and_choices_that_do_not_fit_are_explained() {
    let mut player = with_level("name = 小屋\n>..\n...", "");
    player.open("New game").select("Level").keys("Left").select("Rivals").keys("Left Enter");
    assert!(player.page().hint.unwrap().contains("room for 6 snakes"));
    assert_eq!(player.select("Rivals").keys("Right Enter").scene().heading, "Classic, 小屋");
}

#[test]
fn a_game_that_is_left_continues_exactly_and_paused() {
    let mut player = Player::at("classic");
    let world = player.eat(3).world().clone();
    let mut player = player.next_run();
    assert!(player.page().hint.unwrap().contains("score 3"));
    assert!(player.keys("Enter").says("Paused") && *player.world() == world);
    player.keys("Space").crash();
    assert!(player.stored.under("game").is_empty() && player.tables()[0][0] >= 3);
}

#[test]
fn another_game_that_ends_leaves_the_saved_one() {
    let mut player = Player::at("classic");
    player.keys("Up Esc").open("Play").keys("Up").crash().keys("Esc");
    assert_eq!(player.open("Continue").head(), Position::new(10, 9));
}

#[test]
fn the_daily_challenge_depends_on_the_date_alone() {
    let daily = |date: &str, entropy| {
        let mut player = Player::with(&Memory::default(), |options| options.seed = Some(entropy));
        player.set_date(date).open("Daily").keys("q").played[0].start().clone()
    };
    assert_eq!(daily("2026-12-25", 1), daily("2026-12-25", 2));
    assert_ne!(daily("2026-12-25", 1).rules(), daily("2026-12-26", 1).rules());
    let grove = Rules::builder().level(&Level::built_in("grove").unwrap()).build().unwrap();
    assert_eq!(daily("2026-12-25", 1), snake_core::World::new(grove, 20_812));
    (1..=12).for_each(|day| {
        assert!(daily(&format!("2027-01-{day:02}"), 1).rules().walls().count() > 0)
    });
}

#[test]
fn a_key_can_be_rebound_even_to_one_that_is_taken() {
    let mut player = Player::at_menu();
    player
        .open("Settings")
        .open("Keys")
        .open("Player 1 up")
        .keys("q")
        .open("Player 1 left")
        .keys("s");
    let mut player = player.next_run();
    assert_eq!(player.keys("Enter w").tick(), 0);
    assert_eq!(player.keys("q s a").ticks(3).head(), Position::new(9, 11));
}

#[test]
fn no_key_that_is_bound_spoils_the_settings() {
    let odd = ('\0'..='\u{3000}').filter(|typed| typed.is_control() || typed.is_whitespace());
    for typed in odd.chain("\"'\\#İ\u{FEFF}".chars()) {
        let mut player = Player::at_menu();
        player.open("Settings").open("Keys").open("Player 1 up").app.press(Key::Char(typed));
        let mut player = player.next_run();
        player.keys("Enter").app.press(Key::Char(typed));
        assert_eq!(player.head().y, if typed.is_control() { 10 } else { 9 }, "{typed:?}");
    }
}

#[test]
fn a_name_keeps_its_case_and_alphabet_and_goes_on_records() {
    let mut player = Player::at_menu();
    player.open("Settings").open("Name");
    "Qц\x1b龙x".chars().for_each(|typed| player.app.press(Key::Char(typed)));
    player.keys("Backspace Enter Esc").open("Play").eat(1).crash();
    assert_eq!(player.records()[0].records()[0].name(), "Qц龙");
}

#[test]
fn the_language_comes_from_the_flag_then_the_settings_then_the_locale() {
    let mut player = Player::at_menu();
    player.open("Settings").select("Language").keys("Left");
    assert_eq!(player.page().heading, "设置");

    let in_china =
        Player::with(&Memory::default(), |it| it.locale = Language::from_locale("zh_CN.UTF-8"));
    assert_eq!(in_china.page().heading, "贪吃蛇");
    let by_flag = Player::with(&player.stored, |it| it.language = Some(Language::English));
    assert_eq!(by_flag.page().heading, "Snake");
}

#[test]
fn a_mouse_works_the_menus() {
    let mut player = Player::at_menu();
    player.app.click(player.page().rows[2].target.unwrap());
    player.app.click(player.page().rows[1].arrows.unwrap()[1]);
    player.app.hover(Some(player.app.view().buttons[0].target));
    assert!(player.app.view().buttons[0].hovered && !player.app.view().buttons[1].hovered);
    player.app.click(player.page().rows[0].target.unwrap());
    assert_eq!(*player.world().rules(), Rules::duel());
}

fn with_level(text: &str, settings: &str) -> Player {
    Player::on(&Memory::with([("levels/own.txt", text), ("settings.toml", settings)]))
}

#[test]
fn a_level_that_the_settings_name_in_vain_gets_a_notice() {
    let notice = |name| with_level(">.\n..", &format!("game.level = '{name}'")).app.view().notice;
    assert!(notice("gatewys").unwrap().contains("there is no level \"gatewys\""));
    assert_eq!(notice("gateways"), None);
}

#[test]
fn a_level_with_a_broken_frame_gets_a_notice_when_it_is_played() {
    let mut player = with_level("name = a\n######\n#>...#\n#...#\n######", "game.level = 'a'");
    assert_eq!(player.app.view().notice, None);
    assert!(player.keys("Enter").app.view().notice.unwrap().contains("line 4"));
}

/// Building rules allocates a grid, so bytes tell what a clock would.
#[test]
fn the_menu_builds_large_rules_only_to_play_and_only_once() {
    let level = format!("name = big\n>1.1{}\n{}", ".".repeat(296), ".\n".repeat(299));
    let mut player = with_level(&level, "[game]\nlevel = 'big'\nrivals = 1");
    let mut most_bytes =
        |keys: &str| allocation_counter::measure(|| _ = player.keys(keys).app.view()).bytes_total;
    for key in "Down Enter Down Down Down Down Down Right Down Down Right Esc Up".split(' ') {
        assert!(most_bytes(key) < 4 * 300 * 300, "{key}");
    }
    let (first, _, again) = (most_bytes("Enter"), most_bytes("Esc"), most_bytes("Enter"));
    assert!(again + 4 * 300 * 300 < first, "{first} then {again}");
}

#[test]
fn a_name_is_counted_and_erased_in_whole_letters() {
    let mut player = Player::at_menu();
    player.open("Settings").open("Name");
    "e\u{301}"
        .repeat(20)
        .chars()
        .take(33)
        .for_each(|typed| player.app.press(snake_core::app::Key::Char(typed)));
    player.app.press(snake_core::app::Key::Char('\u{202E}'));
    assert_eq!(player.keys("Backspace Enter").page().rows[0].cells[1], "e\u{301}".repeat(15));
}

#[test]
fn the_rows_of_the_front_page_stay_where_they_are_when_there_is_a_game_to_continue() {
    let labels =
        |player: &Player| Vec::from_iter(player.page().rows.into_iter().map(|row| row.cells));
    let selected = |player: &Player| player.page().rows.iter().position(|row| row.selected);
    let mut player = Player::at_menu();
    let before = labels(&player);
    assert_eq!((selected(&player), selected(player.keys("Up Down"))), (Some(1), Some(1)));
    assert_eq!((labels(player.keys("Enter Up Esc")), selected(&player)), (before, Some(0)));
}

#[test]
fn modes_come_in_groups_beside_a_preview_with_the_best_score() {
    let mut player = Player::at("orchard");
    player.eat(2).keys("End");
    let mut player = player.next_run();
    player.open("New game").open("Mode");
    let headings = player.page().rows.into_iter().filter(|row| row.target.is_none());
    assert!(headings.map(|row| row.cells.concat()).eq([
        "Standard",
        "The five tutorials",
        "Battlesnake's rules"
    ]));
    let shown = |player: &Player| {
        let preview = player.app.view().preview.unwrap();
        (preview.board.world().rules().size().width(), preview.skin.name(), preview.caption)
    };
    assert_eq!(shown(&player), (20, "default", "No record yet".into()));
    assert_eq!(shown(player.select("Orchard")), (18, "orchard", "Best: 2".into()));
    assert_eq!(shown(player.keys("Enter").open("Level").select("Pillars")).1, "orchard");
    assert_eq!(player.keys("Enter").open("Start").scene().heading, "Orchard, Pillars");
    assert!(player.app.view().preview.is_none());
}

#[test]
fn every_mode_and_built_in_level_has_a_chinese_name() {
    let mut player = Player::with_settings("language = 'zh'");
    player.open("新游戏");
    for (list, count) in [("模式", 14), ("关卡", 13)] {
        let rows = player.open(list).page().rows;
        assert!(rows.len() == count && rows.iter().all(|row| !row.cells[0].is_ascii()), "{rows:?}");
        player.keys("Esc");
    }
}

#[test]
fn food_grows_with_rivals_and_the_field_in_our_own_modes() {
    for (choices, food) in [
        ("", 1),
        ("preset = 'duel'", 1),
        ("level = 'grove'", 1),
        ("rivals = 1", 2),
        ("rivals = 3", 3),
        ("size = '60x40'\nrivals = 7", 10),
        ("size = '60x40'\nfood = 2", 2),
        ("preset = 'orchard'\nrivals = 3", 1),
    ] {
        let mut player = with_level(">.\n..", &format!("[game]\n{choices}"));
        assert_eq!(player.keys("Enter").world().food_count(), food, "{choices}");
    }
}

#[test]
fn a_click_on_another_row_keeps_a_typed_name_and_only_cancel_drops_it() {
    let mut player = Player::at_menu();
    let rows = player.open("Settings").open("Name").keys("a d a").page().rows;
    player.app.click(rows.last().unwrap().target.unwrap());
    assert_eq!(player.page().heading, "Keys");
    assert_eq!(player.keys("Esc").open("Name").keys("b Esc").page().rows[0].cells[1], "ada");
}

#[test]
fn taking_a_key_that_is_in_use_says_what_became_of_its_command() {
    let mut player = Player::at_menu();
    let hint = player.open("Settings").open("Keys").keys("Enter s").page().hint.unwrap();
    assert_eq!(hint, "S was the key of \"Player 1 down\", which now has W");
    assert_ne!(player.keys("Down").page().hint.unwrap(), hint);
    assert!(player.page().rows.iter().any(|row| row.cells == ["Faster", "+, =, PgUp, F1"]));
}

#[test]
fn outlines_are_a_setting_that_lasts() {
    let mut player = Player::at_menu();
    assert!(!player.app.view().outlines);
    player.open("Settings").open("Outlines");
    assert!(player.next_run().app.view().outlines);
}
