//! Bonuses and power-ups at a rising pace, where a higher speed multiplies the points of food.

use core::time::Duration;

use crate::app::recipe::description::{Recipe, Way};
use crate::app::recipe::difficulty::Difficulty;
use crate::rules::{Pace, SpeedLevel};
use crate::twist::Twists;
use crate::{Preset, Rules, Supply};

/// The milliseconds of a tick at each speed. Food is worth 1 at the first, 2 at the second, and so on.
const SPEEDS: [u64; 4] = [150, 120, 96, 77];
/// From each score on, the milliseconds of a tick at the first speed.
const STAGES: [(u32, u64); 6] =
    [(10, 142), (25, 132), (50, 122), (100, 112), (175, 102), (300, 92)];

pub(crate) fn recipe(difficulty: Difficulty) -> Recipe {
    let speed = |(millis, factor)| {
        SpeedLevel::new(Duration::from_millis(millis)).with_points_factor(factor)
    };
    let pace = Pace::levels(SPEEDS.into_iter().zip(1..).map(speed), 0);
    let pace = STAGES
        .into_iter()
        .fold(pace, |pace, (score, millis)| pace.with_stage(score, Duration::from_millis(millis)));
    Recipe {
        rules: Rules::builder().pace(pace).supply(Supply::steady(2)).build().ok(),
        twists: Twists::built_in().only(|tag| ["bonus", "power"].contains(&tag.as_str())),
        difficulty,
        way: Way::Arcade,
        ..Preset::Classic.into()
    }
}
