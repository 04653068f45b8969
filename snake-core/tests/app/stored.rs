//! The texts that a host keeps, as people and other releases leave them.

use snake_core::app::{Language, LoadError, Profile, Slot};

use crate::player::{Player, options};

const GAME: &str = include_str!("../fixtures/profile-1/game.json");
const RECORD: &str = include_str!("../fixtures/profile-1/records/2026-12-25-1caaada0a473c141.json");
const REPLAY: &str = include_str!("../fixtures/profile-1/replays/2026-12-25-1caaada0a473c141.json");

/// `text` once for each of its versions, with that one raised.
fn with_a_newer_part(text: &str) -> Vec<String> {
    let version = "\"format_version\":1";
    let raise =
        |(at, _)| format!("{}{}", &text[..at], text[at..].replacen(":1", ":99,\"novel\":0", 1));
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
    let deep = format!("{{\"format_version\":99,\"novel\":{}", "[".repeat(99));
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
        (
            "[game]\nwrap = true\nskin = 'pastel'",
            "line 3, column 1: `skin` stands below the heading",
        ),
        ("My settings", "line 1, column 4: key with no value"),
    ] {
        let error = Profile::default().load_settings(text).unwrap_err().to_string();
        assert!(error.starts_with(expected), "{error}");
    }
}

#[test]
fn what_is_too_deep_or_too_long_is_refused_within_twice_its_size() {
    let long = |piece: &str| piece.repeat(5 << 20);
    for (text, expected) in [
        (format!("{{\"x\":{}", long("[")), "the key `x` is misspelt"),
        (format!("{{\"score\":\"{}\"}}", long("\x7f")), "this text is past the limit"),
        (format!("{{\n\"{}\":1}}", long("k")), "this text is past the limit"),
        (
            GAME.replace("\"picture\":\"", &format!("\"picture\":\"{}", long("\\\""))),
            "past the limit",
        ),
    ] {
        let used = allocation_counter::measure(|| {
            let error = Profile::default().load_saved_game(&text).unwrap_err().to_string();
            assert!(error.contains(expected), "{error}");
        });
        assert!(used.bytes_max < 2 * text.len() as u64, "{expected}: {used:?}");
    }
    let brackets = RECORD.replace("玩家", &"\\\"[".repeat(99));
    assert_eq!(Profile::default().load_record("id", &brackets, REPLAY), Ok(()));
}

#[test]
fn the_first_releases_settings_and_saved_game_are_written_back_unchanged() {
    let settings = include_str!("../fixtures/profile-1/settings.toml");
    let mut profile = Profile::default();
    profile.load_settings(settings).unwrap();
    profile.load_saved_game(GAME).unwrap();
    let mut options = options();
    options.language = Some(Language::English);
    let mut player = Player::with(options, profile);
    player.keys("Enter Esc").open("Settings").select("Motion").keys("Right Right");
    assert_eq!(player.stored[&Slot::SavedGame], GAME);
    assert_eq!(player.stored[&Slot::Settings], settings);
}

#[test]
fn a_record_is_written_as_the_first_release_wrote_it() {
    let mut profile = Profile::default();
    profile.load_settings(include_str!("../fixtures/profile-1/settings.toml")).unwrap();
    let replay = snake_core::Replay::from_json(REPLAY).unwrap();
    let mut options = options();
    (options.seed, options.user) = (Some(replay.seed()), None);
    let mut player = Player::with(options, profile);
    player.keys("Enter");
    for input in replay.inputs() {
        let tick = player.tick();
        let turn = input.turn_of(snake_core::SnakeId::FIRST);
        player.keys(
            &turn.map_or(if tick == 0 { "Enter" } else { "" }.into(), |to| format!("{to:?}")),
        );
        player.ticks(tick + 1 - player.tick());
    }
    // That game scored nothing, which no longer sets a record, so this one goes on to a meal.
    let id = player.eat(1).keys("End").profile().records()[0].records()[0].id().to_owned();
    let (written, until_ticks) =
        (&player.stored[&Slot::RecordReplay(id.clone())], |text: &str| text.find("\"ticks\""));
    assert_eq!(written[..until_ticks(written).unwrap()], REPLAY[..until_ticks(REPLAY).unwrap()]);
    assert_eq!(player.stored[&Slot::Record(id)], RECORD.replace("\"score\":0", "\"score\":1"));
}
