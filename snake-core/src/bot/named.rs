//! Bots that people choose by name.

use alloc::{boxed::Box, string::String, vec::Vec};
use core::fmt;

use super::contract::Bot;
use super::kind::{BotKind, UnknownBot};
use crate::arc::Arc;

type Build = dyn Fn(u64) -> Box<dyn Bot> + Send + Sync;

/// A name, and a way to build a bot for each new game. Every [`BotKind`] converts into one.
#[derive(Clone)]
pub struct NamedBot(Arc<(String, Box<Build>)>);

impl NamedBot {
    /// A bot under this name. `build` makes one from a seed.
    pub fn new(name: &str, build: impl Fn(u64) -> Box<dyn Bot> + Send + Sync + 'static) -> Self {
        Self(Arc::new((name.trim().into(), Box::new(build))))
    }

    /// The name that flags and tables use.
    pub fn name(&self) -> &str {
        &self.0.0
    }

    /// A new bot, from a seed such as [`seed_for_bots`](super::seed_for_bots) gives.
    pub fn build(&self, seed: u64) -> Box<dyn Bot> {
        self.0.1(seed)
    }

    fn is_called(&self, name: &str) -> bool {
        self.name().eq_ignore_ascii_case(name.trim())
    }
}

impl From<BotKind> for NamedBot {
    fn from(kind: BotKind) -> Self {
        Self::new(kind.name(), move |seed| kind.build(seed))
    }
}

impl fmt::Debug for NamedBot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name().fmt(f)
    }
}

/// A program's own bots, which join the built-in ones.
///
/// ```
/// use snake_core::bot::{Bot, Bots, Budget};
/// use snake_core::{Direction, SnakeId, World};
///
/// #[derive(Clone)]
/// struct Climber;
///
/// impl Bot for Climber {
///     fn choose(&mut self, _: &World, _: SnakeId, _: &mut Budget) -> Direction {
///         Direction::Up
///     }
/// }
///
/// let bots = Bots::new().with("climber", |_seed| Climber);
/// assert_eq!(bots.find("Climber")?.name(), "climber");
/// assert_eq!(bots.find("hunter")?.name(), "hunter");
/// # Ok::<(), snake_core::bot::UnknownBot>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Bots(Vec<NamedBot>);

impl Bots {
    /// None yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a bot, which `build` makes from a seed. It takes the place of any other of that name,
    /// even a built-in one.
    #[must_use]
    pub fn with<B: Bot>(
        mut self,
        name: &str,
        build: impl Fn(u64) -> B + Send + Sync + 'static,
    ) -> Self {
        self.0.retain(|bot| !bot.is_called(name));
        self.0.push(NamedBot::new(name, move |seed| Box::new(build(seed))));
        self
    }

    /// The program's own, in the order in which they were added.
    pub fn iter(&self) -> impl Iterator<Item = &NamedBot> {
        self.0.iter()
    }

    /// The bot of this name in any letter case, be it one of these or a built-in one.
    ///
    /// # Errors
    ///
    /// If there is none.
    pub fn find(&self, name: &str) -> Result<NamedBot, UnknownBot> {
        let own = self.iter().find(|bot| bot.is_called(name)).cloned();
        own.or_else(|| name.parse::<BotKind>().ok().map(NamedBot::from)).ok_or_else(|| {
            let built_in = BotKind::all().iter().map(|kind| kind.name());
            UnknownBot::new(
                name,
                self.iter().map(NamedBot::name).chain(built_in.map(|name| name as &str)),
            )
        })
    }
}
