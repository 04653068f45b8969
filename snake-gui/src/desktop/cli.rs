//! The command line.

use std::path::PathBuf;

use clap::{CommandFactory, Parser, Subcommand, error::ErrorKind};
use snake_core::Size;
use snake_core::desktop::{
    Additions, CommonArgs, HostArgs, JoinArgs, PlayArgs, Session, parse_flags,
};

use super::{export, window};
use crate::screen::Renderer;

const EXAMPLES: &str = "\
Examples:
  snake-gui                                  open the menu
  snake-gui --preset orchard                 one of the originals, in its own look
  snake-gui host                             open a room for friends
  snake-gui join ADDRESS                     join theirs
  snake-gui --rivals 3 --size 30x20 --wrap   against the computer, with no walls
  snake-gui --twist bonus --twist lives      blend two twists
  snake-gui --seed 7 --record game.json      keep a replay
  snake-gui replay game.json                 watch it, and take over
  snake-gui --rival http://127.0.0.1:8000    against your Battlesnake server
  snake-gui export game.json game.gif        make an animation of it

Steer with the arrows, WASD or hjkl. Space pauses, Esc leaves the game, Q quits.";

const LONGEST_SIDE: u16 = Renderer::LONGEST_SIDE;

/// Snake in a window. With no arguments it opens the menu.
#[derive(Debug, Parser)]
#[command(version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: PlayArgs,
    #[command(flatten)]
    common: CommonArgs,
    /// The size of the window or of the exported picture, in pixels
    #[arg(long, global = true, value_name = "WxH", value_parser = pixels)]
    window: Option<Size>,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Open a room that friends join from a terminal, a window or a phone
    Host(Box<HostArgs>),
    /// Join a friend's room
    Join(JoinArgs),
    /// Watch a replay: pause, step, seek, and take over
    Replay {
        /// The replay, or a log of the official Battlesnake program
        file: PathBuf,
        /// Write the replay of the last game played after a take-over to this file
        #[arg(long, value_name = "FILE")]
        record: Option<PathBuf>,
    },
    /// Make a GIF of a replay, or a PNG of one tick; this needs no display
    Export(export::Args),
}

fn pixels(text: &str) -> Result<Size, String> {
    let fits = |size: &Size| {
        [size.width(), size.height()].iter().all(|side| (1..=LONGEST_SIDE).contains(side))
    };
    text.parse().ok().filter(fits).ok_or_else(|| {
        format!("write WIDTHxHEIGHT, such as 800x600, with 1 to {LONGEST_SIDE} pixels a side")
    })
}

/// Does what the command line says.
pub(crate) fn run(additions: Additions) -> anyhow::Result<()> {
    let Cli { command, play, mut common, window: size } = parse_flags();
    common.add(additions);
    if command.is_some() && play != PlayArgs::default() {
        let reason = "flags that describe a game cannot come before a subcommand";
        Cli::command().error(ErrorKind::ArgumentConflict, reason).exit();
    }
    match command {
        None => window::run(Session::play(&common, &play)?, size),
        Some(Command::Host(room)) => window::run(Session::host(&common, &room)?, size),
        Some(Command::Join(room)) => window::run(Session::join(&common, &room)?, size),
        Some(Command::Replay { file, record }) => {
            let mut session = Session::watch(&common, &file)?;
            if let Some(record) = record {
                session.record_to(&record)?;
            }
            window::run(session, size)
        }
        Some(Command::Export(args)) => export::run(&args, &common, size),
    }
}
