//! The game as a page, and on a touch screen.

use snake_core::app::{Host, Profile, Request};
use snake_core::{Direction, Replay, SnakeId};

use crate::player::{Player, options, recipe};

fn in_browser(settings: &str) -> Player {
    let (mut options, mut profile) = (options(), Profile::default());
    options.host = Host::Browser;
    profile.load_settings(settings).unwrap();
    Player::with(options, profile)
}

#[test]
fn nothing_quits_a_page_and_keys_go_by_position_whatever_the_settings() {
    let mut player = in_browser("keyboard = 'azerty'");
    assert!(player.page().rows.iter().all(|row| row.cells[0] != "Quit"));
    player.keys("q x Enter w q x Space q x");
    assert!(!player.has_quit);
    assert_eq!(player.world().snake(SnakeId::FIRST).heading(), Direction::Up);
}

#[test]
fn a_replay_that_is_downloaded_opens_again_and_leads_back_to_the_menu() {
    let mut player = in_browser("name = 'user'");
    player.keys("Enter").eat(1).crash().keys("v");
    player.app.press("g".parse().unwrap());
    let Some(Request::Download { name, text, .. }) = player.app.take_request() else { panic!() };
    assert_eq!(Replay::from_json(&text).as_ref(), Ok(&player.played[0]));
    assert_eq!(name, format!("snake-1-{}.json", player.played[0].ticks()));

    let mut player = in_browser("name = 'user'");
    player.select("Open a replay").app.press("Enter".parse().unwrap());
    assert!(matches!(player.app.take_request(), Some(Request::ChooseReplay)));
    player.app.open_replay(&name, &text);
    assert!(player.scene().seek_bar.is_some());
    assert!(player.keys("Esc").page().is_front && !player.has_quit);
}

#[test]
fn a_bad_file_gets_a_notice_that_names_it_and_ends_no_game() {
    let mut player = in_browser("name = 'user'");
    player.keys("Enter Up").ticks(2).keys("Esc Enter");
    let checksum = format!("{:016x}", player.played[0].checksum());
    let forged = player.played[0].to_json().unwrap().replace(&checksum, &"0".repeat(16));
    let oversized = " ".repeat(Replay::MAX_BYTES + 1);
    for (text, cause) in [("{", "line 1"), (&forged, "checksum"), (&oversized, "64 MiB")] {
        player.app.open_replay("a\x1b[2J.json", text);
        let notice = player.app.view().notice.unwrap();
        assert!(notice.starts_with("Cannot open a?[2J.json") && notice.contains(cause), "{notice}");
        assert_eq!((player.tick(), player.scene().seek_bar), (3, None));
    }
}

#[test]
fn a_touch_screen_names_no_key_and_hides_what_would_end_a_running_game() {
    let mut player = Player::at("classic");
    player.app.set_touch(true);
    assert!(player.says("Swipe to start"));
    player.app.steer(SnakeId::FIRST, Direction::Up);
    let buttons = player.app.view().buttons.into_iter().map(|button| (button.label, button.key));
    assert!(buttons.eq(["Pause", "Faster", "Slower"].map(|label| (label.into(), None))));
}

#[test]
fn a_swipe_turns_no_page() {
    let mut player = Player::playing(&recipe("console"));
    let welcome = player.page();
    player.app.steer(SnakeId::FIRST, Direction::Up);
    assert_eq!(player.page(), welcome);
}

#[test]
fn a_text_field_gives_a_whole_name_within_its_limit() {
    let mut player = Player::with(options(), Profile::default());
    player.app.type_name("unasked");
    assert_eq!(player.keys("Enter").eat(1).crash().app.typed_name(), Some(""));
    player.app.type_name("贪\n吃 a name that is too long");
    assert_eq!(player.app.typed_name(), Some("贪吃 a name that i"));
    player.app.type_name("蛇");
    assert_eq!(player.keys("Enter").profile().records()[0].records()[0].name(), "蛇");
}
