//! Bonuses and power-ups at a rising pace, where a higher speed multiplies the points of food.

use core::time::Duration;

use crate::app::choices::plan::Plan;
use crate::app::choices::terms::Way;
use crate::app::{Difficulty, Recipe};
use crate::rules::{Pace, Preset, Rules, SpeedLevel, Supply};

/// The milliseconds of a tick at each speed. Food is worth 1 at the first, 2 at the second, and so on.
const SPEEDS: [u64; 4] = [150, 120, 96, 77];
/// From each score on, the milliseconds of a tick at the first speed.
const STAGES: [(u32, u64); 6] =
    [(10, 142), (25, 132), (50, 122), (100, 112), (175, 102), (300, 92)];

pub(in crate::app) fn plan(difficulty: Difficulty) -> Plan {
    let speed = |(millis, factor)| {
        SpeedLevel::new(Duration::from_millis(millis)).with_points_factor(factor)
    };
    let pace = Pace::levels(SPEEDS.into_iter().zip(1..).map(speed), 0);
    let pace = STAGES
        .into_iter()
        .fold(pace, |pace, (score, millis)| pace.with_stage(score, Duration::from_millis(millis)));
    let recipe = Recipe {
        rules: Rules::builder().pace(pace).supply(Supply::steady(2)).build().ok(),
        twists: super::built_in(&["bonus", "power"]),
        difficulty,
        ..Preset::Classic.into()
    };
    let mut plan = recipe.plan().expect("the arcade's rules are valid");
    plan.terms.way = Some(Way::Arcade);
    plan
}
