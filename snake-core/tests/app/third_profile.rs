//! A player's files as the third release stores them. Never regenerate `fixtures/profile-3`.

use snake_core::Replay;
use snake_core::app::{Host, Language};

use crate::memory::Memory;
use crate::player::Player;

const BACKUP: &str = include_str!("../fixtures/v3/backup.json");

fn records(player: &Player) -> Vec<String> {
    let mut lines = Vec::from_iter(player.records().iter().map(|table| {
        let record = &table.records()[0];
        format!("{}: {} by {}", table.title(Language::English), record.result(), record.name())
    }));
    lines.sort();
    lines
}

#[test]
fn records_are_proved_with_their_summaries_and_without() {
    let (summed_up, bare) = (Memory::of_fixture("profile-3"), Memory::of_fixture("profile-3"));
    bare.state().texts.remove("checked.json").unwrap();
    for stored in [&summed_up, &bare] {
        assert_eq!(
            records(&Player::on(stored)),
            [
                "classic, custom, wrap, 1 rival: 2 by user",
                "classic, portal: 3 by user",
                "daily 2026-12-25, Grove, bonus, played later: 2 by user",
                "daily 2026-12-25, Grove, bonus: 1 by user"
            ]
        );
    }
    for text in bare.under("replays/").iter().map(|name| bare.get(name)) {
        assert_eq!(Replay::from_json(&text).unwrap().to_json(), Ok(text));
    }
}

/// They have a daily challenge after its day, other seats, and each twist that is new or revised.
#[test]
fn saved_games_go_on_and_are_written_back_unchanged() {
    let stored = Memory::of_fixture("profile-3");
    let checksums = stored.take_saved_games().into_iter().map(|text| {
        let stored = stored.snapshot();
        stored.set("game.json", &text);
        let mut player = Player::on(&stored);
        let checksum = player.keys("Enter").world().checksum();
        assert_eq!(player.keys("Esc").stored.get("game.json"), text);
        format!("{:08x}", checksum as u32)
    });
    assert_eq!(
        Vec::from_iter(checksums).join(" "),
        "63f07d00 0949579d 8c2b2f67 7635a722 c9c3e261 a6d7c2b1 d15744a6 8b85b17e"
    );
}

#[test]
fn a_backup_restores_the_same_settings_records_and_games() {
    let mut player = Player::with(&Memory::default(), |options| options.host = Host::Browser);
    player.app.open_file("backup.json", BACKUP);
    let (restored, original) = (player.stored, Memory::of_fixture("profile-3"));
    assert_eq!(restored.take_saved_games(), original.take_saved_games());
    for name in [original.under("re"), original.under("settings")].concat() {
        assert_eq!(restored.get(&name), original.get(&name));
    }
}
