//! `settings.toml` as people write it.

use snake_core::Position;
use snake_core::app::{Language, Profile};
use snake_core::twist::Twists;

use crate::player::Player;

const TYPO: &str = include_str!("../data/settings-typo.toml");

#[test]
fn settings_load_as_people_write_them() {
    for text in [
        "language = 'zh'\nkeys.up1 = ['i', 'f5']",
        "\u{FEFF}# mine\r\n\r\nFormat_Version = 1\r\nLanguage = ' ZH '  \r\n[KEYS]\r\nUp1 = ['F5']",
        "keys = { up1 = ['F5'] }\n[game]\nlanguage = 'zh'",
    ] {
        let mut player = Player::with_settings(text);
        assert_eq!(
            (player.app.language(), player.notice()),
            (Language::Chinese, "".into()),
            "{text}"
        );
        assert_eq!(player.keys("Enter F5").head(), Position::new(10, 9));
    }
    assert_eq!(Player::with_settings(" \n").notice(), "");
}

#[test]
fn a_mistake_costs_one_value_and_gets_its_line_and_cure() {
    for (mistake, words) in [
        ("langauge = 'zh'", "the key `langauge` is misspelt"),
        ("language = 'fr'", "there is no language \"fr\"; choose from en, zh"),
        ("game.size = '20'", "write a size as"),
        ("game.rivals = -1", "write a number from 0 to 7"),
        ("game.food = '4'", "write a number from 0 to 65535, without quotes"),
        ("game.players = 3", "write a number from 1 to 2"),
        ("game.twists = ['bonsu']", "this program has no twist \"bonsu\""),
        ("keys.up1 = 'i'", "write this as a list"),
        ("format_version = '2'", "write 3, without quotes"),
        ("Keyboard = 'dvorak'", "`keyboard` is set twice"),
        ("keyboard = 'dvorak'", "duplicate key"),
        ("muted\u{A0}= true", "it has `\u{A0}` (U+00A0)"),
        ("name = “Ann”", "it has `“` (U+201C)"),
        ("name = 'Zo\u{FFFD}'", "this is not UTF-8 text"),
        ("My settings", "key with no value"),
        ("game.twists = ['bonus',", "write `key = value`"),
        ("name = '''Ann", "write `key = value`"),
        ("[game", "write `key = value`"),
    ] {
        let text = format!("keyboard = 'azerty'\n{mistake}\n\noutlines = true\n");
        let mut player = Player::with_settings(&text);
        let notice = player.notice();
        assert!(notice.starts_with("One setting is left out. settings.toml, line 2: "), "{notice}");
        assert!(notice.contains(words), "{notice}");
        assert!(player.app.view().outlines, "{mistake}");
        assert_eq!(player.keys("Enter z").head(), Position::new(10, 9), "{mistake}");
        assert_eq!(player.stored.get("settings.toml"), text);

        player.keys("Esc").open("Settings").open("Outlines").open("Motion");
        let written = player.stored.get("settings.toml");
        assert!(written.contains("motion = false") && !written.contains("outlines"), "{written}");
        let originals =
            player.stored.under("settings").into_iter().map(|it| player.stored.get(&it));
        let is_kept = originals.collect::<String>().contains(mistake);
        assert!(is_kept || mistake.starts_with("format_version"), "{mistake} is not in {written}");
    }
}

#[test]
fn each_of_several_mistakes_gets_its_own_cause() {
    let stored = Player::with_settings("volume = 0o\n[game\n").stored;
    let mut profile = Profile::open(stored, &Twists::new());
    let problems = Vec::from_iter(profile.take_problems().iter().map(ToString::to_string));
    let tables = Vec::from_iter(problems.iter().filter(|it| it.contains("unclosed table")));
    assert!(
        problems.len() == 2 && tables.len() == 1 && tables[0].contains("line 2"),
        "{problems:?}"
    );
}

#[test]
fn a_change_keeps_comments_with_any_characters() {
    let comments = "#\u{E000}[one\n#\u{E000}m[two\n#\u{E000}e\n";
    let mut player = Player::with_settings(comments);
    let written = player.open("Settings").open("Outlines").stored.get("settings.toml");
    assert!(written.contains("outlines = true") && written.contains(comments), "{written}");
}

#[test]
fn one_typo_leaves_every_other_key_in_force() {
    let mut player = Player::with_settings(TYPO);
    player.app.set_audio(snake_core::app::Audio::Speaker);
    assert!(player.notice().contains("line 8") && player.stored.under("") == ["settings.toml"]);
    let values =
        Vec::from_iter(player.open("Settings").rows().into_iter().map(|row| row.join(" ")));
    assert!(
        ["Name Ann", "Volume 60%", "Keyboard AZERTY"]
            .iter()
            .all(|it| values.contains(&it.to_string()))
    );
    assert_eq!(player.keys("Esc").open("Play").scene().heading, "Classic, Bonus + Lives, 4 food");
}

#[test]
fn what_is_no_settings_file_at_all_is_left_alone() {
    for text in
        ["not this\n".repeat(5000), format!("a = [{}]", "1,".repeat(6000)), "#".repeat(2 << 20)]
    {
        let mut player = Player::with_settings(&text);
        assert!(player.notice().starts_with("Cannot read settings.toml"), "{}", player.notice());
        assert!(player.open("Settings").open("Outlines").notice().starts_with("Cannot save"));
        assert!(
            player.keys("Esc").open("Play").keys("Esc").app.view().outlines,
            "the change lasts for this run"
        );
        assert_eq!(player.stored.get("settings.toml"), text);
    }
}
