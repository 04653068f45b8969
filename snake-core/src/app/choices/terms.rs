use alloc::{string::String, string::ToString, vec::Vec};

use serde::{Deserialize, Serialize};

use super::date::Date;
use super::difficulty::Difficulty;
use super::players::Players;
use super::title::character;
use crate::app::skin::Skin;
use crate::replay::{Replay, TwistId};
use crate::rules::{Preset, Rules};
use crate::twist::{Phrase, Ranking, Twists};
use crate::world::World;

// The labels of a replay.
const LEVEL: &str = "level";
const DIFFICULTY: &str = "difficulty";
const PLAYERS: &str = "players";

/// A way to play that goes beyond one game under its rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(in crate::app) enum Way {
    Arcade,
    /// The stage of the campaign with this index.
    Stage(u8),
    Match,
}

/// What describes a game besides its rules.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::app) struct Terms {
    /// The name of the preset, which gives the flow and the look. A rules file may name none.
    pub(in crate::app) preset: Option<String>,
    pub(in crate::app) level: Option<String>,
    pub(in crate::app) difficulty: Difficulty,
    /// All further snakes are rivals.
    pub(in crate::app) players: Players,
    pub(in crate::app) daily: Option<Date>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(in crate::app) way: Option<Way>,
    /// In a match, the rounds that each snake has won.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(in crate::app) tally: Vec<u8>,
    /// The id of the record that is being raced.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(in crate::app) ghost: Option<String>,
    /// Each twist with its title. The replay stores them, so this does not.
    #[serde(skip)]
    pub(in crate::app) twists: Vec<(TwistId, Phrase)>,
    #[serde(skip)]
    pub(in crate::app) ranking: Ranking,
}

impl Terms {
    /// The terms of a replay: those that it is labelled with, and else the likeliest.
    pub(in crate::app) fn guess(replay: &Replay, known: &Twists) -> Self {
        let rules = replay.rules();
        let same = Preset::all().iter().find(|preset| preset.rules() == *rules);
        let preset = same.or_else(|| {
            Preset::all().iter().find(|preset| character(&preset.rules()) == character(rules))
        });
        let label = |wanted| {
            replay.script.labels.iter().find(|(key, _)| key == wanted).map(|(_, value)| value)
        };
        Self {
            preset: preset.map(Preset::to_string),
            level: label(LEVEL).cloned(),
            difficulty: label(DIFFICULTY).and_then(|name| name.parse().ok()).unwrap_or_default(),
            players: label(PLAYERS).and_then(|count| count.parse().ok()).unwrap_or_default(),
            ..Self::default()
        }
        .with_twists(replay.twists().iter().cloned(), known)
    }

    /// `replay`, with those of these terms that a take-over needs and could not guess.
    pub(in crate::app) fn label(&self, mut replay: Replay) -> Replay {
        let labels = [
            (LEVEL, self.level.clone()),
            (
                DIFFICULTY,
                (self.difficulty != Difficulty::default()).then(|| self.difficulty.to_string()),
            ),
            (PLAYERS, (self.players != Players::default()).then(|| self.players.to_string())),
        ];
        replay.script.labels =
            labels.into_iter().filter_map(|(key, value)| Some((key.into(), value?))).collect();
        replay
    }

    /// A twist that is not among the `known` goes by its tag.
    pub(in crate::app) fn with_twists(
        mut self,
        ids: impl Iterator<Item = TwistId>,
        known: &Twists,
    ) -> Self {
        let titled = |id: TwistId| {
            let title = known.title(id.tag()).unwrap_or_else(|| Phrase::new(id.tag().to_string()));
            (id, title)
        };
        self.twists = ids.map(titled).collect();
        self.ranking =
            known.only(|tag| self.twists.iter().any(|(id, _)| id.tag() == tag)).ranking();
        self
    }

    /// The lowest version of a record or a saved game that holds these terms.
    pub(in crate::app) fn version(&self) -> u32 {
        if self.way.is_some() || !self.tally.is_empty() || self.ghost.is_some() { 2 } else { 1 }
    }

    /// Whether games of the same rules under both terms share a table of records. Names do not
    /// count: a level that is renamed is the same game, and one that is edited is not.
    pub(in crate::app) fn shares_table_with(&self, other: &Self) -> bool {
        let key = |terms: &Self| (terms.difficulty, terms.players, terms.daily, terms.way);
        key(self) == key(other)
            && self.twists.iter().map(|(id, _)| id).eq(other.twists.iter().map(|(id, _)| id))
    }

    pub(in crate::app) fn players(&self, rules: &Rules) -> usize {
        rules.snake_count().min(self.players.count().into())
    }

    /// The snakes that people and rivals steer. Any further one belongs to a twist.
    pub(in crate::app) fn seats(&self, world: &World) -> usize {
        match self.twists.is_empty() {
            true => world.snake_count(),
            false => world.snake_count().min(world.rules().snake_count()),
        }
    }

    /// `None` also for the preset of a later release.
    pub(in crate::app) fn mode(&self) -> Option<Preset> {
        self.preset.as_ref()?.parse().ok()
    }

    pub(in crate::app) fn skin(&self) -> Skin {
        self.mode().map(Skin::of).unwrap_or_default()
    }
}
