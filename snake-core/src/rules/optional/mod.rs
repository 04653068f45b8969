//! The rules that most games go without. Each is one module, with its settings, its checks, its
//! part of the checksum, its state and what it does on a tick.
//!
//! The lists here are taken apart without `..`, so a rule that one of them forgets does not compile.

mod constriction;
mod health;
mod shrinking;
mod snail_trails;

pub(crate) use constriction::Constriction;
pub use health::Health;
pub(crate) use shrinking::{SafeArea, Shrinking};
pub(crate) use snail_trails::SnailTrails;

use super::error::RulesError;
use crate::digest::Digest;

trait OptionalRule {
    fn check(&self, _all: &OptionalRules) -> Result<(), RulesError> {
        Ok(())
    }

    /// Adds its settings to the checksum of rules that use it.
    fn add_to(&self, digest: &mut Digest);

    /// Whether the fast path knows all that it does before upkeep. If not, ticks are slower but right.
    fn allows_fast_path(&self) -> bool {
        false
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct OptionalRules {
    pub(crate) constriction: Option<Constriction>,
    pub(crate) shrinking: Option<Shrinking>,
    pub(crate) health: Option<Health>,
    pub(crate) snail_trails: Option<SnailTrails>,
}

impl OptionalRules {
    /// In the order of the checksum, so a new rule goes last.
    fn in_use(&self) -> impl Iterator<Item = &dyn OptionalRule> {
        fn erased(rule: &Option<impl OptionalRule>) -> Option<&dyn OptionalRule> {
            rule.as_ref().map(|rule| rule as _)
        }
        let Self { constriction, shrinking, health, snail_trails } = self;
        [erased(constriction), erased(shrinking), erased(health), erased(snail_trails)]
            .into_iter()
            .flatten()
    }

    pub(super) fn check(&self) -> Result<(), RulesError> {
        self.in_use().try_for_each(|rule| rule.check(self))
    }

    pub(super) fn add_to(&self, digest: &mut Digest) {
        // The first release's checksums have a word for shrinking even where there is none.
        if self.shrinking.is_none() {
            digest.add(0_u32);
        }
        self.in_use().for_each(|rule| rule.add_to(digest));
    }

    /// How many ticks after `tick` need no upkeep of any rule. Too few is only slower.
    #[inline]
    pub(crate) fn quiet_ticks(&self, tick: u64) -> u8 {
        let Self { constriction, shrinking, health: _, snail_trails: _ } = self;
        match shrinking {
            _ if constriction.is_some() => 0,
            Some(shrinking) => shrinking.quiet_ticks(tick),
            None => u8::MAX,
        }
    }

    pub(super) fn allow_fast_path(&self) -> bool {
        self.in_use().all(OptionalRule::allows_fast_path)
    }
}

/// What the optional rules remember from tick to tick. A world copies and compares it as a whole.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct RuleStates {
    pub(crate) safe_area: SafeArea,
}

impl RuleStates {
    /// A later state may add to this only while it differs from its default.
    pub(crate) fn add_to(&self, digest: &mut Digest) {
        let Self { safe_area } = self;
        safe_area.add_to(digest);
    }
}
