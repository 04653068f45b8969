//! Stored forms. The files in `fixtures/` stand for what releases have stored: never regenerate them.
#![cfg(feature = "files")]

mod common;

use std::fmt::Debug;

use common::{FIRST, input};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};
use snake_core::replay::VerifyError;
use snake_core::{
    Direction, Edit, FoodId, Input, Position, Preset, Recorder, Replay, Rules, Setup, Size,
    SnakeId, SpeedChange, Status, Supply, World,
};

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/fixtures/v1/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn text(name: &str) -> String {
    String::from_utf8(fixture(name)).unwrap()
}

fn load<T: Serialize + DeserializeOwned + PartialEq + Debug>(name: &str) -> T {
    common::load_fixture(&format!("v1/{name}"))
}

/// A fixture with one value set. Its keys come out sorted, as some tools leave them.
fn edited(name: &str, parent: &str, key: &str, value: Value) -> String {
    let mut json: Value = serde_json::from_str(&text(name)).unwrap();
    json.pointer_mut(parent).unwrap()[key] = value;
    json.to_string()
}

#[test]
fn version_1_rules_load() {
    let rules: Rules = load("rules");
    assert_eq!(rules.checksum(), 0x8d3f_01e9_b8a9_8aa4);
    assert_eq!(rules.to_toml(), Ok(text("rules.toml")));
    assert_eq!(Rules::from_toml(&text("rules.toml")), Ok(rules));
}

#[test]
fn a_version_1_world_loads_and_goes_on() {
    let mut world: World = load("world");
    assert_eq!(world.checksum(), 0x2473_d0fd_8553_7419);
    assert_eq!(world.to_json(), Ok(text("world.json")));
    assert_eq!(load::<Setup>("world"), world.to_setup());
    while !world.step(Input::default()).is_over() {}
    assert_eq!((world.tick(), world.checksum()), (89, 0x4b64_40a1_36c2_ecf3));
}

#[test]
fn version_1_replays_verify() {
    let end = load::<Replay>("replay").verify().unwrap();
    assert_eq!(
        (end.tick(), end.snake(FIRST).score(), end.checksum()),
        (600, 35, 0x5e6f_5f45_27f3_4a35)
    );
    let end = load::<Replay>("replay-from-position").verify().unwrap();
    assert_eq!(
        (end.tick(), end.status(), end.checksum()),
        (117, Status::AllDead, 0x1c83_63dc_c6b4_359c)
    );
}

#[test]
fn a_version_1_input_loads() {
    assert_eq!(load::<Input>("input"), input("L.D").with_speed(SpeedChange::Slower));
    let turns = |snakes| json!({"format_version": 1, "turns": vec!["up"; snakes]});
    assert_eq!(serde_json::from_value(turns(8)).ok(), Some(input("UUUUUUUU")));
    assert!(serde_json::from_value::<Input>(turns(9)).is_err());
}

#[test]
fn a_replay_holds_its_start_only_when_that_is_not_the_usual_one() {
    let start = |name| serde_json::to_value(load::<Replay>(name)).unwrap()["start"].is_object();
    assert!(!start("replay") && start("replay-from-position"));
}

#[test]
fn fifty_thousand_ticks_of_one_snake_take_under_64_kb_whatever_the_inputs() {
    let rules =
        Preset::Turbo.rules().to_builder().wrap(true).supply(Supply::none()).build().unwrap();
    let mut recorder = Recorder::new(rules, 0);
    let zigzag = [
        Input::turn(Direction::Up).with_speed(SpeedChange::Faster),
        Input::turn(Direction::Right).with_speed(SpeedChange::Slower),
    ];
    (0..50_000).for_each(|tick| _ = recorder.step(zigzag[tick % 2]));
    let json = recorder.replay().to_json().unwrap();
    assert!(json.len() < 64_000);
    assert_eq!(Replay::from_json(&json).unwrap().verify().unwrap().tick(), 50_000);
}

#[test]
fn a_replay_as_people_save_it_loads() {
    let pretty =
        serde_json::to_string_pretty(&serde_json::from_str::<Value>(&text("replay.json")).unwrap())
            .unwrap();
    assert_eq!(
        Replay::from_json(&format!("\u{FEFF}\r\n{}", pretty.replace('\n', "\r\n"))),
        Ok(load("replay"))
    );
}

#[test]
fn a_damaged_replay_says_what_is_wrong() {
    let with = |key, value| edited("replay.json", "", key, value);
    let refusals = [
        (String::new(), "the file is empty or cut short"),
        (text("replay.json")[..300].into(), "line 1, column 300: the file is empty or cut short"),
        ("name = x".into(), "or is no JSON"),
        ("[".repeat(100_000), "expected a replay with a format version"),
        (
            text("replay.json").replacen(r#""format_version":1,"#, "", 1),
            "missing field `format_version`",
        ),
        (with("format_version", json!(0)), "there is no format version 0"),
        (with("sede", json!(1)), "unknown field `sede`"),
        (with("\u{1b}[2J", json!(1)), "`\\u{1b}[2J`"),
        (with("ticks", json!(601)), "it claims 601 ticks, but has inputs for 600"),
        (with("ticks", json!(100_000_001)), "past the limit of 100 million"),
        (with("inputs", json!("UUx")), "inputs are damaged at character 3"),
        (with("inputs", json!("U0")), "inputs are damaged at character 2"),
        (with("inputs", json!("U99999999999999999999999")), "inputs are damaged at character 2"),
        (with("checksum", json!("xyz")), "16 hex digits"),
        (with("seed", json!(-1)), "integer `-1`, expected a seed from 0 to"),
        (with("extras", json!(1)), "integer `1`, expected a list"),
        (with("format_version", json!([99])), "line 1, column "),
        (edited("replay.json", "/rules", "width", json!(2000)), "the width is 2000"),
        (" ".repeat(Replay::MAX_BYTES + 1), "past the limit of 64 MiB"),
    ];
    for (text, expected) in refusals {
        let error = Replay::from_json(&text).unwrap_err();
        assert!(error.to_string().contains(expected) && !error.is_from_newer_release(), "{error}");
    }
}

#[test]
fn a_mistake_has_a_line_and_a_column_unless_it_is_in_the_file_as_a_whole() {
    let place = |text: &str| {
        let error = Replay::from_json(text).unwrap_err();
        (error.line(), error.column())
    };
    assert_eq!(place("{\n\n   ?"), (Some(3), Some(4)));
    assert_eq!(place(&edited("replay.json", "", "ticks", json!(601))), (None, None));
}

#[test]
fn only_the_inputs_of_a_replay_may_be_longer_than_4_mib() {
    let most = 4 << 20;
    let inputs = format!("{}600", "0".repeat(most));
    let replay =
        Replay::from_json(&edited("replay.json", "", "inputs", json!(format!("U{inputs}"))));
    assert_eq!(replay.map(|replay| replay.ticks()), Ok(600));
    let labelled = |bytes| {
        let extras = json!([{"labels": [["note", "x".repeat(bytes)]]}]);
        Replay::from_json(&edited("replay.json", "", "extras", extras)).map(drop)
    };
    assert_eq!(labelled(most), Ok(()));
    assert!(labelled(most + 1).unwrap_err().to_string().contains("past the limit of 4 MiB"));
}

#[test]
fn a_changed_replay_loads_but_does_not_verify() {
    let verify = |key, value| {
        Replay::from_json(&edited("replay.json", "", key, value)).unwrap().verify().unwrap_err()
    };
    assert!(matches!(
        verify("checksum", json!("0000000000000001")),
        VerifyError::Checksum { recorded: 1, .. }
    ));
    assert!(matches!(
        verify("inputs", json!("U600")),
        VerifyError::EndsEarly { played: 12, recorded: 600, .. }
    ));
}

#[test]
fn a_newer_file_says_so_before_any_unknown_key() {
    let newer = text("replay.json").replacen(
        r#""format_version":1,"#,
        r#""format_version":99,"a_later_key":0,"#,
        1,
    );
    let inner = edited("replay.json", "/rules", "format_version", json!(99));
    let sorted = [r#"{"a_later_key":{"format_version":1},"#, &inner[1..]].concat();
    for text in [newer, inner, sorted, r#"{"author":"x","replay":0,"format_version":99}"#.into()] {
        let error = Replay::from_json(&text).unwrap_err();
        assert!(
            error.is_from_newer_release()
                && error.to_string().contains("format version 99 is newer"),
            "{error}"
        );
    }
    assert!(
        Rules::from_toml("a_later_key = 0\nformat_version = 99")
            .unwrap_err()
            .is_from_newer_release()
    );
}

#[test]
fn no_stored_world_breaks_an_invariant() {
    let refusals = [
        ("/position/snakes/1", "cells", json!([[0, 1], [5, 5]]), "are not one move apart"),
        ("/position/snakes/0/death", "by", json!(3), "killed by snake 3, which does not exist"),
        ("/position/snakes/0/death", "by", json!(200), "there is no snake 200"),
        ("/position", "food", json!([[[2, 0], 0]]), "choose an empty cell"),
        ("/position", "food", json!([[[0, 0], 99]]), "there is no food kind 99"),
        ("/position", "speed_level", json!(2), "the speed level is 2"),
    ];
    for (parent, key, value, expected) in refusals {
        let message =
            World::from_json(&edited("world.json", parent, key, value)).unwrap_err().to_string();
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn a_world_with_thousands_of_foods_loads() {
    let size = Size::new(60, 60);
    let mut world = World::new(Rules::builder().size(size).build().unwrap(), 0);
    let placed = size
        .positions()
        .filter(|&at| world.apply(Edit::PlaceFood { at, kind: FoodId::FIRST }).is_ok())
        .count();
    assert!(placed > 3000);
    assert_eq!(World::from_json(&world.to_json().unwrap()), Ok(world));
}

#[test]
fn plain_values_have_plain_forms() {
    let values = (Position::new(-1, 2), Size::new(3, 4), SnakeId::SECOND, Direction::Up);
    assert_eq!(json!(values), json!([[-1, 2], [3, 4], 1, "up"]));
    assert_eq!(serde_json::from_value(json!(values)).ok(), Some(values));
    assert_eq!(postcard::to_allocvec(&values).unwrap(), [1, 4, 3, 4, 1, 0]);
    assert_eq!(postcard::from_bytes(&[1, 4, 3, 4, 1, 0]), Ok(values));
    let error = serde_json::from_str::<SnakeId>("8").unwrap_err().to_string();
    assert!(error.contains("there is no snake 8"), "{error}");
}

#[test]
fn a_file_cannot_pass_for_newer_by_quoting_the_message() {
    let words = "format version 99 is newer than this release";
    for (key, value) in [(words, json!(1)), ("seed", json!(words)), ("ticks", json!(words))] {
        let error = Replay::from_json(&edited("replay.json", "", key, value)).unwrap_err();
        assert!(!error.is_from_newer_release(), "{error}");
    }
}

#[test]
fn a_seed_that_javascript_would_round_is_written_in_quotes() {
    let exact = (1_u64 << 53) - 1;
    for (seed, written) in [(exact, json!(exact)), (exact + 1, json!("9007199254740992"))] {
        let recorder = Recorder::new(Rules::classic(), seed);
        let (world, replay) = (recorder.world(), recorder.replay());
        for form in [json!(world), json!(world.to_setup()), json!(replay)] {
            assert_eq!(form["seed"], written);
        }
        assert_eq!(World::from_json(&world.to_json().unwrap()).as_ref(), Ok(world));
        let bytes = postcard::to_allocvec(&replay).unwrap();
        assert_eq!(postcard::from_bytes(&bytes), Ok(replay));
    }
}

#[test]
fn a_seed_may_be_a_text_and_a_rounded_one_is_suspected() {
    let seed = 8_488_920_695_937_860_123;
    let mut recorder = Recorder::new(Rules::classic(), seed);
    recorder.step(Input::default());
    let (text, quoted) = (recorder.replay().to_json().unwrap(), format!("\"{seed}\""));
    let with = |written: &str| Replay::from_json(&text.replace(&quoted, written));
    assert_eq!(with(&seed.to_string()), Ok(recorder.replay()));

    let rounded = with("8488920695937860000").unwrap().verify().unwrap_err().to_string();
    assert!(rounded.contains("rounded its seed"), "{rounded}");
    assert!(with("8.48892069593786e+18").unwrap_err().to_string().contains("rounded"));
    assert!(!with("7").unwrap().verify().unwrap_err().to_string().contains("rounded"));
    assert!(with("\"x\"").unwrap_err().to_string().contains("expected a seed from 0 to"));
}

#[test]
fn a_file_of_another_kind_is_named_for_what_it_is() {
    let saved_game = include_str!("fixtures/profile-1/game.json");
    let record = include_str!("fixtures/profile-1/records/2026-12-25-1caaada0a473c141.json");
    for (text, kind) in [
        (saved_game, "a saved game"),
        (record, "a record"),
        (&text("world.json"), "a stored world"),
    ] {
        let message = Replay::from_json(text).unwrap_err().to_string();
        assert!(message.starts_with(&format!("this is {kind}")), "{message}");
    }
    assert!(
        World::from_json(&text("replay.json")).unwrap_err().to_string().contains("is a replay")
    );
}
