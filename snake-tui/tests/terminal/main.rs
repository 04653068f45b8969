//! The real binary, in a pseudo-terminal.

#![cfg(unix)]

mod endings;
mod looks;
#[path = "../../src/terminal/modes.rs"]
#[expect(dead_code, reason = "only a panic is tried on it directly")]
mod modes;
mod playing;
mod pty;
mod together;
