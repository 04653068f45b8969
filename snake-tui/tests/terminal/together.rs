//! `host` and `join`, on loopback.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use rustix::process::{Pid, Signal, kill_process};

use crate::pty::{BINARY, Pty, UP, verified};

struct Server {
    child: Child,
    lines: Lines<BufReader<ChildStdout>>,
    dir: tempfile::TempDir,
}

fn host(flags: &str) -> (Command, tempfile::TempDir) {
    let (mut command, dir) = (Command::new(BINARY), tempfile::tempdir().unwrap());
    command
        .args("--data-dir . host --headless".split(' '))
        .args(flags.split(' '))
        .current_dir(&dir);
    (command, dir)
}

impl Server {
    fn start(flags: &str) -> Self {
        let (mut command, dir) = host(&format!("--listen 127.0.0.1:0 --record last.json {flags}"));
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        Self { lines: BufReader::new(child.stdout.take().unwrap()).lines(), child, dir }
    }

    /// The last word of the next line that has `text`.
    fn last_word(&mut self, text: &str) -> String {
        let line = self.lines.by_ref().map(Result::unwrap).find(|line| line.contains(text));
        line.unwrap().rsplit(' ').next().unwrap().into()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[test]
fn a_headless_host_starts_with_its_players_and_everyone_has_a_replay_after_a_signal() {
    let mut server = Server::start("--players 3 --size 30x20 --twist zen --twist bonus");
    let address = server.last_word("");
    let mut guests = ["one", "two", "three"].map(|name| {
        let mut guest = Pty::run(&format!("join {address} --name {name}"));
        server.last_word(name);
        guest.listen(std::time::Duration::ZERO);
        guest
    });
    guests[0].expect("The round starts").send(UP);
    for guest in &mut guests {
        guest.expect("Rounds").until("the first tick", |it| !it.shows("The round starts"));
    }
    guests[0].listen(std::time::Duration::from_millis(500));
    guests[2].signal(Signal::TERM).wait_for_exit();
    assert!(verified(&guests[2].recording())["ticks"].as_u64() > Some(0));
    server.last_word("has left");

    kill_process(Pid::from_child(&server.child), Signal::TERM).unwrap();
    for guest in &mut guests[..2] {
        guest.expect("The host has closed the room").send("q").wait_for_exit();
    }
    assert!(server.child.wait().unwrap().success());
    let whole = verified(&server.dir.path().join("last.json"));
    assert!(whole["ticks"].as_u64() > Some(0) && whole["checksum"].is_string());
    assert!(
        guests[..2].iter().all(|it| verified(&it.recording())["checksum"] == whole["checksum"])
    );
}

#[test]
fn a_headless_host_removes_a_player_when_told_to() {
    let mut server = Server::start("--players 2");
    let address = server.last_word("");
    let mut guest = Pty::run(&format!("join {address} --name \x1b[2J"));
    assert_eq!(server.last_word("Number 1 \"?[2J\""), "joined");
    guest.expect("It starts once 2 want to play");
    server.child.stdin.as_ref().unwrap().write_all(b"nonsense\r\n REMOVE  1 \r\n").unwrap();
    server.last_word("That is no order");
    assert_ne!(server.last_word("The address is now"), address);
    guest.expect("The host has removed you");
    Pty::run(&format!("join {address}")).expect("The code is wrong");
}

#[test]
fn flags_that_cannot_work_are_refused_with_their_cure() {
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let taken = format!("--players 1 --listen {}", taken.local_addr().unwrap());
    for (flags, cure) in [
        ("--listen 127.0.0.1:0", "--players"),
        (&taken, "give --listen a free address"),
        ("--listen 127.0.0.1:0 --players 1 --page .", "cargo web --build-only"),
        ("--listen 127.0.0.1:0 --players 8 --twist mirror", "seats for only 7"),
        ("--listen 127.0.0.1:0 --players 1 --size 300x300", "256x256"),
        ("--listen 127.0.0.1:0 --players 1 --record none/last.json", "cannot write the replay"),
    ] {
        let (mut command, _dir) = host(flags);
        let output = command.output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(!output.status.success() && said.contains(cure), "{flags}: {said}");
    }
}
