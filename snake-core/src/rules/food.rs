//! The kinds of food, and how much of it appears.

use core::ops::RangeInclusive;

use super::error::{RulesError, within};

pub(crate) const MAX_KINDS: usize = 16;
const MAX_ITEMS: u32 = 1024;

/// Names a kind of food by its place in [`Rules::food_kinds`](crate::Rules::food_kinds).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FoodId(pub(crate) u8);

impl FoodId {
    /// The kind with index 0, which all rules have.
    pub const FIRST: Self = Self(0);

    /// The kind with this index, or `None` past the most kinds that rules can hold.
    pub const fn new(index: usize) -> Option<Self> {
        if index < MAX_KINDS { Some(Self(index as u8)) } else { None }
    }

    /// The kind's place in the rules, from 0.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A kind of food. The default has odds 1, and gives 1 cell and 1 point.
///
/// ```
/// # use snake_core::FoodKind;
/// let feast = FoodKind::default().with_growth(3).with_points(10);
/// assert_eq!((feast.odds(), feast.growth(), feast.points()), (1, 3, 10));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FoodKind {
    odds: u16,
    growth: u8,
    points: u32,
}

impl Default for FoodKind {
    fn default() -> Self {
        Self { odds: 1, growth: 1, points: 1 }
    }
}

impl FoodKind {
    /// Sets how often it appears, against the odds of the other kinds. At 0 it only appears
    /// where it is placed by hand.
    #[must_use]
    pub const fn with_odds(self, odds: u16) -> Self {
        Self { odds, ..self }
    }

    /// Sets the cells by which it lengthens a snake.
    #[must_use]
    pub const fn with_growth(self, growth: u8) -> Self {
        Self { growth, ..self }
    }

    /// Sets its points, which the speed level multiplies.
    #[must_use]
    pub const fn with_points(self, points: u32) -> Self {
        Self { points, ..self }
    }

    /// How often it appears, against the odds of the other kinds.
    pub const fn odds(self) -> u16 {
        self.odds
    }

    /// The cells by which it lengthens a snake.
    pub const fn growth(self) -> u8 {
        self.growth
    }

    /// Its points, before the speed level multiplies them.
    pub const fn points(self) -> u32 {
        self.points
    }
}

/// How much food appears, at the start and at the end of each tick. Counts go up to 1,024.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Supply(pub(crate) SupplyRule);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum SupplyRule {
    /// Tops up to `count`; on a tick with no shortfall, may add one more at random.
    Steady {
        count: u16,
        extra_percent: u8,
    },
    Batches {
        min: u16,
        max: u16,
    },
}

impl Supply {
    /// No food appears.
    pub const fn none() -> Self {
        Self::steady(0)
    }

    /// Food is topped up to `count` pieces.
    pub const fn steady(count: u16) -> Self {
        Self::minimum_and_chance(count, 0)
    }

    /// When no food is left, `min` to `max` pieces appear, each number with even odds.
    pub const fn batches(min: u16, max: u16) -> Self {
        Self(SupplyRule::Batches { min, max })
    }

    /// Food is topped up to `minimum` pieces. On a tick with no shortfall, one more appears with
    /// a chance of `percent` in 100.
    pub const fn minimum_and_chance(minimum: u16, percent: u8) -> Self {
        Self(SupplyRule::Steady { count: minimum, extra_percent: percent })
    }

    /// The number of pieces that food is topped up to. It is 0 for batches.
    pub const fn minimum(self) -> u16 {
        if let SupplyRule::Steady { count, .. } = self.0 { count } else { 0 }
    }

    /// The chance in 100 of one more piece, on a tick with no shortfall.
    pub const fn chance_percent(self) -> u8 {
        if let SupplyRule::Steady { extra_percent, .. } = self.0 { extra_percent } else { 0 }
    }

    /// How many pieces appear when none is left, if they come in batches.
    pub const fn batch(self) -> Option<RangeInclusive<u16>> {
        if let SupplyRule::Batches { min, max } = self.0 { Some(min..=max) } else { None }
    }

    /// With this much food on the field, the next tick may add some.
    #[inline]
    pub(crate) fn may_add_to(self, food_count: u32) -> bool {
        match self.0 {
            SupplyRule::Steady { count, extra_percent } => {
                food_count < count.into() || extra_percent > 0
            }
            SupplyRule::Batches { .. } => food_count == 0,
        }
    }

    /// The most pieces that one top-up or batch adds.
    pub(crate) fn most_at_once(self) -> usize {
        match self.0 {
            SupplyRule::Steady { count, .. } => count.into(),
            SupplyRule::Batches { max, .. } => max.into(),
        }
    }

    pub(super) fn check(self) -> Result<(), RulesError> {
        match self.0 {
            SupplyRule::Steady { count, extra_percent } => {
                within("the food count", count, 0..=MAX_ITEMS)?;
                within("the chance of food, in percent,", extra_percent, 0..=100)
            }
            SupplyRule::Batches { min, max } => {
                within("the smallest batch of food", min, 1..=MAX_ITEMS)?;
                within("the largest batch of food", max, min.into()..=MAX_ITEMS)
            }
        }
    }
}

pub(super) fn check_kinds(kinds: &[FoodKind]) -> Result<(), RulesError> {
    within("the number of food kinds", kinds.len() as u64, 1..=MAX_KINDS as u32)?;
    within(
        "the highest odds of a food kind",
        kinds.iter().fold(0, |most, kind| kind.odds.max(most)),
        1..=u16::MAX.into(),
    )
}
