//! The commands that take a log: `verify`, `request` and `review`.

use serde_json::{Value, json};
use snake_core::desktop::write_replay;
use snake_core::setup::SnakeSetup;
use snake_core::{Direction, Input, Position, Recorder, Rules, Setup, World};

use crate::program::{DATA, json, refusal, text, tui};

fn on_log(words: &str) -> std::process::Command {
    let mut command = tui(words);
    command.arg(format!("{DATA}/cli-output.jsonl"));
    command
}

#[test]
fn the_official_log_verifies_and_gives_any_turn_as_a_request() {
    assert_eq!(json(&mut on_log("verify --json"))["status"], "won");
    let log = std::fs::read_to_string(format!("{DATA}/cli-output.jsonl")).unwrap();
    let recorded: Value = log.lines().nth(3).unwrap().parse().unwrap();
    let request = json(&mut on_log("request --tick 2 --snake Straight"));
    assert_eq!(request, json(&mut on_log("request --tick 2 --snake 2")));
    assert_eq!((&request["game"], &request["turn"]), (&recorded["game"], &json!(2)));
    for key in ["id", "name", "body", "health"] {
        assert_eq!(request["you"][key], recorded["board"]["snakes"][1][key]);
    }
    assert!(
        refusal(&mut on_log("request --snake 3")).contains("snake 1 (circle), snake 2 (straight)")
    );
    assert_eq!(json(tui("request --tick 2").arg(format!("{DATA}/move-request.json")))["turn"], 2);
    assert!(refusal(&mut on_log("request --tick 99")).contains("there is no tick 99"));
}

#[test]
fn a_review_of_the_log_finds_the_move_into_the_wall() {
    let review = json(&mut on_log("review --snake 2 --json"));
    let mistake = &review["mistake"];
    assert_eq!(mistake["turn"].as_u64().unwrap() + 1, review["death_turn"]);
    assert_eq!((&mistake["played"], &mistake["proved"]), (&json!("left"), &json!(true)));
    assert!(text(&mut on_log("review --snake 2")).contains("This is proved"));
    let of_winner = text(&mut on_log("review --snake 1"));
    assert!(of_winner.contains("no loss to review") && of_winner.contains("give --snake 2"));
}

/// The review of a lone snake that makes these moves.
fn review(
    body: &[(i32, i32)],
    walls: impl IntoIterator<Item = (i32, i32)>,
    moves: &[Direction],
) -> Value {
    let mut setup = Setup::new(Rules::classic());
    setup.snakes.push(SnakeSetup::new(body.iter().copied().map(Position::from)));
    setup.added_walls = walls.into_iter().map(Position::from).collect();
    setup.spawning = false;
    let mut game = Recorder::from_world(World::try_from(setup).unwrap());
    moves.iter().for_each(|&to| _ = game.step(Input::turn(to)));
    let file = tempfile::NamedTempFile::new().unwrap();
    write_replay(file.path(), &game.replay()).unwrap();
    json(tui("review --json").arg(file.path()))
}

#[test]
fn a_review_goes_back_to_where_a_dead_end_was_entered() {
    use Direction::{Right, Up};
    // The top row is a corridor from x = 5 on.
    let moves = [&[Up, Up][..], &[Right; 16]].concat();
    let found = review(&[(4, 2), (4, 3), (4, 4)], (5..20).map(|x| (x, 1)), &moves);
    let expected = json!({
        "turn": 2, "played": "right", "better": "left", "proved": true,
        "played_dies_within": 16, "better_survives": 120,
    });
    assert_eq!(found, json!({"death_turn": 18, "mistake": expected}));
    let no_choice = review(&[(7, 0), (6, 0), (5, 0)], (5..20).map(|x| (x, 1)), &[Right; 13]);
    assert_eq!(no_choice, json!({"death_turn": 13, "mistake": null}));
}
