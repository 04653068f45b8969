use std::process::Command;

use rustix::process::{Signal, WaitOptions, waitpid};

use crate::modes;
use crate::pty::{BINARY, Pty, Setup, UP, USUAL, verified};

fn running() -> Pty {
    let mut pty = Pty::run("--seed 1 --wrap");
    pty.expect("Ready").send(UP).expect("Pause");
    assert!(!pty.is_restored());
    pty
}

fn assert_saved(pty: &Pty) {
    assert_eq!(verified(&pty.recording())["status"], "running");
    let mut command = Command::new(BINARY);
    command.arg("--data-dir").arg(pty.dir.path());
    Pty::spawn(USUAL, command)
        .expect("> Continue")
        .send("\r")
        .expect("Paused")
        .expect("Classic, wrap");
}

#[test]
fn quitting_and_control_c_restore_the_terminal_and_save() {
    for key in ["qq", "\x03"] {
        let mut pty = running();
        assert!(pty.send(key).wait_for_exit().success() && pty.is_restored());
        assert_saved(&pty);
    }
}

#[test]
fn signals_restore_the_terminal_and_save() {
    for signal in [Signal::TERM, Signal::INT, Signal::HUP] {
        let mut pty = running();
        assert_eq!(pty.signal(signal).wait_for_exit().code(), Some(128 + signal.as_raw()));
        assert!(pty.is_restored());
        assert_saved(&pty);
    }
}

#[test]
fn the_program_saves_and_exits_when_the_terminal_closes() {
    for keys in ["", " "] {
        let mut pty = running();
        pty.send(keys).expect(if keys.is_empty() { "Pause" } else { "Paused" }).close();
        assert!(
            pty.wait_for_exit().code().is_some_and(|code| code != 101),
            "it neither panics nor is killed"
        );
        assert_saved(&pty);
    }
}

#[test]
fn control_z_suspends_and_the_game_comes_back_paused() {
    let mut pty = running();
    pty.send("\x1a").until("the shell's terminal", Pty::is_restored);
    assert!(waitpid(Some(pty.pid()), WaitOptions::UNTRACED).unwrap().unwrap().1.stopped());
    assert!(pty.dir.path().join("game.json").exists());
    assert!(!pty.signal(Signal::CONT).expect("Paused").is_restored());
    assert!(pty.send("q").wait_for_exit().success() && pty.is_restored());
}

/// The game has no way to panic on demand, so this test runs itself in the terminal and does.
#[test]
fn a_panic_restores_the_terminal_before_its_message() {
    if std::env::var_os("INSIDE_THE_TERMINAL").is_some() {
        modes::leave_on_panic();
        modes::enter().unwrap();
        panic!("on purpose");
    }
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.args(["a_panic_restores", "--nocapture"]);
    let mut pty = Pty::spawn(Setup { env: &[("INSIDE_THE_TERMINAL", "1")], ..USUAL }, command);
    assert!(!pty.wait_for_exit().success() && pty.is_restored());
    assert!(pty.output.windows(8).any(|code| code == b"\x1b[?1049h") && pty.shows("on purpose"));
}
