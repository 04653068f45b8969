//! Rules as plain data, which the model reads and the engine's builder is given.

use std::{collections::BTreeSet, num::NonZeroU32, ops::RangeInclusive, time::Duration};

use snake_core::rules::{Ending, HeadOn, Pace, Reversal, SpeedLevel};
use snake_core::rules::{Growth, Removal};
use snake_core::{Direction, FoodKind, Health, Position, Rules, RulesBuilder, Size, Supply};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Spec {
    pub(crate) size: Size,
    pub(crate) wraps: bool,
    pub(crate) walls: Vec<Position>,
    pub(crate) portals: Vec<[Position; 2]>,
    pub(crate) reversal: Reversal,
    pub(crate) growth: Growth,
    pub(crate) max_length: Option<u32>,
    pub(crate) kinds: Vec<FoodKind>,
    pub(crate) food: Food,
    pub(crate) food_avoids_heads: bool,
    pub(crate) head_on: HeadOn,
    pub(crate) removal: Removal,
    pub(crate) ending: Ending,
    pub(crate) full_field_wins: bool,
    pub(crate) constrictor: bool,
    pub(crate) health: Option<Health>,
    pub(crate) shrink_every: Option<NonZeroU32>,
    pub(crate) snail_trails: bool,
    pub(crate) points_factors: Vec<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Food {
    Steady { minimum: u16, percent: u8 },
    Batches { min: u16, max: u16 },
}

impl Food {
    /// How many items may appear when `count` are on the field and there is room.
    pub(crate) fn due(self, count: usize) -> RangeInclusive<usize> {
        match self {
            Self::Steady { minimum, percent } => match usize::from(minimum).saturating_sub(count) {
                0 => usize::from(percent == 100)..=usize::from(percent > 0),
                short => short..=short,
            },
            Self::Batches { min, max } if count == 0 => min.into()..=max.into(),
            Self::Batches { .. } => 0..=0,
        }
    }
}

impl Spec {
    pub(crate) fn classic(size: Size) -> Self {
        Self {
            size,
            wraps: false,
            walls: Vec::new(),
            portals: Vec::new(),
            reversal: Reversal::Ignored,
            growth: Growth::AtOnce,
            max_length: None,
            kinds: vec![FoodKind::default()],
            food: Food::Steady { minimum: 1, percent: 0 },
            food_avoids_heads: false,
            head_on: HeadOn::AllDie,
            removal: Removal::EndOfTick,
            ending: Ending::LastAlive,
            full_field_wins: true,
            constrictor: false,
            health: None,
            shrink_every: None,
            snail_trails: false,
            points_factors: vec![1],
        }
    }

    pub(crate) fn battlesnake(size: Size) -> Self {
        Self {
            reversal: Reversal::Allowed,
            growth: Growth::NextMove,
            food: Food::Steady { minimum: 1, percent: 14 },
            food_avoids_heads: true,
            head_on: HeadOn::LongerWins,
            removal: Removal::BeforeCollisions,
            full_field_wins: false,
            health: Some(Health::new(100).with_hazard_damage(14)),
            ..Self::classic(size)
        }
    }

    pub(crate) fn builder(&self) -> RulesBuilder {
        let level =
            |&factor: &u32| SpeedLevel::new(Duration::from_millis(100)).with_points_factor(factor);
        Rules::builder()
            .size(self.size)
            .wrap(self.wraps)
            .walls(self.walls.clone())
            .portals(self.portals.clone())
            .start_length(1)
            .reversal(self.reversal)
            .growth(self.growth)
            .max_length(self.max_length)
            .food_kinds(self.kinds.clone())
            .supply(match self.food {
                Food::Steady { minimum, percent } => Supply::minimum_and_chance(minimum, percent),
                Food::Batches { min, max } => Supply::batches(min, max),
            })
            .food_avoids_heads(self.food_avoids_heads)
            .head_on(self.head_on)
            .removal(self.removal)
            .ending(self.ending)
            .full_field_wins(self.full_field_wins)
            .constrictor(self.constrictor)
            .health(self.health)
            .shrink_every(self.shrink_every)
            .snail_trails(self.snail_trails)
            .pace(Pace::levels(self.points_factors.iter().map(level), 0))
    }

    pub(crate) fn cap(&self) -> usize {
        self.max_length.map_or(usize::MAX, |cap| cap as usize)
    }

    pub(crate) fn is_floor(&self, at: Position, walls: &[Position]) -> bool {
        self.size.contains(at) && !walls.contains(&at) && !self.portals.as_flattened().contains(&at)
    }

    /// Where a move ends, which may be in a wall or off the field.
    pub(crate) fn landing(&self, from: Position, heading: Direction) -> Position {
        let mut at = from.step(heading);
        if self.wraps {
            at = Position::new(
                at.x.rem_euclid(self.size.width().into()),
                at.y.rem_euclid(self.size.height().into()),
            );
        }
        match self.portals.iter().find(|pair| pair.contains(&at)) {
            Some(&[one, other]) => self.landing(if at == one { other } else { one }, heading),
            None => at,
        }
    }

    pub(crate) fn reachable(
        &self,
        from: impl Iterator<Item = Position>,
        walls: &[Position],
    ) -> BTreeSet<Position> {
        let (mut seen, mut frontier) = (BTreeSet::new(), Vec::from_iter(from));
        while let Some(at) = frontier.pop() {
            if self.is_floor(at, walls) && seen.insert(at) {
                frontier.extend(Direction::ALL.map(|heading| self.landing(at, heading)));
            }
        }
        seen
    }
}
