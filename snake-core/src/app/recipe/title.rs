//! A name for a game, which leaves out whatever is as its preset has it.

use alloc::{string::String, string::ToString, vec::Vec};

use super::description::{Recipe, Way};
use super::difficulty::Difficulty;
use crate::app::text::{Language, Text};
use crate::replay::TwistId;
use crate::{Preset, Rules};

const MOST_TWISTS_NAMED: usize = 3;

/// What a preset keeps under any level, size, start length, amount of food and number of snakes.
pub(crate) fn character(rules: &Rules) -> impl PartialEq {
    let supply = (rules.supply().chance_percent(), rules.supply().batch());
    let food = (rules.food_kinds(), supply, rules.growth(), rules.max_length());
    let dangers = (rules.reversal(), rules.head_on(), rules.health(), rules.shrink_every());
    (rules.pace(), food, dangers, rules.is_constrictor(), rules.has_snail_trails())
}

/// The further rules that a preset keeps. Other values of these still look and flow as it does.
fn fine_print(rules: &Rules) -> impl PartialEq {
    let ending = (rules.removal(), rules.ending(), rules.full_field_wins());
    (rules.has_stacked_start(), rules.food_avoids_heads(), ending)
}

/// Whom a title is for.
#[derive(Clone, Copy)]
pub(crate) enum Audience {
    Player(Language),
    /// A player in a game, where there is no room to name many twists.
    Playing(Language),
    /// Programs get English, with modes and twists named as in flags.
    Program,
}

impl Audience {
    pub(crate) fn language(self) -> Language {
        if let Self::Player(language) | Self::Playing(language) = self {
            language
        } else {
            Language::English
        }
    }
}

impl Recipe {
    /// It builds no rules, so a menu can ask for it on any field.
    pub(crate) fn title(&self, language: Language) -> String {
        self.title_for(Audience::Player(language))
    }

    pub(crate) fn title_for(&self, audience: Audience) -> String {
        let (language, is_for_player) =
            (audience.language(), !matches!(audience, Audience::Program));
        let mode = match (self.way, self.mode()) {
            (Way::Arcade, _) => language.text(Text::Arcade),
            (Way::Stage(index), _) => language.fill(Text::StageNumber, &[&(u16::from(index) + 1)]),
            (Way::Match, _) => language.text(Text::Match),
            (Way::Daily(date), _) if is_for_player => language.fill(Text::DailyOf, &[&date]),
            (Way::Daily(date), _) => alloc::format!("daily {date}"),
            (Way::Free, Some(preset)) if is_for_player => language.text(Text::name_of(preset)),
            (Way::Free, Some(preset)) => preset.to_string(),
            (Way::Free, None) => language.text(Text::Custom),
        };
        let level = self.level_name().map(|name| language.level_name(name));
        let difficulty =
            (self.difficulty != Difficulty::Normal).then(|| language.text(self.difficulty.text()));
        if matches!(self.way, Way::Arcade | Way::Stage(_)) {
            // Their rules and twists go without saying.
            return language.list([Some(mode), level, difficulty].into_iter().flatten());
        }
        let base = self.base();
        let usual = self.mode().map_or_else(|| base.clone(), Preset::rules);
        let (size, length, seats) = (self.size(), self.start_length(), self.seats());
        let is_custom =
            character(&base) != character(&usual) || fine_print(&base) != fine_print(&usual);
        let food = match self.food() {
            Some(food) => Some(food).filter(|&food| {
                usual.supply().batch().is_some() || food != usual.supply().minimum()
            }),
            None => (base.supply() != usual.supply()).then(|| base.supply().minimum()),
        };
        let twist = |id: TwistId| match self.twists.title(id.tag()) {
            Some(title) if is_for_player => language.phrase(&title),
            _ => id.to_string(),
        };
        let twists = match (audience, Vec::from_iter(self.twists.ids().map(twist))) {
            (Audience::Playing(_), many) if many.len() > MOST_TWISTS_NAMED => {
                language.fill(Text::SomeTwists, &[&many.len()])
            }
            (_, titles) => titles.join(" + "),
        };
        let people = seats.people().count();
        let parts = [
            Some(mode),
            (is_custom || food.is_some() && !is_for_player).then(|| language.text(Text::Custom)),
            level.or((self.mode().is_none() || size != usual.size()).then(|| size.to_string())),
            Some(twists).filter(|twists| !twists.is_empty()),
            self.wraps().then(|| language.text(Text::Wrap)),
            (length != usual.start_length()).then(|| language.fill(Text::StartLength, &[&length])),
            (people > 1).then(|| language.fill(Text::SomePlayers, &[&people])),
            rivals(seats.count() - people, language),
            food.filter(|_| is_for_player && !is_custom && self.way != Way::Match)
                .map(|count| language.fill(Text::FoodCount, &[&count])),
            difficulty,
        ];
        language.list(parts.into_iter().flatten())
    }
}

pub(crate) fn rivals(count: usize, language: Language) -> Option<String> {
    match count {
        0 => None,
        1 => Some(language.text(Text::OneRival)),
        count => Some(language.fill(Text::SomeRivals, &[&count])),
    }
}
