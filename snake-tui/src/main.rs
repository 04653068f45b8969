//! Snake in a terminal.

use std::process::ExitCode;

use snake_core::twist::Twists;

fn main() -> ExitCode {
    snake_tui::run(&Twists::new())
}
