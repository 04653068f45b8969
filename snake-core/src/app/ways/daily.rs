//! One game for everyone on each day. Its lists are its own, so that a release with more levels or
//! twists still gives the same challenge.

use crate::app::recipe::date::Date;
use crate::app::recipe::description::{Recipe, Way};
use crate::twist::Twists;
use crate::{Level, Preset};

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

pub(crate) fn recipe(date: Date) -> Recipe {
    Recipe {
        level: Level::built_in(LEVELS[date.days_since_1970() as usize % LEVELS.len()]),
        twists: Twists::built_in().only(|tag| challenge(date).0.contains(&tag.as_str())),
        way: Way::Daily(date),
        ..Preset::Classic.into()
    }
}

pub(crate) fn seed(date: Date) -> u64 {
    date.days_since_1970().into()
}

/// The score that keeps a streak going. The game goes on past it.
pub(crate) fn target(date: Date) -> u32 {
    challenge(date).1
}
