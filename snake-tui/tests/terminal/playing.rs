use std::time::Duration;

use serde_json::json;

use crate::pty::{ESCAPE, LEFT, Pty, RIGHT, Setup, UP, USUAL, verified};

#[test]
fn from_the_menu_to_the_end_of_a_game_and_its_record() {
    let mut pty = Pty::run("");
    pty.expect("> Play").send("\r").expect("Ready").send(UP).expect("You hit the wall");
    let ending = verified(&pty.recording());
    assert_eq!((&ending["ticks"], &ending["status"]), (&json!(11), &json!("over")));
    assert_eq!(
        (&ending["snakes"][0]["head"], &ending["snakes"][0]["death"]),
        (&json!([10, 0]), &json!("wall"))
    );
    // A score of 0 sets no record, so the next game has food on every cell.
    let mut pty = Pty::run("--food 397");
    pty.expect("Ready").send(UP).expect("Your name").send("\r").expect("Play again");
    pty.send(ESCAPE)
        .click("Records")
        .expect("> Classic")
        .send("\r")
        .click("1.")
        .expect("Replay: Classic");
    assert!(pty.send("q").wait_for_exit().success());
}

/// Whether the instructions need a page of their own depends on the day's level and twists.
fn ready_for_the_daily(setup: Setup) -> Pty {
    let mut pty = Pty::run_in(setup, "--daily");
    if pty
        .until("the game", |pty| pty.shows("Ready") || pty.shows("Instructions"))
        .shows("Instructions")
    {
        pty.send("\r").expect("Ready");
    }
    pty
}

#[test]
fn the_result_of_a_daily_challenge_stays_on_the_screen_to_be_shared() {
    let mut pty = ready_for_the_daily(USUAL);
    pty.send("\x1b[F").expect("Game over!");
    assert!(pty.send("\x03").wait_for_exit().success() && pty.is_restored());
    assert!(pty.shows("Snake"), "{:?}", pty.rows());
}

#[test]
fn a_result_is_copied_by_osc_52() {
    let mut pty = Pty::run("--seed 1");
    pty.expect("Ready").send(UP).expect("You hit the wall").send("c").expect("Copied");
    // "Snake, Classic: Score 0"
    let wanted = "\x1b]52;c;U25ha2UsIENsYXNzaWM6IFNjb3JlIDA=";
    assert!(String::from_utf8_lossy(&pty.output).contains(wanted));
}

#[test]
fn a_briefing_that_has_no_room_beside_the_field_comes_first_on_a_page() {
    let mut pty = Pty::run("--level vaults --rivals 2 --twist lives --twist power --twist bonus");
    pty.expect("Instructions").expect("Turns rivals round").send("\r").expect("Ready");
    assert!(!pty.shows("Turns rivals round"));
    pty.send("i").expect("Turns rivals round");
}

#[test]
fn a_quick_u_turn_is_clean() {
    let mut pty = Pty::run("--seed 1");
    pty.expect("Ready").send(&[RIGHT, UP, LEFT].concat()).expect("Game over!");
    let snake = &verified(&pty.recording())["snakes"][0];
    assert_eq!((&snake["head"], &snake["death"]), (&json!([0, 9]), &json!("wall")));
}

#[test]
fn a_replay_steps_seeks_and_is_taken_over() {
    let mut game = Pty::run("--seed 1 --size 8x8");
    game.expect("Ready").send("Ц").expect("Game over!");
    let branch = game.dir.path().join("branch.json");
    let mut pty =
        Pty::run(&format!("replay {} --record {}", game.recording().display(), branch.display()));
    pty.expect("The end").expect("5/5").send(",").expect("4/5").click("━").expect("0/5");
    pty.send("..t").expect("End game").send("a").expect("Game over!").expect("A game with help");
    assert_eq!(verified(&branch)["snakes"][0]["head"], json!([0, 2]));
}

#[test]
fn losing_focus_pauses_and_a_paused_game_is_silent_and_asleep() {
    let mut pty = Pty::run("--seed 1 --wrap");
    pty.expect("Ready")
        .send(UP)
        .expect("Pause")
        .send("\x1b[O")
        .expect("Paused")
        .listen(Duration::from_millis(100));
    assert!(pty.shows("''") && pty.shows("█"), "the head and the body are in sight");
    // Linux counts how often the main thread has been woken.
    let status = format!("/proc/{}/status", pty.pid().as_raw_nonzero());
    let switches = || {
        std::fs::read_to_string(&status)
            .unwrap_or_default()
            .lines()
            .filter(|line| line.contains("ctxt"))
            .collect::<String>()
    };
    let before = switches();
    assert_eq!((pty.listen(Duration::from_millis(600)), switches()), (0, before));
}

#[test]
fn a_resize_redraws_and_too_small_a_terminal_pauses() {
    let mut pty = Pty::run("--seed 1 --wrap --ascii");
    let (column, row) = pty.expect("Ready").find("Score").unwrap();
    pty.send(UP)
        .expect("End game")
        .resize((120, 40))
        .until("the panel move", |pty| pty.find("Score") == Some((column + 20, row + 8)));
    pty.resize((20, 5)).expect("too small").send(UP);
    for size in [(1, 1), (0, 0), (0, 30)] {
        pty.resize(size).listen(Duration::from_millis(30));
    }
    pty.resize((80, 24)).expect("Paused");
}

#[test]
fn a_terminal_with_no_size_that_never_answers_still_plays() {
    let mut pty = Pty::run_in(Setup { size: (0, 0), block_columns: None, ..USUAL }, "--seed 1");
    pty.until("the first frame", |pty| pty.output.ends_with(b"\x1b[0m\x1b[2J"));
    assert!(pty.resize((80, 24)).expect("Ready").send("q").wait_for_exit().success());
}

#[test]
fn keys_typed_before_the_first_frame_are_kept() {
    let mut pty = Pty::run_in(Setup { block_columns: None, ..USUAL }, "--seed 1");
    pty.until("the alternate screen", |pty| pty.screen().alternate_screen())
        .send("w ")
        .expect("Paused");
}

#[test]
fn too_small_a_terminal_takes_only_the_quit_key() {
    let mut pty = Pty::run("");
    pty.click("Settings").click("Keys").expect("Autopilot").send("\rq").expect(" Q ");
    pty.send(ESCAPE).expect("Motion").send(ESCAPE).expect("Daily").click("Play").expect("Ready");
    // Q steers now, so it must neither move the snake nor quit.
    pty.resize((20, 5)).expect("too small").send("q").send(UP).listen(Duration::from_millis(100));
    pty.resize((80, 24)).expect("Ready");
    assert!(pty.resize((20, 5)).expect("too small").send("x").wait_for_exit().success());
}

#[test]
fn the_bell_rings_only_once_it_is_turned_on() {
    let mut pty = Pty::run("--seed 1 --size 6x6");
    pty.expect("Ready").send(UP).expect("You hit the wall");
    assert!(!pty.output.contains(&7));
    pty.send("m\r").expect("Ready").output.clear();
    assert!(pty.send(UP).expect("You hit the wall").output.contains(&7));
}

#[test]
fn the_daily_challenge_is_that_of_the_players_own_calendar() {
    // These zones are 26 hours apart, so they never have the same date.
    let [west, east] = [&[("TZ", "WEST+12")], &[("TZ", "EAST-14")]].map(|env| {
        let mut pty = ready_for_the_daily(Setup { env, ..USUAL });
        assert!(pty.send("q").wait_for_exit().success());
        snake_core::desktop::read_replay(&pty.recording()).unwrap().seed()
    });
    assert!((1..=2).contains(&(east - west)), "the seeds are days: {west} and {east}");
}
