//! The subcommands and messages that need no terminal.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use clap::Parser;
use serde_json::{Value, json};
use snake_core::app::{Content, Key};
use snake_core::bot::{BotKind, Crew};
use snake_core::desktop::{CommonArgs, PlayArgs, Session, write_replay};
use snake_core::twist::{Game, Twists};
use snake_core::{Direction, Edit, Input, Level, Preset, Recorder, Rules, SnakeId, Tag};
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

fn session(dir: &Path, flags: &str) -> Session {
    #[derive(Parser)]
    struct Flags {
        #[command(flatten)]
        play: PlayArgs,
        #[command(flatten)]
        common: CommonArgs,
    }
    let start = ["snake", "--data-dir", dir.to_str().unwrap()];
    let flags = Flags::parse_from(start.into_iter().chain(flags.split(' ')));
    Session::play(&flags.common, &flags.play).unwrap()
}

fn set_a_record(dir: &Path) {
    let mut session = session(dir, "--difficulty hard --food 397");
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
fn verify_names_the_twists_and_the_reason_for_a_death() {
    let dir = tempdir().unwrap();
    let twists = Twists::built_in().only(|tag| tag == Tag::new("walls"));
    let game = Game::new(Rules::classic(), 1, &twists).unwrap();
    write_replay(&dir.path().join("twisted.json"), &game.replay()).unwrap();
    assert_eq!(json_of(dir.path(), "verify twisted.json --json")["twists"], json!(["walls"]));
    assert!(run(dir.path(), "verify twisted.json").unwrap().contains("twists: walls"));

    let mut recorder = Recorder::new(Rules::classic(), 1);
    recorder.apply(Edit::Kill { snake: SnakeId::FIRST, reason: Some(Tag::new("frost")) }).unwrap();
    write_replay(&dir.path().join("killed.json"), &recorder.replay()).unwrap();
    let snake = &json_of(dir.path(), "verify killed.json --json")["snakes"][0];
    assert_eq!((&snake["death"], &snake["reason"]), (&json!("other"), &json!("frost")));
    assert!(run(dir.path(), "verify killed.json").unwrap().contains("death: other (frost)"));
}

#[test]
fn records_shows_the_time_of_a_table_that_goes_by_time() {
    let dir = tempdir().unwrap();
    let mut session = session(dir.path(), "--twist sprint --size 8x8 --seed 1");
    let mut bot = Crew::new();
    bot.seat(SnakeId::FIRST, BotKind::Solver.build(1));
    // The bot only advises, since the autopilot sets no records.
    while let Content::Scene(scene) = session.app().view().content
        && !scene.board.world().is_over()
    {
        let (world, app) = (scene.board.world().clone(), session.app_mut());
        let turn = bot.steer(&world, Input::default()).turn_of(SnakeId::FIRST).unwrap();
        app.press(Key::Arrow(turn));
        while matches!(app.view().content, Content::Scene(now) if now.board.world().tick() == world.tick())
        {
            app.advance(app.next_wake().unwrap());
        }
    }
    session.sync();
    let table = &json_of(dir.path(), "records --json")["tables"][0];
    assert_eq!(table["twists"], json!(["sprint"]));
    let millis = table["records"][0]["millis"].as_u64().unwrap();
    let time = format!("{}:{:02}.{}", millis / 60_000, millis / 1000 % 60, millis / 100 % 10);
    assert!(millis > 0 && run(dir.path(), "records").unwrap().contains(&time), "{time}");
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
fn list_names_every_preset_level_twist_and_skin() {
    let dir = tempdir().unwrap();
    fs::create_dir(dir.path().join("levels")).unwrap();
    fs::write(dir.path().join("levels/mine.txt"), ">..\n...").unwrap();
    let list = run(dir.path(), "list").unwrap().to_lowercase();
    let names = Preset::all().iter().map(|preset| preset.name()).chain(Level::built_in_names());
    names
        .chain(["mine", "default", "bonus", "sprint"])
        .for_each(|name| assert!(list.contains(&format!("\n  {name}")), "{name}"));
    assert!(!run(dir.path(), "list skins").unwrap().contains("duel"));
    let twists = run(dir.path(), "list twists").unwrap();
    for id in Twists::built_in().ids() {
        let line =
            twists.lines().find(|line| line.starts_with(&format!("  {} ", id.tag()))).unwrap();
        let words = [Twists::built_in().title(id.tag()), Twists::built_in().explanation(id.tag())];
        assert!(words.iter().flatten().all(|words| line.contains(words.english())), "{line}");
    }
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
