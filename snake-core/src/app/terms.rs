use alloc::{string::String, string::ToString, vec::Vec};

use serde::{Deserialize, Serialize};

use super::date::Date;
use super::difficulty::Difficulty;
use super::names::printable;
use super::players::Players;
use super::skin::Skin;
use super::text::{Language, Text};
use crate::rules::{Preset, Rules};

/// What describes a game besides its rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Terms {
    /// The name of the preset, which gives the flow and the look. A rules file may name none.
    pub(super) preset: Option<String>,
    pub(super) level: Option<String>,
    pub(super) difficulty: Difficulty,
    /// All further snakes are rivals.
    pub(super) players: Players,
    pub(super) daily: Option<Date>,
}

/// What a preset keeps under any level, size, start length and number of snakes.
fn character(rules: &Rules) -> impl PartialEq {
    let food = (rules.food_kinds(), rules.supply(), rules.growth(), rules.max_length());
    let dangers = (rules.reversal(), rules.head_on(), rules.health(), rules.shrink_every());
    (rules.pace(), food, dangers, rules.is_constrictor())
}

impl Terms {
    /// The likeliest terms of a replay, which holds only rules.
    pub(super) fn guess(rules: &Rules) -> Self {
        let same = Preset::all().iter().find(|preset| preset.rules() == *rules);
        let preset = same.or_else(|| {
            Preset::all().iter().find(|preset| character(&preset.rules()) == character(rules))
        });
        Self {
            preset: preset.map(Preset::to_string),
            level: None,
            difficulty: Difficulty::Normal,
            players: Players::One,
            daily: None,
        }
    }

    pub(super) fn players(&self, rules: &Rules) -> usize {
        rules.snake_count().min(self.players.count().into())
    }

    pub(super) fn mode(&self) -> &str {
        self.preset.as_deref().unwrap_or_default()
    }

    pub(super) fn skin(&self) -> Skin {
        self.mode().parse().unwrap_or_default()
    }

    /// A name for the game, which leaves out whatever is as its preset has it.
    pub(super) fn title(&self, rules: &Rules, language: Language) -> String {
        let usual = self.mode().parse().map_or_else(|_| rules.clone(), Preset::rules);
        let mode = match (self.daily, &self.preset) {
            (Some(date), _) => language.fill(Text::DailyOf, &[&date]),
            (None, Some(preset)) => printable(preset),
            (None, None) => language.text(Text::Custom),
        };
        let resized = (self.preset.is_none() || rules.size() != usual.size())
            .then(|| rules.size().to_string());
        let rivals = match rules.snake_count() - self.players(rules) {
            0 => None,
            1 => Some(language.text(Text::OneRival)),
            count => Some(language.fill(Text::SomeRivals, &[&count])),
        };
        let length = rules.start_length();
        let parts = [
            Some(mode),
            (character(rules) != character(&usual)).then(|| language.text(Text::Custom)),
            self.level.as_deref().map(printable).or(resized),
            (rules.wraps() && self.daily.is_none()).then(|| language.text(Text::Wrap)),
            (length != usual.start_length()).then(|| language.fill(Text::StartLength, &[&length])),
            (self.players == Players::Two).then(|| language.text(Text::TwoPlayers)),
            rivals,
            (self.difficulty != Difficulty::Normal).then(|| language.text(self.difficulty.text())),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }
}
