use alloc::{boxed::Box, string::String, vec::Vec};
use core::{any::Any, fmt, str::FromStr};

use super::{contract::Bot, greedy::Greedy, hunter::Hunter, random::Random, solver::Solver};

/// One of the built-in bots. It prints as its name, and parses from it in any letter case.
///
/// ```
/// use snake_core::bot::BotKind;
///
/// assert_eq!("Hunter".parse(), Ok(BotKind::Hunter));
/// assert_eq!(BotKind::Solver.to_string(), "solver");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BotKind {
    /// Any safe move.
    Random,
    /// The shortest way to food: an easy rival.
    Greedy,
    /// Alone on an open field, fills it every time. Among rivals it plays as `Hunter`.
    Solver,
    /// Searches ahead, holds space and cuts other snakes off.
    Hunter,
}

impl BotKind {
    /// Every built-in bot.
    pub const fn all() -> &'static [Self] {
        &[Self::Random, Self::Greedy, Self::Solver, Self::Hunter]
    }

    /// The name, in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Greedy => "greedy",
            Self::Solver => "solver",
            Self::Hunter => "hunter",
        }
    }

    /// A new bot. The same seed, budgets and positions give the same moves. Bots on different
    /// snakes may share a seed, with each other and with the world.
    pub fn build(self, seed: u64) -> Box<dyn Bot> {
        match self {
            Self::Random => Box::new(Random::new(seed)),
            Self::Greedy => Box::new(Greedy::new(seed)),
            Self::Solver => Box::new(Solver::new(seed)),
            Self::Hunter => Box::new(Hunter::new(seed)),
        }
    }
}

/// A [hunter](BotKind::Hunter) that a person can beat. It looks one tick ahead and judges by rules
/// of thumb, since the fitted network is cunning on any budget.
pub fn modest_hunter(seed: u64) -> Box<dyn Bot> {
    Box::new(Hunter::modest(seed))
}

/// Whether it is one of ours, which never draw on the random numbers of the world that they see.
pub(super) fn is_built_in(bot: &dyn Any) -> bool {
    bot.is::<Solver>() || bot.is::<Hunter>() || bot.is::<Greedy>() || bot.is::<Random>()
}

impl fmt::Display for BotKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for BotKind {
    type Err = UnknownBot;

    fn from_str(name: &str) -> Result<Self, UnknownBot> {
        let found = Self::all().iter().find(|kind| kind.name().eq_ignore_ascii_case(name.trim()));
        found
            .copied()
            .ok_or_else(|| UnknownBot::new(name, Self::all().iter().map(|kind| kind.name())))
    }
}

/// A name that no bot has. The message lists the known ones.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no bot is called {name:?}; choose one of {known}")]
pub struct UnknownBot {
    name: String,
    known: String,
}

impl UnknownBot {
    pub(super) fn new<'a>(name: &str, known: impl Iterator<Item = &'a str>) -> Self {
        Self { name: name.into(), known: Vec::from_iter(known).join(", ") }
    }
}
