//! The program: all that touches a device or a file.

mod cli;
mod environment;
mod export;
mod window;

use std::io::{self, Write};
use std::process::ExitCode;

use snake_core::desktop::{Additions, Charset};

/// Runs all of `snake-gui` on the process's command line, with `&twists`, `&bots` or
/// `(&twists, &bots)` beside the built-in ones.
///
/// Twists are offered in the menu and by `--twist`, and bots are named by `--bot` and `--rival`. One
/// that has the name of a built-in one takes its place. Errors go to standard error. `--help` and a
/// mistake in the flags end the process.
///
/// Call it once, on the main thread, and before starting any other: on Linux it turns the input
/// method off through the environment, and leaves that out if the process has a second thread.
///
/// ```no_run
/// use std::process::ExitCode;
///
/// use snake_core::twist::{Twists, built_in::Lives};
///
/// fn main() -> ExitCode {
///     snake_gui::run(&Twists::new().with(Lives::default()))
/// }
/// ```
pub fn run(additions: impl Into<Additions>) -> ExitCode {
    environment::prepare();
    let Err(error) = cli::run(additions.into()) else { return ExitCode::SUCCESS };
    let _ = io::stderr().write_all(&Charset::of_locale().encode(&format!("error: {error:#}\n")));
    ExitCode::FAILURE
}
