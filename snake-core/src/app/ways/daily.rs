//! One game for everyone on each day. Its lists are its own, so that a release with more levels or
//! twists still deals the same challenge.

use crate::app::choices::plan::Plan;
use crate::app::profile::records::Records;
use crate::app::{Date, Recipe};
use crate::level::Level;
use crate::rules::Preset;

const LEVELS: [&str; 12] = [
    "pillars", "rooms", "comb", "corners", "grove", "citadel", "cross", "lanes", "spiral",
    "gateways", "islands", "vaults",
];

/// Twists, and the score to reach under them. Eleven of them meet each level in turn.
const CHALLENGES: [(&[&str], u32); 11] = [
    (&["bonus"], 35),
    (&["walls"], 20),
    (&["winged", "lives"], 20),
    (&["poison"], 18),
    (&["bonus", "power"], 40),
    (&["twin", "lives"], 18),
    (&["bonus", "walls"], 30),
    (&["power"], 25),
    (&["winged"], 15),
    (&["poison", "power"], 20),
    (&["walls", "poison", "lives"], 25),
];

fn challenge(date: Date) -> (&'static [&'static str], u32) {
    CHALLENGES[date.days_since_1970() as usize % CHALLENGES.len()]
}

pub(in crate::app) fn plan(date: Date) -> Plan {
    let recipe = Recipe {
        level: Level::built_in(LEVELS[date.days_since_1970() as usize % LEVELS.len()]),
        twists: super::built_in(challenge(date).0),
        ..Preset::Classic.into()
    };
    let mut plan = recipe.plan().expect("every built-in level fits the classic rules");
    plan.terms.daily = Some(date);
    plan
}

/// The score that keeps a streak going. The game goes on past it.
pub(in crate::app) fn target(date: Date) -> u32 {
    challenge(date).1
}

/// The days in a row on which the target was reached. Today does not break it before it is over.
pub(in crate::app) fn streak(records: &Records, today: Date) -> usize {
    let is_reached = |day: &u32| {
        records.tables().iter().any(|table| {
            table.daily().is_some_and(|date| {
                date.days_since_1970() == *day && table.records()[0].score() >= target(date)
            })
        })
    };
    let today = today.days_since_1970();
    (0..today).rev().take_while(is_reached).count() + usize::from(is_reached(&today))
}
