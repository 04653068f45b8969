//! The twelve levels in order, each with a target and three lives.
//!
//! Progress is no file of its own: it is read from the records, so each star is proved by a replay.

use alloc::{format, string::String, vec::Vec};

use super::goal::Goal;
use crate::app::choices::plan::Plan;
use crate::app::choices::terms::Way;
use crate::app::profile::records::Records;
use crate::app::text::Text;
use crate::app::{Difficulty, Language, Players, Recipe};
use crate::rules::{Ending, Preset, Rules};
use crate::twist::built_in::Lives;
use crate::{Edit, Level, Replay, SnakeId};

pub(in crate::app) const MOST_STARS: u8 = 3;

pub(in crate::app) struct Stage {
    pub(in crate::app) level: &'static str,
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
pub(in crate::app) const STAGES: [Stage; 12] = [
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
    pub(in crate::app) fn summary(&self, language: Language) -> String {
        let twists = super::built_in(self.twists);
        let titles = twists
            .ids()
            .filter_map(|id| twists.title(id.tag()))
            .map(|title| language.phrase(&title));
        let rivals = match self.rivals {
            0 => None,
            1 => Some(language.text(Text::OneRival)),
            count => Some(language.fill(Text::SomeRivals, &[&count])),
        };
        let target = format!("{} {}", language.text(Text::Target), self.target);
        language.list([target].into_iter().chain(titles).chain(rivals))
    }
}

/// `None` past the last stage.
pub(in crate::app) fn plan(index: u8, difficulty: Difficulty) -> Option<Plan> {
    let stage = STAGES.get(usize::from(index))?;
    let recipe = Recipe {
        // Outliving the rivals is not enough.
        rules: Rules::builder().ending(Ending::AllDead).build().ok(),
        level: Level::built_in(stage.level),
        players: Some(Players::One),
        rivals: Some(stage.rivals.into()),
        food: Some(2 + u16::from(stage.rivals)),
        twists: super::built_in(stage.twists).with(Lives::new(MOST_STARS)).with(Goal(stage.target)),
        difficulty,
        ..Preset::Classic.into()
    };
    let mut plan = recipe.plan().expect("every stage fits its level");
    plan.terms.way = Some(Way::Stage(index));
    Some(plan)
}

/// The stars of a stage that was cleared: one for each life left.
pub(in crate::app) fn stars_of(replay: &Replay) -> u8 {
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

/// The most stars won on a stage, at any difficulty.
pub(in crate::app) fn best_stars(records: &Records, index: u8) -> u8 {
    let tables = records.tables().iter().filter(|table| table.terms.way == Some(Way::Stage(index)));
    tables.map(|table| table.records()[0].stars).max().unwrap_or(0)
}

pub(in crate::app) fn all_stars(records: &Records) -> u8 {
    (0..STAGES.len() as u8).map(|index| best_stars(records, index)).sum()
}

/// The index of the furthest stage that may be played.
pub(in crate::app) fn reached(records: &Records) -> u8 {
    let last = STAGES.len() as u8 - 1;
    (0..last).rfind(|&index| best_stars(records, index) > 0).map_or(0, |cleared| cleared + 1)
}

/// Such as `**-`, which any terminal can show.
pub(in crate::app) fn stars_text(stars: u8) -> String {
    (0..MOST_STARS).map(|star| if star < stars { '*' } else { '-' }).collect()
}
