//! The game as a page, and on a touch screen.

use snake_core::app::{Host, HostRequest, Person};
use snake_core::{Direction, Replay, SnakeId};

use crate::memory::Memory;
use crate::player::{Player, recipe};

fn in_browser(settings: &str) -> Player {
    Player::with(&Memory::with([("settings.toml", settings)]), |options| {
        options.host = Host::Browser
    })
}

fn downloaded(player: &mut Player) -> (String, String) {
    let Some(HostRequest::Download { name, text, .. }) = player.requests.pop() else { panic!() };
    (name, text)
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
    let (name, text) = downloaded(player.keys("g"));
    assert_eq!(Replay::from_json(&text).as_ref(), Ok(&player.played[0]));
    assert_eq!(name, format!("snake-1-{}.json", player.played[0].ticks()));

    let mut player = in_browser("name = 'user'");
    assert!(matches!(player.open("Open a file").requests[..], [HostRequest::ChooseFile]));
    player.app.open_file(&name, &text);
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
        player.app.open_file("a\x1b[2J.json", text);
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
    player.app.steer(Person(0), Direction::Up);
    let buttons = player.app.view().buttons.into_iter().map(|button| (button.label, button.key));
    assert!(buttons.eq(["Pause", "Faster", "Slower"].map(|label| (label.into(), None))));
}

#[test]
fn a_swipe_turns_no_page() {
    let mut player = Player::playing(&recipe("console"));
    let welcome = player.page();
    player.app.steer(Person(0), Direction::Up);
    assert_eq!(player.page(), welcome);
}

#[test]
fn a_text_field_gives_a_whole_name_within_its_limit() {
    let mut player = Player::with_settings("");
    player.app.type_name("unasked");
    assert_eq!(player.keys("Enter").eat(1).crash().app.typed_name(), Some(""));
    player.app.type_name("贪\n吃 a name that is too long");
    assert_eq!(player.app.typed_name(), Some("贪吃 a name that i"));
    player.app.type_name("蛇");
    assert_eq!(player.keys("Enter").records()[0].records()[0].name(), "蛇");
}

#[test]
fn on_a_phone_leaving_any_mode_keeps_the_game() {
    for preset in snake_core::Preset::all() {
        let mut player = Player::at(preset.name());
        player.app.set_touch(true);
        if preset.name() == "console" {
            player.click("Next").click("Next");
        }
        player.click("Start").click("Pause");
        let is_original = player.app.view().buttons.iter().any(|button| button.label == "Leave");
        player.click(if is_original { "Leave" } else { "Menu" });
        assert_eq!(player.next_run().open("Continue").tick(), 1, "{preset}");
    }
}

#[test]
fn pausing_moves_no_button_of_a_running_game() {
    let mut player = Player::at("classic");
    player.app.set_touch(true);
    let targets =
        |player: &Player| Vec::from_iter(player.app.view().buttons.iter().map(|it| it.target));
    let running = targets(player.click("Start"));
    assert_eq!(targets(player.click("Pause"))[..3], running);
}

#[test]
fn a_backup_holds_everything_even_what_found_no_room_and_restoring_only_adds() {
    let mut old = in_browser("name = 'Ann'\noutlines = true");
    old.stored.set("levels/den.txt", ">..\n...");
    old.keys("Enter").eat(1).keys("End Enter Up Esc");
    old.stored.state().is_full = true;
    old.open("Play").eat(2).keys("End Enter Down").ticks(2).keys("Esc");
    let (name, text) = downloaded(old.open("Settings").open("Save to a file"));

    let mut new =
        Player::with(&Memory::default(), |it| (it.host, it.seed) = (Host::Browser, Some(50)));
    new.keys("Enter").eat(3).keys("End Esc Enter Up").ticks(4).keys("Esc");
    assert!(matches!(new.open("Settings").open("Restore").requests[..], [HostRequest::ChooseFile]));
    (0..2).for_each(|_| new.app.open_file(&name, &text));
    assert_eq!(new.notice(), "snake-backup-2026-12-25.json is restored");
    let mut new = new.next_run();
    assert_eq!((new.tables(), new.app.view().outlines), (vec![vec![3, 2, 1]], true));
    assert!(new.open("Continue").rows().iter().map(|row| &row[2]).eq(["3", "1", "5"]));
    assert_eq!(new.stored.get("levels/den.txt"), ">..\n...");
}

#[test]
fn a_backup_writes_nothing_outside_its_folders_and_a_bad_one_is_named() {
    let mut player = in_browser("");
    let stray = r#"{"format_version":3,"backup":{"levels/../x":"", "levels/.x":"", "other":""}}"#;
    player.app.open_file("a.json", stray);
    assert_eq!(player.stored.under(""), ["settings.toml"]);
    for (text, cause) in [(&stray[..40], "line 1"), (&stray.replace(":3", ":99"), "newer release")]
    {
        player.app.open_file("a.json", text);
        assert!(
            player.notice().starts_with("Cannot open a.json") && player.notice().contains(cause)
        );
    }
}
