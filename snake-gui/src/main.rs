//! Snake in a window.

use std::process::ExitCode;

use snake_core::twist::Twists;

fn main() -> ExitCode {
    snake_gui::run(&Twists::new())
}
