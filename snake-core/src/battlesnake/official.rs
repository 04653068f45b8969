//! Which official ruleset a game is played under.

use alloc::string::String;
use core::fmt::Display;

use super::fault::RequestError;
use super::terms::{FULL_HEALTH, USUAL_SHRINKING};
use super::wire::{GameInfo, RoyaleSettings, Ruleset, Settings, SquadSettings};
use crate::rules::{Ending, Growth, HeadOn, Removal, Reversal, Rules};
use crate::twist::Twists;

/// The time for a reply that the official program allows, in milliseconds.
const USUAL_TIMEOUT: u32 = 500;

pub(super) fn not_carried(field: &str, what: impl Display) -> RequestError {
    RequestError::new(field, format_args!("a Battlesnake request cannot carry {what}"))
}

pub(super) fn twist_not_carried(tag: impl Display) -> RequestError {
    not_carried("game.ruleset", format_args!("the twist `{tag}`"))
}

impl GameInfo {
    /// The ruleset and map that `rules` are, with the official timeout and an empty id. Starts,
    /// points and pace do not matter, since no bot needs to know them.
    ///
    /// # Errors
    ///
    /// If no official game is played so. The message names the twist, or the rule as a rules file does.
    pub fn of(rules: &Rules, twists: &Twists) -> Result<Self, RequestError> {
        if let Some(twist) = twists.ids().next() {
            return Err(twist_not_carried(twist.tag()));
        }
        if rules.portals().len() > 0 {
            return Err(not_carried("board", "a portal"));
        }
        let cure = "start from the preset battlesnake, constrictor, royale or snail";
        if let Some(rule) = unofficial_rule(rules) {
            return Err(not_carried("game.ruleset", format_args!("this game's `{rule}`; {cure}")));
        }
        let shrinking = rules.shrink_every().map(|ticks| ticks.get() as i32);
        let name = match (rules.wraps(), rules.is_constrictor()) {
            _ if is_solo(rules) => "solo",
            (true, true) => "wrapped_constrictor",
            (true, false) => "wrapped",
            (false, true) => "constrictor",
            (false, false) if shrinking.is_some() => "royale",
            (false, false) => "standard",
        };
        let map = match shrinking {
            Some(_) => "royale",
            None if rules.has_snail_trails() => "snail_mode",
            None => "standard",
        };
        let chance = i32::from(rules.supply().chance_percent());
        let settings = Settings {
            food_spawn_chance: Some(if chance == 0 { 0 } else { chance + 1 }),
            minimum_food: Some(rules.supply().minimum().into()),
            hazard_damage_per_turn: rules.health().map(|health| health.hazard_damage().into()),
            royale: RoyaleSettings { shrink_every_n_turns: shrinking.or(Some(USUAL_SHRINKING)) },
            hazard_map: Some(String::new()),
            hazard_map_author: Some(String::new()),
            squad: SquadSettings::default(),
        };
        let version = concat!("snake-core ", env!("CARGO_PKG_VERSION")).into();
        let ruleset = Ruleset { name: name.into(), version, settings };
        let [id, source] = Default::default();
        Ok(Self { id, ruleset, map: map.into(), timeout: USUAL_TIMEOUT, source })
    }
}

fn is_solo(rules: &Rules) -> bool {
    rules.ending() == Ending::AllDead && !rules.wraps() && !rules.is_constrictor()
}

/// The first rule that no official game has.
fn unofficial_rule(rules: &Rules) -> Option<&'static str> {
    let health = rules.health().map(|health| (health.max(), health.hunger()));
    // A lone snake plays until it dies under either ending.
    let ends_officially =
        rules.ending() == Ending::LastAlive || is_solo(rules) || rules.snake_count() == 1;
    let shrinks_officially = rules
        .shrink_every()
        .is_none_or(|ticks| i32::try_from(ticks.get()).is_ok() && !rules.has_snail_trails());
    let checks = [
        ("health", health == Some((FULL_HEALTH, 1))),
        ("reversal", rules.reversal() == Reversal::Allowed),
        ("growth", rules.growth() == Growth::NextMove),
        ("head_on", rules.head_on() == HeadOn::LongerWins),
        ("removal", rules.removal() == Removal::BeforeCollisions),
        ("max_length", rules.max_length().is_none()),
        ("full_field_wins", !rules.full_field_wins()),
        ("ending", ends_officially),
        ("food", rules.food_kinds().iter().all(|kind| kind.growth() == 1)),
        ("supply", rules.supply().batch().is_none()),
        ("food_avoids_heads", rules.food_avoids_heads()),
        ("shrink_every", shrinks_officially),
    ];
    checks.into_iter().find(|&(_, is_official)| !is_official).map(|(rule, _)| rule)
}
