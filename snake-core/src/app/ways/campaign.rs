//! The twelve levels in order, each with a target and three lives.

use alloc::{format, string::String, vec::Vec};

use super::goal::Goal;
use crate::app::recipe::description::{Recipe, Way};
use crate::app::recipe::difficulty::Difficulty;
use crate::app::recipe::title;
use crate::app::text::{Language, Text};
use crate::app::view::stars::Stars;
use crate::rules::Ending;
use crate::twist::Twists;
use crate::twist::built_in::Lives;
use crate::{Edit, Level, Preset, Replay, Rules, SnakeId};

pub(crate) const MOST_STARS: u8 = 3;
pub(crate) const ALL_STARS: u8 = STAGES.len() as u8 * MOST_STARS;

pub(crate) struct Stage {
    pub(crate) level: &'static str,
    target: u32,
    twists: &'static [&'static str],
    rivals: u8,
}

const fn stage(
    level: &'static str,
    target: u32,
    twists: &'static [&'static str],
    rivals: u8,
) -> Stage {
    Stage { level, target, twists, rivals }
}

/// Each new thing comes alone first.
pub(crate) const STAGES: [Stage; 12] = [
    stage("Pillars", 10, &[], 0),
    stage("Corners", 30, &["bonus"], 0),
    stage("Cross", 25, &["walls"], 0),
    stage("Gateways", 20, &["winged"], 0),
    stage("Lanes", 20, &["poison"], 0),
    stage("Rooms", 15, &[], 1),
    stage("Grove", 30, &["power"], 0),
    stage("Islands", 20, &["twin"], 0),
    stage("Comb", 20, &["bonus"], 2),
    stage("Citadel", 15, &["mirror"], 0),
    stage("Spiral", 20, &["walls", "poison"], 0),
    stage("Vaults", 40, &["bonus", "power"], 2),
];

impl Stage {
    /// Its target, and what it brings.
    pub(crate) fn summary(&self, language: Language) -> String {
        let twists = self.twists();
        let titles = twists
            .ids()
            .filter_map(|id| twists.title(id.tag()))
            .map(|title| language.phrase(&title));
        let rivals = title::rivals(self.rivals.into(), language);
        let target = format!("{} {}", language.text(Text::Target), self.target);
        language.list([target].into_iter().chain(titles).chain(rivals))
    }

    fn twists(&self) -> Twists {
        Twists::built_in().only(|tag| self.twists.contains(&tag.as_str()))
    }
}

/// `None` past the last stage.
pub(crate) fn recipe(index: u8, difficulty: Difficulty) -> Option<Recipe> {
    let stage = STAGES.get(usize::from(index))?;
    Some(Recipe {
        // Outliving the rivals is not enough.
        rules: Rules::builder().ending(Ending::AllDead).build().ok(),
        level: Level::built_in(stage.level),
        players: Some(1),
        rivals: Some(stage.rivals.into()),
        food: Some(2 + u16::from(stage.rivals)),
        twists: stage.twists().with(Lives::new(MOST_STARS)).with(Goal(stage.target)),
        difficulty,
        way: Way::Stage(index),
        ..Preset::Classic.into()
    })
}

/// The stars of a stage that was cleared: one for each life left.
pub(crate) fn stars_of(replay: &Replay) -> u8 {
    // The mirror lays the pair out anew at the start and after a revival, which costs no life.
    let mut revivals = replay
        .edits()
        .filter_map(|(tick, edit)| {
            matches!(edit, Edit::Revive { snake: SnakeId::FIRST, .. } if tick > 0).then_some(tick)
        })
        .collect::<Vec<_>>();
    revivals.dedup();
    MOST_STARS.saturating_sub(revivals.len() as u8).max(1)
}

pub(crate) fn stars(earned: u8) -> Stars {
    Stars { earned, most: MOST_STARS }
}
