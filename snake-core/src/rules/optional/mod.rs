//! The rules that most games go without. Each is one module, with its settings, its state and
//! what it does on a tick.
//!
//! The lists here are taken apart without `..`, so a rule that one of them forgets does not compile.
//!
//! # Adding a rule
//!
//! Only what a search must foresee is a rule. Anything else is a twist, which is far less work.
//!
//! | Part | Where | Does the compiler find it? |
//! |---|---|---|
//! | Settings, checks, checksum and what it does | a module here, and a field of `OptionalRules`; any state in `RuleStates` | once the field is there |
//! | A setter and a getter | `rules/builder.rs`, `rules/mod.rs` | no |
//! | Its phase | `world/upkeep.rs`, or `world/tick.rs` if it acts before the snakes advance | no |
//! | Leaving the fast paths, if it acts before upkeep | `choose_fast_path` | no, but the reference model does |
//! | Its stored form, in the next version | `RulesExtra` and `RulesKeys` in `layouts`, and `SetupExtra` for state | yes |
//! | Its key in rules files | `file_text/toml.rs`, `docs/rules.md` | no |
//! | Its tests | the model and the generator in `tests/simulation/reference`, and a fixture | no |
//!
//! A rule that changes the board in a new way also needs code for that in `world`, as fading
//! hazards do.

mod constriction;
mod health;
mod shrinking;
mod snail_trails;

pub(crate) use constriction::Constriction;
pub use health::Health;
pub(crate) use shrinking::{SafeArea, Shrinking};
pub(crate) use snail_trails::SnailTrails;

use super::error::{Fault, RulesError};
use crate::digest::Digest;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct OptionalRules {
    pub(crate) constriction: Option<Constriction>,
    pub(crate) shrinking: Option<Shrinking>,
    pub(crate) health: Option<Health>,
    pub(crate) snail_trails: Option<SnailTrails>,
}

impl OptionalRules {
    pub(super) fn check(&self) -> Result<(), RulesError> {
        let Self { constriction: _, shrinking, health, snail_trails } = *self;
        match health {
            Some(health) => health.check(),
            None if shrinking.is_some() => Err(Fault::NeedsHealth("a shrinking field").into()),
            None if snail_trails.is_some() => Err(Fault::NeedsHealth("a snail trail").into()),
            None => Ok(()),
        }
    }

    /// A new rule goes last, and adds nothing unless it is in use.
    pub(super) fn add_to(&self, digest: &mut Digest) {
        // Constriction shares a word with the choices.
        let Self { constriction: _, shrinking, health, snail_trails } = *self;
        digest.add(shrinking.map_or(0, |shrinking| shrinking.every.get()));
        health.inspect(|health| health.add_to(digest));
        snail_trails.inspect(|_| digest.add(u64::from_le_bytes(*b"snailing")));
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
