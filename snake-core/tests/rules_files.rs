//! Rules as TOML that a person edits.
#![cfg(feature = "files")]

mod common;

use std::time::Duration;

use common::at;
use snake_core::rules::{Pace, Reversal};
use snake_core::{FoodKind, Health, Level, Preset, Rules, RulesBuilder, Size, Supply};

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
fn a_key_leaves_alone_what_it_does_not_name() {
    let staged = Preset::all().iter().find(|it| it.rules().pace().stages().count() > 0).unwrap();
    for key in ["tick_ms = 400", "speeds = [{tick_ms = 400}, {tick_ms = 300}]"] {
        let changed = rules(&format!("preset = '{staged}'\n{key}"));
        assert!(changed.pace().stages().eq(staged.rules().pace().stages()), "{key}");
    }
    let drawn = "picture = '''\n..>....\n.......\n'''";
    assert_eq!(rules(&format!("battlesnake_starts = false\n{drawn}")), rules(drawn));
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
        ("# 规则\nwrap = 'yes'", "line 2, column 8: `wrap` takes true or false, without quotes"),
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
        ("width = '30'", "`width` takes a whole number from 0 to 65535, without quotes"),
        ("wrap = 1", "line 1, column 8: `wrap` takes true or false"),
        ("reversal = 'fatl'", "line 1, column 12: the value `fatl` is misspelt"),
        ("[food]\nodds = 2", "`food` takes a list; head each entry with `[[` and `]]`"),
        ("food_batch = [1, 2, 3]", "line 1, column 14: `food_batch` takes a list of 2 numbers"),
        ("[[starts]]\nhead = [1, 2, 3]", "line 2, column 8: `head` takes a list of 2 numbers"),
        ("preset = “duel”", "this line has `“` (U+201C); type spaces, quotes"),
        ("wrap ＝ true", "(U+FF1D)"),
        ("wrap =\u{A0}true", "(U+00A0)"),
        ("hunger = 2", "line 1, column 10: `hunger` and `hazard_damage` need snakes with health"),
        (
            "food_count = 1\nfood_batch = [1, 2]",
            "line 2, column 14: `food_batch` and `food_count` contradict",
        ),
        ("picture = '''\n...\n.1.\n'''", "line 3, column 2: portal 1 has no twin"),
        ("[wrap]", "line 1, column 1: `wrap` takes true or false"),
        ("food = 3", "line 1, column 8: `food` takes a list"),
        ("wrap = true\npicture = '''\n...\n.1.\n'''", "line 4, column 2: portal 1 has no twin"),
    ];
    for (text, expected) in mistakes {
        let error = Rules::from_toml(text).unwrap_err();
        assert!(error.to_string().contains(expected) && error.line().is_some(), "{error}");
    }
    let unquoted = Rules::from_toml("wrap = 1").unwrap_err().to_string();
    assert!(!unquoted.contains("quotes"), "{unquoted}");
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

#[test]
fn no_message_speaks_of_rusts_types() {
    let full = Preset::Royale.rules().to_toml().unwrap()
        + "[[speeds]]\ntick_ms = 9\n[[stages]]\nscore = 9";
    let keys = full.lines().filter_map(|line| line.split_once(" = ")).map(|(key, _)| key);
    for key in keys.chain(["food", "starts", "speeds", "stages", "food_batch", "start_speed"]) {
        for value in ["1.5", "[1.5]"] {
            let error = Rules::from_toml(&format!("{key} = {value}")).unwrap_err().to_string();
            let rust = ["expected u", "expected i", "struct ", "V1", "expected a sequence"];
            assert!(!rust.iter().any(|word| error.contains(word)), "{key}: {error}");
        }
    }
}

#[test]
fn a_file_of_countless_parts_is_refused_in_little_memory() {
    let nested = format!("{{{} = 1}},", ["a"; 30].join("."));
    for part in ["1,", "{},", "{odds = 1},", "[", "{a = ", &nested] {
        let text = format!("food = [{}]", part.repeat(1_000_000 / part.len()));
        let used = allocation_counter::measure(|| {
            let error = Rules::from_toml(&text).unwrap_err().to_string();
            assert!(error.contains("past the limit of 10000 keys"), "{error}");
        });
        assert!(used.bytes_max < 10_000, "{part}: {used:?}");
    }
    let speeds = "[[speeds]]\ntick_ms = 9\npoints_factor = 1\n".repeat(64);
    let stages: String =
        (1..=64).map(|score| format!("[[stages]]\nscore = {score}\ntick_ms = 9\n")).collect();
    let fullest =
        rules(&(speeds + &stages + &"[[food]]\n".repeat(16) + &"# a comment\n".repeat(50_000)));
    assert_eq!(rules(&fullest.to_toml().unwrap()), fullest);
}

#[test]
fn a_key_below_a_table_is_told_to_move_above_it() {
    for key in ["snakes = 3", "growth = 'next_move'", "preset = 'duel'", "format_version = 1"] {
        let error = Rules::from_toml(&format!("[[food]]\nodds = 4\n\n{key}")).unwrap_err();
        assert!(error.to_string().contains("move it above the first heading"), "{error}");
        assert_eq!(error.line(), Some(4));
    }
    let error = Rules::from_toml("[[food]]\nodsd = 4").unwrap_err();
    assert!(error.to_string().contains("misspelt"), "{error}");
}
