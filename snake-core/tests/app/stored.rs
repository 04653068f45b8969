//! The texts that a host keeps, as people and other releases leave them.

use snake_core::app::{Language, LoadError, Profile};

const GAME: &str = include_str!("../fixtures/profile-1/game.json");
const RECORD: &str = include_str!("../fixtures/profile-1/records/2026-12-25-1caaada0a473c141.json");
const REPLAY: &str = include_str!("../fixtures/profile-1/replays/2026-12-25-1caaada0a473c141.json");

/// `text` once for each of its versions, with that one raised.
fn with_a_newer_part(text: &str) -> Vec<String> {
    let version = "\"format_version\":1";
    let raise =
        |(at, _)| format!("{}{}", &text[..at], text[at..].replacen(":1", ":2,\"novel\":0", 1));
    text.match_indices(version).map(raise).collect()
}

#[test]
fn a_text_is_from_a_newer_release_if_any_part_of_it_is() {
    let mut profile = Profile::default();
    let games = with_a_newer_part(GAME).into_iter().map(|text| profile.load_saved_game(&text));
    assert_eq!(games.collect::<Vec<_>>(), [const { Err(LoadError::Newer) }; 3]);
    let records =
        with_a_newer_part(REPLAY).into_iter().map(|text| profile.load_record("id", RECORD, &text));
    assert_eq!(records.collect::<Vec<_>>(), [const { Err(LoadError::Newer) }; 2]);
    let deep = format!("{{\"format_version\":2,\"novel\":{}", "[".repeat(99));
    assert_eq!(profile.load_saved_game(&deep), Err(LoadError::Newer));
}

#[test]
fn settings_load_as_people_write_them() {
    for text in [
        "language = 'zh'",
        "\u{FEFF}# mine\r\n\r\nLanguage = ' ZH '\r\n[Game]\r\nPreset = 'Turbo'\r\n[KEYS]\r\nUp1 = ['F5']",
    ] {
        let mut profile = Profile::default();
        assert_eq!(
            (profile.load_settings(text), profile.language()),
            (Ok(()), Some(Language::Chinese))
        );
    }
}

#[test]
fn a_mistake_in_the_settings_gets_its_line_column_and_cure() {
    for (text, expected) in [
        (" \n", "the file is empty"),
        ("motion = true\nlangauge = 'zh'", "line 2, column 1: the key `langauge` is misspelt"),
        ("\nlanguage = 'fr'", "line 2, column 12: there is no language \"fr\"; choose from en, zh"),
        ("[game]\nsize = '20'", "line 2, column 8: write a size as"),
        ("[game]\nrivals = -1", "line 2, column 10: invalid value: integer `-1`, expected a whole"),
        ("[keys]\nup1 = 'i'", "line 2, column 7: invalid type: string \"i\", expected a list"),
        ("[game]\nplayers = 3", "line 2, column 11: 1 or 2 people can play, not 3"),
        ("My settings", "line 1, column 4: key with no value"),
    ] {
        let error = Profile::default().load_settings(text).unwrap_err().to_string();
        assert!(error.starts_with(expected), "{error}");
    }
}

#[test]
fn what_is_too_deep_or_too_long_is_refused_without_a_copy() {
    let long = |piece: &str| piece.repeat(5 << 20);
    for (text, expected) in [
        (format!("{{\"x\":{}", long("[")), "line 1, column 37: the file is damaged: brackets nest"),
        (format!("{{\n\"{}\":1}}", long("k")), "line 2, column 1: this text is past the limit"),
        (
            GAME.replace("\"picture\":\"", &format!("\"picture\":\"{}", long("\\\""))),
            "past the limit",
        ),
    ] {
        let used = allocation_counter::measure(|| {
            let error = Profile::default().load_saved_game(&text).unwrap_err().to_string();
            assert!(error.contains(expected), "{error}");
        });
        assert!(used.bytes_max < 10_000, "{expected}: {used:?}");
    }
    let brackets = RECORD.replace("玩家", &"\\\"[".repeat(99));
    assert_eq!(Profile::default().load_record("id", &brackets, REPLAY), Ok(()));
}
