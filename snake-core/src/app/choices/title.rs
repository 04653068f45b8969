//! A name for a game, which leaves out whatever is as its preset has it.

use alloc::{string::String, string::ToString, vec::Vec};

use super::difficulty::Difficulty;
use super::players::Players;
use super::terms::{Terms, Way};
use crate::app::text::names::printable;
use crate::app::text::{Language, Text};
use crate::geometry::Size;
use crate::rules::{Preset, Rules};

/// What a preset keeps under any level, size, start length, amount of food and number of snakes.
pub(super) fn character(rules: &Rules) -> impl PartialEq {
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

/// What a title tells of the rules. A menu knows this much without building them.
pub(in crate::app) struct Outline {
    pub(in crate::app) size: Size,
    pub(in crate::app) wraps: bool,
    pub(in crate::app) snake_count: usize,
    pub(in crate::app) start_length: u32,
    /// The amount of food, if it is not the preset's.
    pub(in crate::app) food: Option<u16>,
    /// Whether the rules differ from their preset's in some other way.
    pub(in crate::app) is_custom: bool,
}

/// Whom a title is for.
#[derive(Clone, Copy)]
pub(in crate::app) enum Audience {
    Player(Language),
    /// Programs get English, with modes and twists named as in flags.
    Program,
}

impl Terms {
    pub(in crate::app) fn title(&self, rules: &Rules, language: Language) -> String {
        self.title_for(rules, Audience::Player(language))
    }

    pub(in crate::app) fn title_for(&self, rules: &Rules, audience: Audience) -> String {
        let usual = self.mode().map_or_else(|| rules.clone(), Preset::rules);
        let outline = Outline {
            size: rules.size(),
            wraps: rules.wraps(),
            snake_count: rules.snake_count(),
            start_length: rules.start_length(),
            food: (rules.supply() != usual.supply()).then(|| rules.supply().minimum()),
            is_custom: character(rules) != character(&usual)
                || fine_print(rules) != fine_print(&usual),
        };
        self.title_of(&outline, &usual, audience)
    }

    /// The title of rules with this `outline`, under a preset that has the `usual` ones.
    pub(in crate::app) fn title_of(
        &self,
        outline: &Outline,
        usual: &Rules,
        audience: Audience,
    ) -> String {
        let (language, is_for_player) = match audience {
            Audience::Player(language) => (language, true),
            Audience::Program => (Language::English, false),
        };
        let mode = match (self.way, self.daily, self.mode(), &self.preset) {
            (Some(Way::Arcade), ..) => language.text(Text::Arcade),
            (Some(Way::Stage(index)), ..) => {
                language.fill(Text::StageNumber, &[&(u16::from(index) + 1)])
            }
            (Some(Way::Match), ..) => language.text(Text::Match),
            (_, Some(date), ..) if is_for_player => language.fill(Text::DailyOf, &[&date]),
            (_, Some(date), ..) => alloc::format!("daily {date}"),
            (_, _, Some(preset), _) if is_for_player => language.text(Text::name_of(preset)),
            (.., Some(name)) => printable(name),
            (.., None) => language.text(Text::Custom),
        };
        let resized = (self.preset.is_none() || outline.size != usual.size())
            .then(|| outline.size.to_string());
        let field = self.level.as_deref().map(|name| language.level_name(name)).or(resized);
        let difficulty =
            (self.difficulty != Difficulty::Normal).then(|| language.text(self.difficulty.text()));
        if matches!(self.way, Some(Way::Arcade | Way::Stage(_))) {
            // Their rules and twists go without saying.
            return join(
                language,
                [Some(mode), field.filter(|_| self.level.is_some()), difficulty],
            );
        }
        let rivals = match outline.snake_count.saturating_sub(self.players.count().into()) {
            0 => None,
            1 => Some(language.text(Text::OneRival)),
            count => Some(language.fill(Text::SomeRivals, &[&count])),
        };
        let twists = self
            .twists
            .iter()
            .map(|(id, title)| if is_for_player { language.phrase(title) } else { id.to_string() });
        let twists = twists.collect::<Vec<_>>().join(" + ");
        let food = outline.food.filter(|_| is_for_player && !outline.is_custom);
        let is_custom = outline.is_custom || outline.food.is_some() && !is_for_player;
        let length = outline.start_length;
        join(
            language,
            [
                Some(mode),
                is_custom.then(|| language.text(Text::Custom)),
                field,
                Some(twists).filter(|twists| !twists.is_empty()),
                (outline.wraps && self.daily.is_none()).then(|| language.text(Text::Wrap)),
                (length != usual.start_length())
                    .then(|| language.fill(Text::StartLength, &[&length])),
                (self.players == Players::Two).then(|| language.text(Text::TwoPlayers)),
                rivals,
                food.filter(|_| self.way.is_none())
                    .map(|count| language.fill(Text::FoodCount, &[&count])),
                difficulty,
            ],
        )
    }
}

fn join<const PARTS: usize>(language: Language, parts: [Option<String>; PARTS]) -> String {
    language.list(parts.into_iter().flatten())
}
