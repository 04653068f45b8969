use alloc::{string::String, string::ToString, vec::Vec};

use serde::{Deserialize, Serialize};

use super::date::Date;
use super::difficulty::Difficulty;
use super::names::printable;
use super::players::Players;
use super::skin::Skin;
use super::text::{Language, Text};
use crate::geometry::Size;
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

/// The further rules that a preset keeps. Other values of these still look and flow as it does.
fn fine_print(rules: &Rules) -> impl PartialEq {
    (
        rules.has_stacked_start(),
        rules.food_avoids_heads(),
        rules.removal(),
        rules.ending(),
        rules.full_field_wins(),
    )
}

/// What a title tells of the rules. A menu knows this much without building them.
pub(super) struct Outline {
    pub(super) size: Size,
    pub(super) wraps: bool,
    pub(super) snake_count: usize,
    pub(super) start_length: u32,
    /// Whether the rules differ from their preset's in some other way.
    pub(super) is_custom: bool,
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
        let outline = Outline {
            size: rules.size(),
            wraps: rules.wraps(),
            snake_count: rules.snake_count(),
            start_length: rules.start_length(),
            is_custom: character(rules) != character(&usual)
                || fine_print(rules) != fine_print(&usual),
        };
        self.title_of(&outline, &usual, language)
    }

    /// The title of rules with this `outline`, under a preset that has the `usual` ones.
    pub(super) fn title_of(&self, outline: &Outline, usual: &Rules, language: Language) -> String {
        let mode = match (self.daily, &self.preset) {
            (Some(date), _) => language.fill(Text::DailyOf, &[&date]),
            (None, Some(preset)) => printable(preset),
            (None, None) => language.text(Text::Custom),
        };
        let resized = (self.preset.is_none() || outline.size != usual.size())
            .then(|| outline.size.to_string());
        let rivals = match outline.snake_count.saturating_sub(self.players.count().into()) {
            0 => None,
            1 => Some(language.text(Text::OneRival)),
            count => Some(language.fill(Text::SomeRivals, &[&count])),
        };
        let length = outline.start_length;
        let parts = [
            Some(mode),
            outline.is_custom.then(|| language.text(Text::Custom)),
            self.level.as_deref().map(printable).or(resized),
            (outline.wraps && self.daily.is_none()).then(|| language.text(Text::Wrap)),
            (length != usual.start_length()).then(|| language.fill(Text::StartLength, &[&length])),
            (self.players == Players::Two).then(|| language.text(Text::TwoPlayers)),
            rivals,
            (self.difficulty != Difficulty::Normal).then(|| language.text(self.difficulty.text())),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }
}
