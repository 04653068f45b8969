//! A player's files as the second release stores them. Never regenerate `fixtures/profile-2`.

use snake_core::Replay;

use crate::memory::Memory;
use crate::player::Player;

const SETTINGS: &str = include_str!("../fixtures/profile-2/settings.toml");

pub(crate) fn with_records() -> Memory {
    let stored = Memory::of_fixture("profile-2");
    stored.take_saved_games();
    stored
}

#[test]
fn settings_with_every_later_key_are_written_back_unchanged() {
    let mut player = Player::on(&with_records());
    player.open("Settings").select("Motion").keys("Right Right");
    assert_eq!(player.stored.get("settings.toml"), SETTINGS);
}

/// They are of the arcade, a sprint, a daily challenge, a stage and a match.
#[test]
fn records_are_proved_by_their_replays_and_twists() {
    let tables = Player::on(&with_records()).records();
    let mut records = Vec::from_iter(tables.iter().map(|table| {
        let twists = Vec::from_iter(table.twists().map(|id| id.to_string()));
        let record = &table.records()[0];
        (record.id(), record.result(), twists.join(" "))
    }));
    records.sort();
    assert_eq!(
        Vec::from_iter(records.iter().map(|(_, result, twists)| [result, twists])),
        [
            ["12", "bonus power"],
            ["0:35.7", "sprint"],
            ["36", "bonus"],
            ["**- 0:16.8", "lives(3) stage-goal(10)"],
            ["3-0", ""],
        ]
    );
    let stored = with_records();
    for text in stored.under("replays/").iter().map(|name| stored.get(name)) {
        assert_eq!(Replay::from_json(&text).unwrap().to_json(), Ok(text));
    }
}

#[test]
fn a_stage_that_was_cleared_keeps_the_next_one_open() {
    assert_eq!(Player::on(&with_records()).stages()[..3], ["★★☆", "☆☆☆", "locked"]);
}

/// They have a ghost, a stage, a tally, a bot under the snail rule, and a chosen speed.
#[test]
fn saved_games_go_on_and_are_written_back_unchanged() {
    let texts = Memory::of_fixture("profile-2").take_saved_games().into_iter();
    let checksums = texts.map(|text| {
        let stored = with_records();
        stored.set("game.json", &text);
        let mut player = Player::on(&stored);
        let checksum = player.keys("Enter").world().checksum();
        assert_eq!(player.scene().board.ghost().is_some(), text.contains("\"ghost\""));
        assert_eq!(player.keys("Esc").stored.get("game.json"), text);
        format!("{checksum:016x}")
    });
    assert_eq!(
        Vec::from_iter(checksums).join(" "),
        "1dbe8ff53e4c3274 213de1b81996b0da 6eeecb2ef7735beb 74a69c9f1e7c9976 540aad9c70841ba8"
    );
}
