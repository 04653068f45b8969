//! Health, which hunger and hazards wear down.

use crate::death::Cause;
use crate::digest::Digest;
use crate::rules::error::{RulesError, within};

/// Health that hunger and hazards wear down and food restores. A snake dies at 0.
///
/// ```
/// # use snake_core::Health;
/// let health = Health::new(100).with_hazard_damage(14);
/// assert_eq!((health.max(), health.hunger(), health.hazard_damage()), (100, 1, 14));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Health {
    max: u16,
    hunger: u16,
    hazard_damage: i16,
}

impl Health {
    /// Snakes start with `max`, lose 1 a move and take no harm from hazards.
    pub const fn new(max: u16) -> Self {
        Self { max, hunger: 1, hazard_damage: 0 }
    }

    /// Sets the health lost on every move.
    #[must_use]
    pub const fn with_hunger(self, hunger: u16) -> Self {
        Self { hunger, ..self }
    }

    /// Sets the health lost to each hazard layer under the head. A negative damage heals.
    #[must_use]
    pub const fn with_hazard_damage(self, hazard_damage: i16) -> Self {
        Self { hazard_damage, ..self }
    }

    /// The health at the start and after a meal.
    pub const fn max(self) -> u16 {
        self.max
    }

    /// The health lost on every move.
    pub const fn hunger(self) -> u16 {
        self.hunger
    }

    /// The health lost to each hazard layer under the head.
    pub const fn hazard_damage(self) -> i16 {
        self.hazard_damage
    }

    /// What is left of `health` after a move that does not eat.
    #[inline]
    pub(crate) fn after_move(self, health: u16, hazard_layers: u16) -> u16 {
        let hungry = health.saturating_sub(self.hunger);
        if hazard_layers == 0 {
            return hungry;
        }
        let damage = i32::from(hazard_layers) * i32::from(self.hazard_damage);
        (i32::from(hungry) - damage).clamp(0, self.max.into()) as u16
    }

    /// What kills a snake whose health runs out on a cell with these layers.
    #[inline]
    pub(crate) fn cause_of_death(hazard_layers: u16) -> Cause {
        if hazard_layers > 0 { Cause::Hazard } else { Cause::Starvation }
    }

    pub(super) fn check(self) -> Result<(), RulesError> {
        within("the full health", self.max, 1..=u16::MAX.into())
    }

    pub(super) fn add_to(self, digest: &mut Digest) {
        let Self { max, hunger, hazard_damage } = self;
        [max, hunger, hazard_damage.cast_unsigned()].into_iter().for_each(|word| digest.add(word));
    }
}
