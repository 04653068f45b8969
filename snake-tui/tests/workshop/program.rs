//! Runs the program.

use std::process::{Command, Output};

use serde_json::Value;

pub(crate) const DATA: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../snake-core/tests/data");

pub(crate) fn tui(words: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_snake-tui"));
    command.args(words.split_whitespace());
    command
}

pub(crate) fn text(command: &mut Command) -> String {
    let Output { status, stdout, stderr } = command.output().unwrap();
    assert!(status.success(), "{}", String::from_utf8_lossy(&stderr));
    String::from_utf8(stdout).unwrap()
}

pub(crate) fn json(command: &mut Command) -> Value {
    text(command).parse().unwrap()
}

pub(crate) fn refusal(command: &mut Command) -> String {
    let Output { status, stdout, stderr } = command.output().unwrap();
    assert!(!status.success() && stdout.is_empty());
    String::from_utf8(stderr).unwrap()
}
