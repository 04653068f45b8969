use std::path::PathBuf;

use clap::{CommandFactory, Parser, Subcommand, error::ErrorKind};
use snake_core::desktop::{CommonArgs, HostArgs, JoinArgs, PlayArgs};

use crate::report::Listing;
use crate::serve::ServeArgs;
use crate::sim::SimArgs;

const EXAMPLES: &str = "\
Examples:
  snake-tui                                  open the menu
  snake-tui --preset turbo --players 2       two players on one keyboard
  snake-tui host                             open a room for friends
  snake-tui join ADDRESS                     join theirs
  snake-tui --rivals 3 --size 30x20 --wrap   against the computer, with no walls
  snake-tui --twist bonus --twist lives      blend two twists
  snake-tui --bot solver                     watch the autopilot fill the field
  snake-tui --seed 7 --record game.json      keep a replay
  snake-tui replay game.json                 watch it, and take over
  snake-tui --rival http://127.0.0.1:8000    against your Battlesnake server

Steer with the arrows, WASD or hjkl. Space pauses, Esc leaves the game, Q quits.";

/// Snake in a terminal. With no arguments it opens the menu.
#[derive(Debug, Parser)]
#[command(version, after_help = EXAMPLES)]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
    #[command(flatten)]
    pub(crate) play: PlayArgs,
    #[command(flatten)]
    pub(crate) common: CommonArgs,
    /// Draw with ASCII characters only
    #[arg(long, global = true)]
    pub(crate) ascii: bool,
}

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    /// Open a room that friends join from a terminal, a window or a phone
    Host {
        /// Run without playing or drawing, as on a server. The address is the last word of the first line
        #[arg(long, requires = "players", conflicts_with = "name")]
        headless: bool,
        #[command(flatten)]
        room: Box<HostArgs>,
    },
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
    /// Play a replay through, and fail if it is damaged or ends otherwise than it says
    Verify {
        /// The replay, or a log of the official Battlesnake program
        file: PathBuf,
        /// Print the result as JSON
        #[arg(long)]
        json: bool,
    },
    /// Let bots or Battlesnake servers play many games, and sum them up
    Sim(Box<SimArgs>),
    /// Serve a bot as a Battlesnake
    Serve(ServeArgs),
    /// Find where a snake lost its game: the last turn with a better move
    Review {
        /// The replay, or a log of the official Battlesnake program
        file: PathBuf,
        /// The snake: its number, counted from 1, or its name
        #[arg(long, value_name = "N|NAME", default_value = "1")]
        snake: String,
        /// Print the result as JSON
        #[arg(long)]
        json: bool,
    },
    /// Print a tick of a game as a Battlesnake request
    Request {
        /// The replay, or a log of the official Battlesnake program
        file: PathBuf,
        /// The tick, which in a log is the turn [default: the first]
        #[arg(long, value_name = "N")]
        tick: Option<u64>,
        /// The snake that is asked: its number, counted from 1, or its name [default: the first
        /// that lives]
        #[arg(long, value_name = "N|NAME")]
        snake: Option<String>,
    },
    /// Print the records, with the paths of their replays
    Records {
        /// Print them as JSON
        #[arg(long)]
        json: bool,
    },
    /// List the presets, levels, twists and skins
    List {
        /// Only these
        what: Option<Listing>,
    },
    /// Print a completion script for a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

impl Command {
    pub(crate) fn prints_json(&self) -> bool {
        match self {
            Self::Request { .. } => true,
            Self::Verify { json, .. } | Self::Review { json, .. } | Self::Records { json } => *json,
            Self::Sim(args) => args.json,
            _ => false,
        }
    }
}

impl Cli {
    /// Exits with a usage error if flags stand where they would silently do nothing.
    pub(crate) fn check(&self) {
        if self.command.is_some() && self.play != PlayArgs::default() {
            Self::command()
                .error(
                    ErrorKind::ArgumentConflict,
                    "flags that describe a game cannot come before a subcommand; put them after it",
                )
                .exit();
        }
    }
}
