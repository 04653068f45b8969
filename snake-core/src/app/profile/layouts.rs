//! The JSON of saved games and records.
//!
//! Version 2 adds the arcade, a stage, and a match with its tally. In a saved game it also adds a
//! ghost, a chosen speed, and that a bot played. Version 3 adds `seats`, where more than two people
//! play or they do not come first. In a saved game it adds `late`, for a daily challenge after its
//! day. Backups and `checked.json` begin at version 3, and each key of the settings names its own.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::problem::Fault;
use super::progress::{Hands, Progress};
use crate::app::recipe::date::Date;
use crate::app::recipe::description::{Recipe, Way};
use crate::app::recipe::difficulty::Difficulty;
use crate::app::recipe::seats::Seats;
use crate::app::ways::matches::Tally;
use crate::replay::TwistId;
use crate::twist::Twists;
use crate::{Level, Replay, Rules};

const NEWEST_VERSION: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredWay {
    Arcade,
    Stage(u8),
    Match,
}

/// How a [`Recipe`] is spelt beside a replay, which holds its rules and twists.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RecipeKeys {
    preset: Option<String>,
    level: Option<String>,
    difficulty: Difficulty,
    players: u8,
    daily: Option<Date>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    way: Option<StoredWay>,
    #[serde(default, skip_serializing_if = "Tally::is_empty")]
    pub(crate) tally: Tally,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    ghost: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    seats: Option<String>,
}

impl RecipeKeys {
    fn of(recipe: &Recipe, tally: &Tally) -> Self {
        let (players, seats) = recipe.seats().to_stored();
        Self {
            preset: recipe.mode().map(|preset| preset.to_string()),
            level: recipe.level_name().map(String::from),
            difficulty: recipe.difficulty,
            players: players as u8,
            daily: recipe.daily(),
            way: match recipe.way {
                Way::Arcade => Some(StoredWay::Arcade),
                Way::Stage(index) => Some(StoredWay::Stage(index)),
                Way::Match => Some(StoredWay::Match),
                Way::Free | Way::Daily(_) => None,
            },
            tally: tally.clone(),
            ghost: None,
            seats,
        }
    }

    pub(super) fn recipe(&self, rules: &Rules, twists: &[TwistId], known: &Twists) -> Recipe {
        Recipe {
            preset: self.preset.as_ref().and_then(|name| name.parse().ok()),
            built_level: self.level.clone().map(|name| (name, Vec::new())),
            difficulty: self.difficulty,
            seats: Some(Seats::stored(self.players.into(), self.seats.as_deref(), rules)),
            way: match (self.daily, self.way) {
                (Some(date), _) => Way::Daily(date),
                (_, Some(StoredWay::Arcade)) => Way::Arcade,
                (_, Some(StoredWay::Stage(index))) => Way::Stage(index),
                (_, Some(StoredWay::Match)) => Way::Match,
                (None, None) => Way::Free,
            },
            ..Recipe::like(rules, twists, known)
        }
    }

    /// The lowest version that holds them.
    fn version(&self) -> u32 {
        match self.seats.is_some() || self.players > 2 {
            true => 3,
            false if self.way.is_some() || !self.tally.is_empty() || self.ghost.is_some() => 2,
            false => 1,
        }
    }
}

/// The part of a record that its replay does not hold.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Claim {
    format_version: u32,
    pub(crate) name: String,
    pub(crate) date: Date,
    pub(crate) score: u32,
    pub(crate) terms: RecipeKeys,
}

impl Claim {
    pub(super) fn new(name: String, date: Date, score: u32, progress: &Progress) -> Self {
        let terms = RecipeKeys::of(&progress.recipe, &progress.tally);
        Self { format_version: terms.version(), name, date, score, terms }
    }

    pub(super) fn from_json(text: &str) -> Result<Self, Fault> {
        read(text)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SaveKeys<R> {
    format_version: u32,
    terms: RecipeKeys,
    ranked: bool,
    #[serde(default, skip_serializing_if = "core::ops::Not::not")]
    by_bot: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    speed: Option<usize>,
    #[serde(default, skip_serializing_if = "core::ops::Not::not")]
    late: bool,
    score: u32,
    replay: R,
}

pub(super) fn write_save(progress: &Progress, score: u32, replay: &Replay) -> String {
    let Progress { recipe, tally, ghost, hands, speed, is_late } = progress;
    let terms = RecipeKeys { ghost: ghost.clone(), ..RecipeKeys::of(recipe, tally) };
    let (ranked, by_bot) = (*hands == Hands::People, *hands == Hands::Bot);
    let own_version = if *is_late { 3 } else { 1 + u32::from(by_bot || speed.is_some()) };
    let (format_version, speed, late) = (own_version.max(terms.version()), *speed, *is_late);
    to_json(&SaveKeys { format_version, terms, ranked, by_bot, speed, late, score, replay })
}

pub(super) fn read_save(text: &str, known: &Twists) -> Result<(Progress, Replay), Fault> {
    let SaveKeys { terms, ranked, by_bot, speed, late, replay, .. } =
        read::<SaveKeys<&RawValue>>(text)?;
    let replay = Replay::from_json(replay.get()).map_err(Fault::of_file)?;
    let hands = match (ranked, by_bot) {
        (true, _) => Hands::People,
        (false, true) => Hands::Bot,
        (false, false) => Hands::Mixed,
    };
    let recipe = terms.recipe(replay.rules(), replay.twists(), known);
    let RecipeKeys { tally, ghost, .. } = terms;
    Ok((Progress { recipe, tally, ghost, hands, speed, is_late: late }, replay))
}

pub(super) fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("stored types have no maps with compound keys") + "\n"
}

/// Looks at the version first, since a newer one may stand behind keys that are unknown here.
fn read<'text, T: Deserialize<'text>>(text: &'text str) -> Result<T, Fault> {
    #[derive(Deserialize)]
    struct Envelope<'text> {
        #[serde(borrow)]
        format_version: &'text RawValue,
        replay: Option<&'text RawValue>,
    }
    let text = text.trim_start_matches('\u{FEFF}');
    let Envelope { format_version, replay } = serde_json::from_str(text).map_err(Fault::damaged)?;
    let beside_replay = text.len() - replay.map_or(0, |replay| replay.get().len());
    match format_version.get().parse::<u64>() {
        Ok(version) if version > NEWEST_VERSION.into() => Err(Fault::Newer),
        Ok(0) => Err(Fault::damaged("there is no format version 0")),
        // A parser would quote a misplaced text whole.
        _ if beside_replay > Level::MAX_BYTES => {
            Err(Fault::damaged("it is past the limit of 4 MiB"))
        }
        _ => serde_json::from_str(text).map_err(Fault::damaged),
    }
}
