//! The rules that are a choice between a few ways.

use super::Supply;
use super::optional::OptionalRules;

/// What happens when a snake is told to go the opposite way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub enum Reversal {
    /// It goes straight on.
    #[default]
    Ignored,
    /// It bites itself, however short it is.
    Fatal,
    /// It is a move like any other, as in Battlesnake: fatal if the neck is still there.
    Allowed,
}

/// When a snake that eats gets longer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub enum Growth {
    /// The tail stays put on the move that eats.
    #[default]
    AtOnce,
    /// The tail moves on that move, and stays put from the next.
    NextMove,
}

/// What happens when heads meet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub enum HeadOn {
    /// Heads that meet or swap cells all die.
    #[default]
    AllDie,
    /// A strictly longest snake survives, as in Battlesnake. Heads that swap cells hit each
    /// other's necks. Among equally long rivals, the lowest index is credited.
    LongerWins,
}

/// When a snake that starves, or dies of a hazard or a wall, leaves the field.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub enum Removal {
    /// At the end of the tick, so others can still run into it.
    #[default]
    EndOfTick,
    /// Before collisions are judged, as in Battlesnake.
    BeforeCollisions,
}

/// When deaths end a game of several snakes. A lone snake always plays until it dies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub enum Ending {
    /// The last snake alive wins.
    #[default]
    LastAlive,
    /// The game goes on until all are dead.
    AllDead,
}

/// The rules that a tick reads, kept flat so that it reaches them in one hop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Options {
    pub(crate) reversal: Reversal,
    pub(crate) growth: Growth,
    pub(crate) max_length: Option<u32>,
    pub(crate) supply: Supply,
    pub(crate) food_avoids_heads: bool,
    pub(crate) food_avoids_hazards: bool,
    pub(crate) head_on: HeadOn,
    pub(crate) removal: Removal,
    pub(crate) ending: Ending,
    pub(crate) full_field_wins: bool,
    pub(crate) optional: OptionalRules,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            reversal: Reversal::default(),
            growth: Growth::default(),
            max_length: None,
            supply: Supply::steady(1),
            food_avoids_heads: false,
            food_avoids_hazards: false,
            head_on: HeadOn::default(),
            removal: Removal::default(),
            ending: Ending::default(),
            full_field_wins: true,
            optional: OptionalRules::default(),
        }
    }
}
