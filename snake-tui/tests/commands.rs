//! The subcommands and messages that need no terminal.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use clap::Parser;
use serde_json::{Value, json};
use snake_core::desktop::{CommonArgs, PlayArgs, Session, write_replay};
use snake_core::{Direction, Input, Level, Preset, Recorder, Rules};
use tempfile::tempdir;

/// What the program prints if it succeeds, or else its error.
fn run(dir: &Path, args: &str) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_snake-tui"));
    command
        .current_dir(dir)
        .args(["--lang", "en", "--data-dir", "."])
        .args(args.split_whitespace());
    let output = command.stdin(Stdio::null()).output().unwrap();
    let [out, error] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    if output.status.success() { Ok(out) } else { Err(error) }
}

fn json_of(dir: &Path, args: &str) -> Value {
    serde_json::from_str(&run(dir, args).unwrap()).unwrap()
}

fn set_a_record(dir: &Path) {
    #[derive(Parser)]
    struct Flags {
        #[command(flatten)]
        play: PlayArgs,
        #[command(flatten)]
        common: CommonArgs,
    }
    let flags =
        Flags::parse_from(["snake", "--difficulty", "hard", "--data-dir", dir.to_str().unwrap()]);
    let mut session = Session::play(&flags.common, &flags.play).unwrap();
    ["Up", "End"].iter().for_each(|key| session.app_mut().press(key.parse().unwrap()));
    session.sync();
}

#[test]
fn verify_prints_the_end_and_refuses_a_changed_replay() {
    let dir = tempdir().unwrap();
    let mut recorder = Recorder::new(Rules::classic(), 42);
    while !recorder.step(Input::turn(Direction::Up)).is_over() {}
    let (path, checksum) =
        (dir.path().join("game.json"), format!("{:016x}", recorder.world().checksum()));
    write_replay(&path, &recorder.replay()).unwrap();
    let snake = json!({"score": 0, "length": 3, "head": [10, 0], "death": "wall"});
    let ending = json!({"ticks": 11, "status": "over", "checksum": checksum, "snakes": [snake]});
    assert_eq!(json_of(dir.path(), "verify game.json --json"), ending);

    let text = fs::read_to_string(&path).unwrap();
    for (damaged, reason) in
        [(text.replace(&checksum, &"0".repeat(16)), "checksum"), (text[..40].into(), "cut short")]
    {
        fs::write(&path, damaged).unwrap();
        for subcommand in ["verify", "replay"] {
            let error = run(dir.path(), &format!("{subcommand} game.json")).unwrap_err();
            assert!(error.contains("game.json") && error.contains(reason), "{error}");
        }
    }
}

#[test]
fn records_prints_the_path_of_a_replay_that_verifies() {
    let dir = tempdir().unwrap();
    assert_eq!(json_of(dir.path(), "records --json"), json!({"tables": []}));
    set_a_record(dir.path());
    let table = &json_of(dir.path(), "records --json")["tables"][0];
    assert_eq!((&table["preset"], &table["difficulty"]), (&json!("classic"), &json!("hard")));
    let replay = table["records"][0]["replay"].as_str().unwrap();
    assert!(run(dir.path(), "records").unwrap().contains(replay));
    assert!(run(dir.path(), &format!("verify {replay}")).unwrap().contains("verified"));
}

#[test]
fn names_never_reach_the_terminal_as_control_codes() {
    let dir = tempdir().unwrap();
    fs::write(
        dir.path().join("settings.toml"),
        "format_version = 1\nname = \"a\\u001b[2J\\u009bb\"",
    )
    .unwrap();
    set_a_record(dir.path());
    assert!(run(dir.path(), "records").unwrap().contains("a?[2J?b"));
    assert!(!run(dir.path(), "records --json").unwrap().trim_end().contains(char::is_control));
    assert!(run(dir.path(), "verify \x1b[2J").unwrap_err().contains("?[2J"));
}

#[test]
fn list_names_every_preset_level_and_skin() {
    let dir = tempdir().unwrap();
    fs::create_dir(dir.path().join("levels")).unwrap();
    fs::write(dir.path().join("levels/mine.txt"), ">..\n...").unwrap();
    let list = run(dir.path(), "list").unwrap().to_lowercase();
    let names = Preset::all().iter().map(|preset| preset.name()).chain(Level::built_in_names());
    names
        .chain(["mine", "default"])
        .for_each(|name| assert!(list.contains(&format!("\n  {name}")), "{name}"));
    assert!(!run(dir.path(), "list skins").unwrap().contains("duel"));
}

#[test]
fn help_version_and_completions_print() {
    let dir = tempdir().unwrap();
    for (args, words) in [
        ("--help", "Examples:"),
        ("--version", env!("CARGO_PKG_VERSION")),
        ("completions bash", "--preset"),
    ] {
        assert!(run(dir.path(), args).unwrap().contains(words), "{args}");
    }
}

#[test]
fn mistakes_are_explained_and_leave_no_file() {
    let dir = tempdir().unwrap();
    for (args, words) in [
        ("--record last.json", "needs a terminal"),
        ("--preset nokia", "classic, duel, curses"),
        ("--skin neon", "default, curses"),
        ("--size 1x5", "from 2 to 1024"),
        ("--daily --wrap", "cannot be used with"),
        ("--preset duel records", "before a subcommand"),
    ] {
        let error = run(dir.path(), args).unwrap_err();
        assert!(error.contains(words), "{args}: {error}");
    }
    assert_eq!(fs::read_dir(dir.path()).unwrap().count(), 0);
}

#[test]
#[cfg(unix)]
fn text_follows_the_locales_character_set_and_json_does_not() {
    let dir = tempdir().unwrap();
    fs::write(dir.path().join("settings.toml"), "name = \"小蛇\"").unwrap();
    set_a_record(dir.path());
    let in_gbk = |args: &[&str]| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_snake-tui"));
        command.env("LC_ALL", "zh_CN.GBK").args(["--lang", "zh", "--data-dir"]).arg(dir.path());
        let output = command.args(args).stdin(Stdio::null()).output().unwrap();
        [output.stdout, output.stderr].concat()
    };
    for (args, text) in [(&["records"][..], "小蛇"), (&["list"], "关卡"), (&[], "终端")] {
        assert!(encoding_rs::GBK.decode(&in_gbk(args)).0.contains(text), "{args:?}");
    }
    assert!(String::from_utf8(in_gbk(&["records", "--json"])).unwrap().contains("小蛇"));
}

#[test]
fn a_broken_frame_gets_a_warning_and_still_plays() {
    let dir = tempdir().unwrap();
    fs::create_dir(dir.path().join("levels")).unwrap();
    fs::write(dir.path().join("levels/short.txt"), "######\n#.>..#\n#...#\n######\n").unwrap();
    for args in [&["list", "levels"][..], &["sim", "--level", "short", "--games", "1"]] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_snake-tui"));
        let output = command.arg("--data-dir").arg(dir.path()).args(args).output().unwrap();
        let warning = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.success() && warning.contains("short.txt: line 3"), "{warning}");
    }
}
