//! The flags that all frontends share.

use std::hash::{BuildHasher, RandomState};
use std::iter::repeat_n;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, format, string::String, string::ToString, vec::Vec};

use chrono::Datelike;

use super::additions::Additions;
use super::error::Error;
use super::folder::{Folder, Homeless};
use super::locale::system_language;
use super::named_files::{read_level, read_rules};
use super::referee::{Player, Referee};
use crate::app::{Date, Difficulty, Language, Late, Options, Problem, Profile, Recipe, Seat, Skin};
use crate::bot::Bots;
use crate::level::LevelWarning;
use crate::twist::{Game, Twists};
use crate::{Level, Preset, Rules, Size, SnakeId, Tag, printable};

/// The flags that hold for every subcommand: where the files are, the language and the skin.
#[derive(Clone, Debug, Default, clap::Args)]
#[command(about = None, long_about = None, next_help_heading = "Look and files")]
#[non_exhaustive]
pub struct CommonArgs {
    /// The look: default, curses, turbo, console, orchard or pastel
    #[arg(long, global = true, value_name = "NAME")]
    pub skin: Option<Skin>,
    /// The language: en or zh
    #[arg(long, global = true, value_name = "CODE")]
    pub lang: Option<Language>,
    /// Keep settings, records, levels and saved games in this folder
    #[arg(long, global = true, value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    pub data_dir: Option<PathBuf>,
    /// The program's own twists, which join the built-in ones. No flag sets them.
    #[arg(skip)]
    pub twists: Twists,
    /// The program's own bots, which join the built-in ones. No flag sets them.
    #[arg(skip)]
    pub bots: Bots,
}

/// The flags that describe the rules of a game. They spell a part of a [`Recipe`].
#[derive(Clone, Debug, Default, PartialEq, clap::Args)]
#[command(about = None, long_about = None, next_help_heading = "The game")]
pub struct GameArgs {
    /// The mode, such as classic, duel, turbo or battlesnake
    #[arg(long, value_name = "NAME")]
    preset: Option<Preset>,
    /// A built-in level, one of your own, or a level file
    #[arg(long, value_name = "NAME|FILE")]
    level: Option<PathBuf>,
    /// A TOML file of rules, which change those of the preset
    #[arg(long, value_name = "FILE")]
    rules: Option<PathBuf>,
    /// The size of the field, 2 to 1024 cells a side
    #[arg(long, value_name = "WxH", conflicts_with = "level")]
    size: Option<Size>,
    /// The length of the snakes at the start
    #[arg(long, value_name = "N")]
    start_length: Option<u32>,
    /// Join opposite edges
    #[arg(long)]
    wrap: bool,
    /// Add a twist, such as bonus, poison or lives. Repeat it to blend several
    #[arg(long = "twist", value_name = "NAME")]
    twists: Vec<Tag>,
    /// The amount of food on the field
    #[arg(long, value_name = "N")]
    food: Option<u16>,
}

/// The flags for playing. Any that describe a game go straight to it, past the menu.
#[derive(Clone, Debug, Default, PartialEq, clap::Args)]
#[command(about = None, long_about = None, next_help_heading = "The game")]
pub struct PlayArgs {
    #[command(flatten)]
    game: GameArgs,
    /// The seed of the first game; each further game takes the next
    #[arg(long, value_name = "N")]
    pub(super) seed: Option<u64>,
    /// The speed, and the strength of rivals: easy, normal or hard
    #[arg(long, value_name = "NAME")]
    difficulty: Option<Difficulty>,
    /// The number of people at the keyboard: 1 or 2
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=2))]
    players: Option<u8>,
    /// The number of computer snakes
    #[arg(long, value_name = "N")]
    rivals: Option<usize>,
    /// Play against this bot, or against the Battlesnake server at this URL. Repeat it for more
    #[arg(long = "rival", value_name = "NAME|URL", conflicts_with = "rivals")]
    named_rivals: Vec<String>,
    /// The milliseconds that such a rival has for a move [default: 500]
    #[arg(long, value_name = "MS", requires = "named_rivals", value_parser = Player::parse_timeout)]
    timeout: Option<Duration>,
    /// Start with this autopilot on, such as greedy, solver or hunter
    #[arg(long, value_name = "NAME")]
    bot: Option<String>,
    /// Play today's challenge
    #[arg(long, conflicts_with_all = ["GameArgs", "seed", "difficulty", "players", "rivals", "named_rivals", "bot"])]
    pub(super) daily: bool,
    /// Write the replay of the last game played to this file
    #[arg(long, value_name = "FILE")]
    pub(super) record: Option<PathBuf>,
}

/// Reads the command line as clap's `parse` does, but never quotes a control code in its message.
pub fn parse_flags<Flags: clap::Parser>() -> Flags {
    Flags::try_parse().unwrap_or_else(|error| {
        let harmless = env::args_os().map(|argument| printable(&argument.to_string_lossy()));
        Flags::try_parse_from(harmless).err().unwrap_or(clap::Error::new(error.kind())).exit()
    })
}

impl CommonArgs {
    /// Takes in a program's own twists and bots.
    pub fn add(&mut self, additions: Additions) {
        (self.twists, self.bots) = (additions.twists, additions.bots);
    }

    /// Where the player's files are. Without `--data-dir`, a user with no home has no such place.
    pub fn folder(&self) -> Option<Folder> {
        self.data_dir.as_deref().map(Folder::all_in).or_else(Folder::usual)
    }

    /// What the player's files hold. No file is changed.
    pub fn profile(&self) -> Profile {
        match self.folder() {
            Some(folder) => Profile::open(folder, &self.twists),
            None => Profile::open(Homeless, &self.twists),
        }
    }

    /// A problem of the [`profile`](Self::profile), with the path of its file.
    pub fn describe(&self, problem: &Problem) -> Error {
        let in_folder = |folder: Folder| Error::at(&folder.path(problem.name()), problem);
        self.folder().map_or_else(|| Error::new(problem), in_folder)
    }

    /// What these flags and the system tell an app.
    pub fn options(&self) -> Options {
        let mut options = Options::new(RandomState::new().hash_one(()), today);
        (options.locale, options.language, options.skin) =
            (system_language(), self.lang, self.skin);
        let user = env::var("USER").or_else(|_| env::var("USERNAME"));
        options.user = user.ok().filter(|user| !user.is_empty());
        options
    }

    /// The language of the flag, or else of the settings, or else of the system.
    pub fn language(&self) -> Language {
        self.lang.or_else(|| self.profile().language()).unwrap_or_else(system_language)
    }
}

impl GameArgs {
    /// The same flags, but with `battlesnake` as the usual mode if a server is among the `players`.
    #[must_use]
    pub fn suited_to(mut self, players: &[Player]) -> Self {
        if players.iter().any(Player::is_server) {
            self.preset.get_or_insert(Preset::Battlesnake);
        }
        self
    }

    /// The rules that these flags come to for `snakes` bots, or as many as the mode has, and the
    /// warnings about the files that they come from.
    ///
    /// # Errors
    ///
    /// If a file cannot be used, or the flags do not fit together.
    pub fn rules_and_warnings(
        &self,
        common: &CommonArgs,
        snakes: Option<usize>,
    ) -> Result<(Rules, Vec<LevelWarning>), Error> {
        let profile = self.level.as_ref().map(|_| common.profile()).unwrap_or_default();
        let (mut recipe, mut warnings) = self.recipe(common, &profile)?;
        let usual =
            recipe.rules.clone().unwrap_or_else(|| recipe.preset.unwrap_or_default().rules());
        let snakes = snakes.unwrap_or(usual.snake_count());
        recipe.seats = Some(repeat_n(Seat::Bot, snakes).collect());
        warnings.extend(recipe.level.iter().flat_map(Level::warnings).cloned());
        Ok((recipe.build().map_err(Error::new)?, warnings))
    }

    /// The twists that these flags name, in the order in which the menu lists them.
    ///
    /// # Errors
    ///
    /// If there is no twist of such a name.
    pub fn twists(&self, common: &CommonArgs) -> Result<Twists, Error> {
        let offered = Twists::built_in().with_all(&common.twists);
        if let Some(unknown) = self.twists.iter().find(|&&tag| offered.title(tag).is_none()) {
            let known = Vec::from_iter(offered.ids().map(|id| format!("{}", id.tag()))).join(", ");
            return Err(Error::new(format!(
                "there is no twist \"{unknown}\"; choose from {known}"
            )));
        }
        Ok(offered.only(|tag| self.twists.contains(&tag)))
    }

    /// With the warnings about a rules file.
    pub(super) fn recipe(
        &self,
        common: &CommonArgs,
        profile: &Profile,
    ) -> Result<Described, Error> {
        let mut recipe = Recipe::default();
        recipe.level =
            self.level.as_deref().map(|it| find_level(it, common, profile)).transpose()?;
        recipe.preset = self.preset.or(recipe.level.as_ref().and_then(Level::preset));
        (recipe.size, recipe.start_length, recipe.food) = (self.size, self.start_length, self.food);
        (recipe.wrap, recipe.twists) = (self.wrap.then_some(true), self.twists(common)?);
        let Some(path) = &self.rules else { return Ok((recipe, Vec::new())) };
        let file = read_rules(path, recipe.preset.unwrap_or_default())?;
        (recipe.preset, recipe.rules) = (file.preset.or(recipe.preset), Some(file.rules));
        Ok((recipe, file.warnings))
    }
}

pub(super) type Described = (Recipe, Vec<LevelWarning>);

/// The game that the flags describe.
pub(super) struct Chosen {
    pub(super) recipe: Recipe,
    pub(super) warnings: Vec<LevelWarning>,
    /// Who takes each outside seat.
    pub(super) rivals: Vec<(SnakeId, Player)>,
}

impl PlayArgs {
    /// The game that the flags describe, if they describe one.
    pub(super) fn recipe(
        &self,
        common: &CommonArgs,
        profile: &Profile,
    ) -> Result<Option<Chosen>, Error> {
        if *self == (Self { record: self.record.clone(), daily: self.daily, ..Self::default() }) {
            return Ok(None);
        }
        let timeout = self.timeout.unwrap_or(Player::USUAL_TIMEOUT);
        let rivals = self.named_rivals.iter().map(|name| Player::find(name, &common.bots, timeout));
        let rivals = rivals.collect::<Result<Vec<_>, _>>()?;
        let (mut recipe, warnings) =
            self.game.clone().suited_to(&rivals).recipe(common, profile)?;
        (recipe.players, recipe.rivals) = (self.players.map(usize::from), self.rivals);
        recipe.difficulty = self.difficulty.unwrap_or_default();
        recipe.autopilot = self
            .bot
            .as_deref()
            .map(|name| common.bots.find(name))
            .transpose()
            .map_err(Error::new)?;
        let people = recipe.players.unwrap_or(1);
        if !rivals.is_empty() {
            // A server answers for itself when it is late, and its first move may wait for `/start`.
            let outside = Seat::Outside { patience: 2 * timeout, when_late: Late::GoesStraight };
            recipe.seats = Some(
                repeat_n(Seat::Person, people).chain(repeat_n(outside, rivals.len())).collect(),
            );
        }
        for rival in &rivals {
            if let Player::Server(server) = rival {
                let game = Game::new(recipe.build().map_err(Error::new)?, 0, &recipe.twists);
                Referee::check(&game.map_err(Error::new)?, server)?;
            }
        }
        Ok(Some(Chosen {
            recipe,
            warnings,
            rivals: SnakeId::all().skip(people).zip(rivals).collect(),
        }))
    }
}

/// The date in the player's own time zone.
fn today() -> Date {
    let now = chrono::Local::now();
    Date::new(now.year(), now.month(), now.day()).expect("the clock shows a day of the calendar")
}

/// A file comes before a name, so that a level of a later release never hides a player's file.
fn find_level(wanted: &Path, common: &CommonArgs, profile: &Profile) -> Result<Level, Error> {
    if wanted.exists() && !wanted.is_dir() {
        return read_level(wanted);
    }
    let name = wanted.to_string_lossy();
    if let Some(level) = profile.own_level(&name) {
        return Ok(level.clone());
    }
    // By its file's name, even a level that did not load is found, and tells its mistake.
    let is_meant = |path: &PathBuf| {
        let mut names = [path.file_stem(), path.file_name()].into_iter().flatten();
        names.any(|own| own.eq_ignore_ascii_case(wanted))
    };
    let mut own_files = common.folder().into_iter().flat_map(|folder| folder.level_files());
    if let Some(path) = own_files.find(is_meant) {
        return read_level(&path);
    }
    Level::built_in(&name).ok_or_else(|| {
        let names: Vec<String> =
            profile.levels().filter_map(|level| level.name().map(ToString::to_string)).collect();
        Error::at(
            wanted,
            format!("there is no such file or level; the levels are {}", names.join(", ")),
        )
    })
}
