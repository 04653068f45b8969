//! `sim` with URLs.

use std::collections::BTreeSet;
use std::net::TcpListener;
use std::sync::{Arc, Barrier};
use std::time::Duration;

use serde_json::{Value, json};
use snake_core::desktop::read_replay;
use snake_core::{Direction, Replay, SnakeId};

use crate::mock::{Mock, greedy, reply};
use crate::program::{DATA, json, refusal, text, tui};

/// So long that no busy machine makes an answer late.
const PATIENT: &str = "--timeout 60000 --json";

#[test]
fn a_server_is_called_as_the_official_program_does_and_never_learns_the_seed() {
    let (mock, folder) = (Mock::new(greedy), tempfile::tempdir().unwrap());
    let flags = format!(
        "sim --bot {}/snake/?key=secret --bot random --games 4 --seed 918273645 {PATIENT} --record-dir",
        mock.url
    );
    // A proxy of the environment is not among the addresses given.
    let proxy = Mock::new(greedy);
    let found = json(
        tui(&flags)
            .arg(folder.path())
            .env("HTTP_PROXY", &proxy.url)
            .env("ALL_PROXY", &proxy.url)
            .env_remove("NO_PROXY")
            .env_remove("no_proxy"),
    );
    assert!(proxy.calls().is_empty());

    let mut calls =
        Vec::from_iter(mock.calls().into_iter().map(|(call, _)| call.replace("?key=secret", "")));
    calls.dedup();
    assert_eq!(calls[0], "GET /snake/");
    assert_eq!(calls[1..], ["POST /snake/start", "POST /snake/move", "POST /snake/end"].repeat(4));
    let starts = mock.bodies("POST /snake/start?key=secret");
    assert_eq!(BTreeSet::from_iter(starts.iter().map(|it| it["game"]["id"].to_string())).len(), 4);
    assert_eq!(
        Vec::from_iter(starts.iter().map(|it| &it["you"]["id"])),
        ["snake-1", "snake-2"].repeat(2)
    );
    assert_eq!(starts[0]["board"]["food"], starts[1]["board"]["food"]);
    assert_eq!(
        (&starts[0]["game"]["timeout"], &starts[0]["you"]["customizations"]["color"]),
        (&json!(60000), &json!("#123456"))
    );
    assert!(mock.calls().iter().all(|(_, body)| !body.to_string().contains("91827364")));

    let server = &found["snakes"][0];
    assert_eq!(
        (&server["timeouts"], &server["errors"], &found["paired"]),
        (&json!(0), &json!(0), &json!(true))
    );
    assert!(server["latency_ms"]["p99"].as_f64() >= server["latency_ms"]["median"].as_f64());
    assert!(found["snakes"][1]["latency_ms"]["median"].is_number());
    let replay = read_replay(&folder.path().join("seed-918273646-1.json")).unwrap();
    assert_eq!(
        replay.label(&Replay::name_label(SnakeId::SECOND)),
        Some(&*format!("{}/snake", mock.url))
    );
    assert_eq!(
        replay.verify().unwrap().tick(),
        mock.bodies("POST /snake/end?key=secret")[3]["turn"]
    );
}

#[test]
fn every_official_ruleset_is_played() {
    let solo = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&solo, "ending = \"all_dead\"").unwrap();
    let games = [
        ("--wrap", "wrapped"),
        ("--preset constrictor", "constrictor"),
        ("--preset constrictor --wrap", "wrapped_constrictor"),
        ("--preset royale", "royale"),
        ("--preset snail --size 7x7", "standard"),
        (&format!("--rules {}", solo.path().display()), "solo"),
    ];
    for (flags, ruleset) in games {
        let mock = Mock::new(greedy);
        let found = json(&mut tui(&format!(
            "sim --bot {} --bot greedy --games 1 {flags} {PATIENT}",
            mock.url
        )));
        assert_eq!((&found["unfinished"], &found["snakes"][0]["errors"]), (&json!(0), &json!(0)));
        assert_eq!(mock.bodies("POST /move")[0]["game"]["ruleset"]["name"], ruleset);
    }
}

#[test]
fn all_servers_are_asked_at_once() {
    // Neither answers before the other has been asked.
    let both = Arc::new(Barrier::new(2));
    let mock = Mock::new(move |request| {
        both.wait();
        greedy(request)
    });
    let found = json(&mut tui(&format!(
        "sim --bot {0} --bot {0} --games 1 --max-ticks 2 {PATIENT}",
        mock.url
    )));
    assert_eq!([0, 1].map(|bot| found["snakes"][bot]["timeouts"].clone()), [0, 0]);
    assert_eq!(mock.bodies("POST /move").len(), 4);
}

#[test]
fn a_broken_or_huge_answer_repeats_the_last_good_move_and_is_tallied() {
    let (elsewhere, folder) = (Mock::new(greedy), tempfile::tempdir().unwrap());
    let moved = format!("307 Moved\r\nLocation: {}/move", elsewhere.url);
    let mock = Mock::new(move |request| match request["turn"].as_u64().unwrap() {
        0 => reply("500 Oops", r#"{"move": "down"}"#),
        1 => reply("200 OK", r#"{"move": "left"}"#),
        2 => reply("200 OK", r#"{"move": "DOWN"}"#),
        3 => reply(&moved, ""),
        4 => reply("200 OK", &format!(r#"{{"move": "down", "shout": "{}"}}"#, "a".repeat(5 << 20))),
        _ => "\u{1b}[2J no HTTP\r\n\r\n".into(),
    });
    let flags =
        format!("sim --bot {} --wrap --games 1 --max-ticks 6 {PATIENT} --record-dir", mock.url);
    let found = json(tui(&flags).arg(folder.path()));
    assert_eq!(
        (&found["snakes"][0]["errors"], &found["snakes"][0]["timeouts"]),
        (&json!(5), &json!(0))
    );
    assert_eq!(found["snakes"][0]["first_error"], "status 500 Internal Server Error");
    let replay = read_replay(&folder.path().join("seed-0.json")).unwrap();
    let moves = Vec::from_iter(replay.inputs().filter_map(|input| input.turn_of(SnakeId::FIRST)));
    assert_eq!(moves, [&[Direction::Up][..], &[Direction::Left; 5]].concat());
    assert!(elsewhere.calls().is_empty());
}

#[test]
fn a_server_that_never_answers_goes_up_and_is_late() {
    let mock = Mock::new(|_| {
        std::thread::sleep(Duration::from_secs(3600));
        String::new()
    });
    let found = json(&mut tui(&format!("sim --bot {} --games 1 --timeout 30 --json", mock.url)));
    assert_eq!(found["snakes"][0]["timeouts"].as_f64(), found["mean_ticks"].as_f64());
    assert_eq!(found["snakes"][0]["deaths"], json!({"wall": 1}));
}

#[test]
fn a_server_that_is_not_there_or_a_game_that_it_cannot_play_is_a_clear_error() {
    // This listener hangs up on every call.
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let gone = format!("http://{}", listener.local_addr().unwrap());
    std::thread::spawn(move || listener.incoming().for_each(drop));
    let url = Mock::new(greedy).url;
    let mistakes = [
        (format!("--bot {gone}"), format!("cannot reach the bot at {gone}")),
        ("--bot 127.0.0.1:8000".into(), "write one such as http://127.0.0.1:8000".into()),
        ("--bot huntr".into(), "choose one of random, greedy, solver, hunter, or a URL".into()),
        (format!("--bot {url} --twist poison"), "cannot carry the twist `poison`".into()),
        (format!("--bot {url} --preset classic"), "start from the preset battlesnake".into()),
        (format!("--bot {url} --timeout 0"), "from 1 to 3600000".into()),
        ("--bot hunter --until-decided".into(), "name at least two".into()),
    ];
    for (flags, cure) in mistakes {
        let message = refusal(&mut tui(&format!("sim {flags}")));
        assert!(message.contains(&cure), "{message}");
    }
    let message = refusal(&mut tui(&format!("--rival {url} --twist bonus")));
    assert!(message.contains("cannot carry the twist `bonus`"), "{message}");
}

#[test]
fn a_match_is_decided_alike_on_any_number_of_threads() {
    let play = |bots: &str, jobs| {
        json(&mut tui(&format!(
            "sim --preset battlesnake {bots} --until-decided --jobs {jobs} --json"
        )))
    };
    let found = play("--bot greedy --bot random", 1);
    assert_eq!(found, play("--bot greedy --bot random", 5));
    let ([greedy, random], games) =
        ([0, 1].map(|bot| &found["snakes"][bot]), found["games"].as_u64().unwrap());
    assert_eq!((&found["verdict"], games % 2), (&json!("stronger"), 0));
    let number = |value: &Value| value.as_f64().unwrap();
    assert!(
        number(&greedy["elo_interval"][0]) > 0.0
            && (number(&greedy["elo"]) + number(&random["elo"])).abs() < 1e-6
    );
    let deaths: f64 = random["deaths"].as_object().unwrap().values().map(number).sum();
    assert_eq!(deaths, games as f64 - number(&random["wins"]));
    assert_eq!(play("--bot random --bot greedy", 2)["verdict"], "weaker");
    assert_eq!(play("--bot greedy --bot greedy", 2)["verdict"], "level");
    let table =
        text(&mut tui("sim --preset duel --bot greedy --bot random --until-decided --games 4"));
    assert!(table.contains("Undecided"), "{table}");
    assert_eq!(
        play("--bot greedy --bot random --max-ticks 0 --games 200", 2)["verdict"],
        "undecided"
    );
}

#[test]
fn games_start_from_a_request_or_from_a_tick() {
    let (mock, sample) = (Mock::new(greedy), format!("{DATA}/move-request.json"));
    let flags = format!("sim --bot {} --games 2 --max-ticks 1 {PATIENT} --from", mock.url);
    assert_eq!(json(tui(&flags).arg(&sample))["paired"], false);
    let (ours, theirs) = (
        &mock.bodies("POST /move")[1],
        std::fs::read_to_string(&sample).unwrap().parse::<Value>().unwrap(),
    );
    assert_eq!((&ours["turn"], &ours["you"]["body"]), (&theirs["turn"], &theirs["you"]["body"]));

    let folder = tempfile::tempdir().unwrap();
    for (name, flags) in [("plain", "--preset royale"), ("twisted", "--preset duel --twist lives")]
    {
        let (first, second) = (folder.path().join(name), folder.path().join("again"));
        text(
            tui(&format!(
                "sim {flags} --bot greedy --bot greedy --games 1 --max-ticks 9 --record-dir"
            ))
            .arg(&first),
        );
        let from = first.join("seed-0.json");
        let found = json(
            tui("sim --games 2 --tick 5 --max-ticks 3 --json --from")
                .arg(&from)
                .arg("--record-dir")
                .arg(&second),
        );
        assert_eq!(found["mean_ticks"], 3.0);
        assert_eq!(read_replay(&second.join("seed-1.json")).unwrap().verify().unwrap().tick(), 8);
        assert!(refusal(tui("sim --tick 10 --from").arg(&from)).contains("choose from 0 to 9"));
    }
}

#[cfg(unix)]
#[test]
fn an_interrupt_prints_the_games_so_far_and_ends_the_last() {
    use rustix::process::{Pid, Signal, kill_process};

    let mock = Mock::new(greedy);
    let mut command =
        tui(&format!("sim --bot {} --bot random --games 1000000 {PATIENT}", mock.url));
    let child = command.stdout(std::process::Stdio::piped()).spawn().unwrap();
    while mock.bodies("POST /start").len() < 3 {
        std::thread::sleep(Duration::from_millis(5));
    }
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    let output = child.wait_with_output().unwrap();
    let found: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!((output.status.code(), &found["interrupted"]), (Some(130), &json!(true)));
    assert!((2..1_000_000).contains(&found["games"].as_u64().unwrap()));
    assert_eq!(mock.bodies("POST /end").len(), mock.bodies("POST /start").len());
}

#[test]
fn a_server_that_sends_no_move_gets_an_error_and_no_verdict() {
    let mock = Mock::new(|_| reply("200 OK", r#"{"direction": "up"}"#));
    let flags = format!("sim --bot {} --bot greedy --until-decided --timeout 60000", mock.url);
    let output = tui(&flags).output().unwrap();
    let [table, error] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    assert!(table.contains("Undecided") && table.contains("count against"), "{table}");
    assert!(!output.status.success() && error.contains(r#"send {"move":"up"}"#), "{error}");
}
