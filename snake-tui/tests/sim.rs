//! `snake-tui sim`, run as a user runs it.

use std::process::{Command, Output};

use serde_json::{Value, json};
use snake_core::desktop::read_replay;

fn sim(flags: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_snake-tui"));
    command.arg("sim").args(flags.split_whitespace());
    command
}

fn summary(command: &mut Command) -> Value {
    let Output { status, stdout, stderr } = command.arg("--json").output().unwrap();
    assert!(status.success() && stderr.is_empty(), "{}", String::from_utf8_lossy(&stderr));
    serde_json::from_slice(&stdout).unwrap()
}

fn refusal(command: &mut Command) -> String {
    let Output { status, stdout, stderr } = command.output().unwrap();
    assert!(!status.success() && stdout.is_empty());
    String::from_utf8(stderr).unwrap()
}

#[test]
fn the_summary_agrees_with_the_replays() {
    let temporary = tempfile::tempdir().unwrap();
    let folder = temporary.path().join("not/there/yet");
    let found = summary(sim("--size 6x6 --games 2 --seed 7 --record-dir").arg(&folder));

    let [first, second] = [7, 8].map(|seed| {
        let replay = read_replay(&folder.join(format!("seed-{seed}.json"))).unwrap();
        assert_eq!(replay.seed(), seed);
        replay.verify().unwrap().tick() as f64
    });
    assert_ne!(first, second);
    let expected = json!({
        "games": 2, "wins": 2, "draws": 0, "losses": 0, "unfinished": 0,
        "mean_ticks": (first + second) / 2.0, "stderr_ticks": (first - second).abs() / 2.0,
        "paired": false, "interrupted": false,
        "snakes": [{
            "bot": "solver", "wins": 2, "mean_score": 33.0, "share": 1.0,
            "share_interval": [found["snakes"][0]["share_interval"][0], 1.0],
            "elo": null, "elo_interval": null, "deaths": {},
            "timeouts": 0, "errors": 0, "first_error": null, "latency_ms": null,
        }],
    });
    assert_eq!(found, expected);
}

#[test]
fn results_depend_on_neither_threads_nor_how_a_run_is_split() {
    let run = |flags: &str, threads| {
        let flags = format!("--preset battlesnake --bot greedy --bot random --bot greedy {flags}");
        summary(sim(&flags).env("RAYON_NUM_THREADS", threads))
    };
    let whole = run("--games 16", "1");
    assert_eq!(whole, run("--games 16", "5"));
    assert_eq!(whole["snakes"][1]["bot"], "random");

    let halves = [run("--games 8", "2"), run("--games 8 --seed 8", "2")];
    let mean = halves.iter().map(|half| half["mean_ticks"].as_f64().unwrap()).sum::<f64>() / 2.0;
    assert_eq!(whole["mean_ticks"], mean);
}

#[test]
fn a_game_is_unfinished_at_the_limit_or_when_no_snake_grows() {
    let cut = summary(&mut sim("--games 3 --max-ticks 10"));
    assert_eq!((&cut["unfinished"], &cut["mean_ticks"]), (&json!(3), &json!(10.0)));
    // This mode caps the length, so the solver would go on for ever.
    assert_eq!(summary(&mut sim("--preset pastel --games 1"))["unfinished"], 1);
}

#[test]
fn twists_are_played_and_recorded_and_their_snakes_are_not_counted() {
    let folder = tempfile::tempdir().unwrap();
    let flags = "--twist mirror --twist bonus --size 10x10 --bot greedy --games 1 --record-dir";
    let found = summary(sim(flags).arg(folder.path()));
    let replay = read_replay(&folder.path().join("seed-0.json")).unwrap();
    let world = replay.verify().unwrap();
    assert_eq!((replay.twists().len(), world.snake_count()), (2, 2));
    assert_eq!(found["snakes"].as_array().unwrap().len(), 1);
    assert_eq!(found["mean_ticks"], world.tick() as f64);
}

#[test]
fn a_game_that_nothing_ends_still_stops() {
    let found = summary(&mut sim("--twist zen --twist poison --size 6x6 --bot random --games 2"));
    assert_eq!(found["unfinished"], 2);
    let cycles = "--twist cycles --twist lives --twist mirror --size 8x8 --bot greedy --games 2";
    assert_eq!(summary(&mut sim(cycles))["losses"], 2);
}

#[test]
fn a_full_field_is_no_loss() {
    let flags = "--size 4x4 --start-length 1 --twist mirror --twist zen --games 3";
    assert_eq!(summary(&mut sim(flags))["wins"], 3);
    // Only 25 meals win a sprint, so there the pair shares the field.
    assert_eq!(summary(&mut sim(&format!("{flags} --twist sprint")))["draws"], 3);
}

#[test]
fn the_table_has_a_row_for_each_snake_and_counts_losses() {
    let output = sim("--size 8x8 --bot greedy --games 4").output().unwrap();
    let table = String::from_utf8(output.stdout).unwrap();
    assert!(table.contains("1  greedy") && table.contains("0 won, 0 drawn, 4 lost"), "{table}");
}

#[test]
fn bad_flags_are_refused_with_the_cause() {
    for (flags, cause) in [
        ("--bot clever", "random, greedy, solver, hunter"),
        ("--games 0", "--games"),
        ("--seed 18446744073709551615 --games 2", "lower --seed"),
        (&"--bot random ".repeat(9), "8"),
        ("--size 1x1", "width"),
        ("--twist nokia", "bonus, walls"),
        ("--twist sprint --preset constrictor", "no meals"),
        ("--twist zen --twist lives", "nothing kills"),
    ] {
        let message = refusal(&mut sim(flags));
        assert!(message.contains(cause), "{flags}: {message}");
    }
    let file = tempfile::NamedTempFile::new().unwrap();
    assert!(refusal(sim("--record-dir").arg(file.path())).contains("cannot make this folder"));
}
