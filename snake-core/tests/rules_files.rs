//! Rules as TOML that a person edits.
#![cfg(feature = "files")]

mod common;

use std::time::Duration;

use common::at;
use snake_core::{
    FoodKind, Health, Level, Pace, Preset, Reversal, Rules, RulesBuilder, Size, Supply,
};

const ARENA: &str = r#"# 竞技场
preset = "duel"
wrap = true
reversal = "fatal"
picture = """
#########
#..>....#
#...#...#
#....<..#
#########
"""

[[food]]
points = 5
"#;

fn rules(text: &str) -> Rules {
    Rules::from_toml(text).unwrap_or_else(|error| panic!("{error} in\n{text}"))
}

fn from(preset: Preset) -> RulesBuilder {
    preset.rules().to_builder()
}

#[test]
fn every_preset_comes_back_from_its_file() {
    for preset in Preset::all() {
        assert_eq!(rules(&preset.rules().to_toml().unwrap()), preset.rules());
        assert_eq!(rules(&format!("preset = '{preset}'")), preset.rules());
    }
    assert_eq!(rules(""), Rules::classic());
    assert_eq!(Rules::from_toml_over("", Preset::Turbo), Ok(Preset::Turbo.rules()));
}

#[test]
fn a_file_changes_a_few_keys_of_a_preset() {
    let level: Level = "..>....\n...#...\n....<..\n".parse().unwrap();
    let arena = from(Preset::Duel).level(&level).wrap(true).reversal(Reversal::Fatal);
    let cases = [
        (ARENA, arena.food_kinds([FoodKind::default().with_points(5)])),
        (
            "level = 'Rooms'\nsnakes = 3",
            Rules::builder().level(&Level::built_in("rooms").unwrap()).snakes(3),
        ),
        ("preset = 'curses'\nwidth = 30", from(Preset::Curses).size(Size::new(30, 20))),
        ("preset = 'pastel'\nmax_length = 0", from(Preset::Pastel).max_length(None)),
        ("preset = 'turbo'\nfood_count = 4", from(Preset::Turbo).supply(Supply::steady(4))),
        (
            "preset = 'turbo'\ntick_ms = 50",
            from(Preset::Turbo).pace(Pace::fixed(Duration::from_millis(50))),
        ),
        (
            "preset = 'royale'\nfood_count = 3",
            from(Preset::Royale).supply(Supply::minimum_and_chance(3, 14)),
        ),
        (
            "preset = 'royale'\nhealth = 50",
            from(Preset::Royale).health(Some(Health::new(50).with_hazard_damage(14))),
        ),
        (
            "preset = 'royale'\nbattlesnake_starts = false",
            from(Preset::Royale).starts([]).snakes(4),
        ),
    ];
    for (text, expected) in cases {
        assert_eq!(rules(text), expected.build().unwrap(), "{text}");
    }
}

#[test]
fn a_file_as_people_save_it_gives_the_same_rules() {
    let variants = [
        ARENA.replace('\n', "\r\n"),
        format!("\u{FEFF}{ARENA}"),
        ARENA.replace('\n', "  \n"),
        ARENA.replace('\n', "\n  "),
        ARENA.replace("\"\"\"\n", "\"\"\"\n\n"),
        ARENA.to_uppercase().replace("TRUE", "true"),
    ];
    for variant in variants {
        assert_eq!(rules(&variant), rules(ARENA), "{variant:?}");
    }
}

#[test]
fn a_mistake_gets_its_line_column_and_cure() {
    let mistakes = [
        ("wrap = true\nwidht = 9", "line 2, column 1: the key `widht` is misspelt"),
        ("[[food]]\nponits = 9", "line 2, column 1: the key `ponits` is misspelt"),
        ("My rules\nwrap = true", "put `#` before a title"),
        ("wrap = true\nWrap = false", "is set twice"),
        ("# 规则\nwrap = 'yes'", "line 2, column 8: invalid type"),
        (
            "preset = 'dual'",
            "line 1, column 10: no preset is called \"dual\"; choose one of classic",
        ),
        (
            "level = 'attic'",
            "line 1, column 9: no built-in level is called \"attic\"; choose one of pillars",
        ),
        (
            "wrap = true\nwidth = 2000\nsnakes = 2",
            "line 2, column 9: the width is 2000, but must be from 2 to 1024",
        ),
        ("hunger = 2", "line 1, column 10: `hunger` and `hazard_damage` need snakes with health"),
        (
            "food_count = 1\nfood_batch = [1, 2]",
            "line 2, column 14: `food_batch` and `food_count` contradict",
        ),
        ("wrap = true\npicture = '''\n...\n.1.\n'''", "line 4, column 2: portal 1 has no twin"),
    ];
    for (text, expected) in mistakes {
        let error = Rules::from_toml(text).unwrap_err();
        assert!(error.to_string().contains(expected) && error.line().is_some(), "{error}");
    }
}

#[test]
fn what_is_past_a_limit_is_neither_read_nor_written() {
    assert!(
        Rules::from_toml(&"#".repeat(Rules::MAX_TOML_BYTES + 1))
            .unwrap_err()
            .to_string()
            .contains("1 MiB")
    );
    assert!(Rules::from_toml(&format!("starts = {}", "[".repeat(500_000))).is_err());
    let largest = Rules::builder().size(Size::new(1024, 1024)).walls([at(0, 0)]).build().unwrap();
    assert!(largest.to_toml().unwrap_err().to_string().contains("1 MiB"));
}
