use alloc::{string::String, string::ToString, vec::Vec};

use serde::{Deserialize, Serialize};

use crate::app::choices::date::Date;
use crate::app::choices::difficulty::Difficulty;
use crate::app::choices::players::Players;
use crate::app::skin::Skin;
use crate::app::text::names::printable;
use crate::app::text::{Language, Text};
use crate::geometry::Size;
use crate::rules::{Preset, Rules};

/// What describes a game besides its rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::app) struct Terms {
    /// The name of the preset, which gives the flow and the look. A rules file may name none.
    pub(in crate::app) preset: Option<String>,
    pub(in crate::app) level: Option<String>,
    pub(in crate::app) difficulty: Difficulty,
    /// All further snakes are rivals.
    pub(in crate::app) players: Players,
    pub(in crate::app) daily: Option<Date>,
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
pub(in crate::app) struct Outline {
    pub(in crate::app) size: Size,
    pub(in crate::app) wraps: bool,
    pub(in crate::app) snake_count: usize,
    pub(in crate::app) start_length: u32,
    /// Whether the rules differ from their preset's in some other way.
    pub(in crate::app) is_custom: bool,
}

impl Terms {
    /// The likeliest terms of a replay, which holds only rules.
    pub(in crate::app) fn guess(rules: &Rules) -> Self {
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

    pub(in crate::app) fn players(&self, rules: &Rules) -> usize {
        rules.snake_count().min(self.players.count().into())
    }

    /// `None` also for the preset of a later release.
    pub(in crate::app) fn mode(&self) -> Option<Preset> {
        self.preset.as_ref()?.parse().ok()
    }

    pub(in crate::app) fn skin(&self) -> Skin {
        self.mode().map(Skin::of).unwrap_or_default()
    }

    /// A name for the game, which leaves out whatever is as its preset has it.
    pub(in crate::app) fn title(&self, rules: &Rules, language: Language) -> String {
        let usual = self.mode().map_or_else(|| rules.clone(), Preset::rules);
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
    pub(in crate::app) fn title_of(
        &self,
        outline: &Outline,
        usual: &Rules,
        language: Language,
    ) -> String {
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
