//! The flags of `host` and `join`.

use std::path::{Path, PathBuf};
use std::{format, string::String, vec::Vec};

use super::room::Room;
use crate::app::{Difficulty, HostSettings, Profile};
use crate::desktop::args::{CommonArgs, GameArgs};
use crate::desktop::error::Error;
use crate::desktop::named_files::check_replay_file;
use crate::level::LevelWarning;
use crate::net::{Address, Format, Plan};

/// The flags for hosting a room. There is none for a seed, since each round has a secret one.
#[derive(Clone, Debug, Default, PartialEq, clap::Args)]
#[command(about = None, long_about = None, next_help_heading = "The room")]
pub struct HostArgs {
    /// Start once so many people want to play
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=8))]
    players: Option<u8>,
    /// One long game that people enter and leave at will, in place of a match of rounds
    #[arg(long)]
    open_field: bool,
    /// Where to listen; port 0 takes any free one [default: 0.0.0.0:7420, or any port if that is taken]
    #[arg(long, value_name = "ADDRESS")]
    listen: Option<String>,
    /// Serve the built page from this folder, so that phones can join
    #[arg(long, value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    page: Option<PathBuf>,
    #[command(flatten)]
    pub(in crate::desktop) guest: GuestArgs,
    #[command(flatten)]
    game: GameArgs,
    /// The speed, and the strength of bots: easy, normal or hard
    #[arg(long, value_name = "NAME")]
    difficulty: Option<Difficulty>,
    /// The number of bots beside the people [default: one on each spare seat of the mode]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(0..=7))]
    rivals: Option<u8>,
}

/// The flags for joining a room.
#[derive(Clone, Debug, PartialEq, clap::Args)]
#[command(about = None, long_about = None)]
pub struct JoinArgs {
    /// The address that the host shows, with its code
    pub(in crate::desktop) address: Address,
    #[command(flatten)]
    pub(in crate::desktop) guest: GuestArgs,
}

#[derive(Clone, Debug, Default, PartialEq, clap::Args)]
#[command(about = None, long_about = None)]
pub(in crate::desktop) struct GuestArgs {
    /// Your name in the room [default: the one on your records]
    #[arg(long, value_name = "NAME")]
    pub(in crate::desktop) name: Option<String>,
    /// Write the replay of the last round played to this file
    #[arg(long, value_name = "FILE")]
    pub(in crate::desktop) record: Option<PathBuf>,
}

impl HostArgs {
    /// Opens the room that these flags describe, with nobody in it. It comes with its plan, and with
    /// the warnings about its files.
    ///
    /// # Errors
    ///
    /// If a file or the socket cannot be used, or the flags do not fit together.
    pub fn open(&self, common: &CommonArgs) -> Result<(Room, Plan, Vec<LevelWarning>), Error> {
        let profile = common.profile();
        let (plan, warnings) = self.plan(common, &profile)?;
        self.record().map_or(Ok(()), check_replay_file)?;
        Ok((self.listen(plan.clone(), profile.host_settings())?, plan, warnings))
    }

    /// The file of `--record`.
    pub fn record(&self) -> Option<&Path> {
        self.guest.record.as_deref()
    }

    /// Whether any flag describes the game, so that the lobby has nothing to choose.
    pub(in crate::desktop) fn describes_game(&self) -> bool {
        let Self { listen, page, guest, .. } = self.clone();
        *self != Self { listen, page, guest, ..Self::default() }
    }

    pub(in crate::desktop) fn plan(
        &self,
        common: &CommonArgs,
        profile: &Profile,
    ) -> Result<(Plan, Vec<LevelWarning>), Error> {
        let (mut recipe, mut warnings) = self.game.recipe(common, profile)?;
        warnings.extend(recipe.level.iter().flat_map(|level| level.warnings()).cloned());
        recipe.difficulty = self.difficulty.unwrap_or_default();
        recipe.rivals = self.rivals.map(usize::from);
        let format = if self.open_field { Format::OpenField } else { Format::Match };
        let mut plan = recipe.plan(format).map_err(Error::new)?;
        plan.starts_with = self.players.map(usize::from);
        let most = plan.most_players();
        if plan.starts_with > Some(most) {
            let cure = "lower --players, or choose a larger field";
            return Err(Error::new(format!("this game has seats for only {most}; {cure}")));
        }
        Ok((plan, warnings))
    }

    /// A flag comes before the setting.
    pub(super) fn listen(&self, plan: Plan, settings: &HostSettings) -> Result<Room, Error> {
        let in_home = |folder: &String| match (folder.strip_prefix("~/"), etcetera::home_dir()) {
            (Some(rest), Ok(home)) => home.join(rest),
            _ => folder.into(),
        };
        let page = self.page.clone().or_else(|| settings.page.as_ref().map(in_home));
        Room::open(plan, self.listen.as_deref().or(settings.listen.as_deref()), page.as_deref())
    }
}
