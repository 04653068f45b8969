use std::path::PathBuf;

use clap::{CommandFactory, Parser, Subcommand, error::ErrorKind};
use snake_core::desktop::{CommonArgs, PlayArgs};

use crate::report::Listing;
use crate::sim::SimArgs;

const EXAMPLES: &str = "\
Examples:
  snake-tui                                  open the menu
  snake-tui --preset turbo --players 2       two players on one keyboard
  snake-tui --rivals 3 --size 30x20 --wrap   against the computer, with no walls
  snake-tui --twist bonus --twist lives      blend two twists
  snake-tui --bot solver                     watch the autopilot fill the field
  snake-tui --seed 7 --record game.json      keep a replay
  snake-tui replay game.json                 watch it, and take over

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
    /// Watch a replay: pause, step, seek, and take over
    Replay {
        /// The replay
        file: PathBuf,
        /// Write the replay of the last game played after a take-over to this file
        #[arg(long, value_name = "FILE")]
        record: Option<PathBuf>,
    },
    /// Play a replay through, and fail if it is damaged or ends otherwise than it says
    Verify {
        /// The replay
        file: PathBuf,
        /// Print the result as JSON
        #[arg(long)]
        json: bool,
    },
    /// Let bots play many games on all cores, and sum them up
    Sim(SimArgs),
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
            Self::Verify { json, .. } | Self::Records { json } => *json,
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
