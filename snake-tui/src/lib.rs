//! Snake in a terminal: keys go to the shared game, and its views come back as characters.
//!
//! The library is the whole program as one function, [`run`], for twists and bots of your own. To
//! build anything else on the game, use `snake-core`.

mod canvas;
mod cli;
mod draw;
mod headless;
mod locale;
mod play;
mod recorded;
mod report;
mod review;
mod serve;
mod sim;
mod terminal;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::CommandFactory;
use snake_core::app::{Language, Message};
use snake_core::desktop::{Additions, Session, parse_flags};

use cli::{Cli, Command};

/// Runs all of `snake-tui` on the process's command line, with `&twists`, `&bots` or
/// `(&twists, &bots)` beside the built-in ones.
///
/// Twists are offered in the menu, by `--twist` and by `list`. [`Bots`](snake_core::bot::Bots) are
/// named by `--bot` and `--rival`, and `serve` serves the first. One that has the name of a built-in
/// one takes its place. Errors go to standard error. `--help` and a mistake in the flags end the
/// process, so make this the last call of `main`.
///
/// ```no_run
/// use std::process::ExitCode;
///
/// use snake_core::twist::{Twists, built_in::Lives};
///
/// fn main() -> ExitCode {
///     snake_tui::run(&Twists::new().with(Lives::default()))
/// }
/// ```
pub fn run(additions: impl Into<Additions>) -> ExitCode {
    let mut cli: Cli = parse_flags();
    cli.common.add(additions.into());
    carry_out(cli).unwrap_or_else(|error| {
        // Whoever closed the pipe has read all they want.
        if error
            .downcast_ref::<io::Error>()
            .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
        {
            return ExitCode::SUCCESS;
        }
        let _ = writeln!(locale::stderr(), "error: {error:#}");
        ExitCode::FAILURE
    })
}

fn carry_out(cli: Cli) -> anyhow::Result<ExitCode> {
    cli.check();
    let Cli { command, play, mut common, ascii } = cli;
    if !locale::is_utf8() && !locale::can_show(&common.language().message(Message::Levels)) {
        common.lang = Some(Language::English);
    }
    // JSON is UTF-8 in any locale.
    let is_json = command.as_ref().is_some_and(Command::prints_json);
    let out: &mut Box<dyn Write> =
        &mut if is_json { Box::new(io::stdout()) } else { Box::new(locale::stdout()) };
    match command {
        None => return play::run(Session::play(&common, &play)?, ascii),
        Some(Command::Replay { file, record }) => {
            let mut session = Session::watch(&common, &file)?;
            if let Some(record) = record {
                session.record_to(&record)?;
            }
            return play::run(session, ascii);
        }
        Some(Command::Host { room, headless: true }) => return headless::run(&room, &common, out),
        Some(Command::Host { room, .. }) => {
            return play::run(Session::host(&common, &room)?, ascii);
        }
        Some(Command::Join(room)) => return play::run(Session::join(&common, &room)?, ascii),
        Some(Command::Verify { file, json }) => report::verify(&file, json, out)?,
        Some(Command::Sim(args)) => return sim::run(&args, &common, out),
        Some(Command::Serve(args)) => serve::run(args, &common.bots, out)?,
        Some(Command::Review { file, snake, json }) => review::run(&file, &snake, json, out)?,
        Some(Command::Request { file, tick, snake }) => {
            recorded::print_request(&file, tick, snake.as_deref(), out)?
        }
        Some(Command::Records { json }) => report::records(&common, json, out)?,
        Some(Command::List { what }) => report::list(&common, what, out)?,
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(
                shell,
                &mut Cli::command(),
                env!("CARGO_PKG_NAME"),
                &mut script,
            );
            out.write_all(&script)?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

#[cfg(test)]
fn test_options() -> snake_core::app::Options {
    snake_core::app::Options::new(0, snake_core::app::Date::new(1970, 1, 1).unwrap())
}
