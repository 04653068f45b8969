use core::{cmp::Ordering, time::Duration};

use crate::{SpeedChange, World};

/// The tick at each speed, in hundredths, under rules that have only one of their own.
const HASTE: [u32; 5] = [100, 80, 64, 50, 40];

/// The speed that the player wants, from 0.
///
/// Rules with speeds of their own follow it by one level a tick, through inputs that replay.
/// Under other rules only the clock does.
pub(super) struct Speed(usize);

fn has_own_speeds(world: &World) -> bool {
    world.rules().pace().speeds().len() > 1
}

impl Speed {
    /// This level, or the nearest that `world` has.
    pub(super) fn at(level: usize, world: &World) -> Self {
        Self(level.min(Self::count(world) - 1))
    }

    pub(super) fn level(&self) -> usize {
        self.0
    }

    pub(super) fn change(&mut self, change: SpeedChange, world: &World) {
        self.0 = match change {
            SpeedChange::Faster => (self.0 + 1).min(Self::count(world) - 1),
            SpeedChange::Slower => self.0.saturating_sub(1),
        };
    }

    pub(super) fn input(&self, world: &World) -> Option<SpeedChange> {
        match self.0.cmp(&world.speed_level()) {
            Ordering::Greater if has_own_speeds(world) => Some(SpeedChange::Faster),
            Ordering::Less => Some(SpeedChange::Slower),
            _ => None,
        }
    }

    pub(super) fn tick(&self, world: &World) -> Duration {
        let hundredths = if has_own_speeds(world) { 100 } else { HASTE[self.0] };
        world.tick_duration() * hundredths / 100
    }

    /// What ordinary food will be worth, under rules where that depends on the speed.
    pub(super) fn points(&self, world: &World) -> Option<u32> {
        let (rules, levels) = (world.rules(), world.rules().pace().speeds());
        let varies = levels.iter().any(|level| level.points_factor() != levels[0].points_factor());
        varies
            .then(|| rules.food_kinds()[0].points().saturating_mul(levels[self.0].points_factor()))
    }

    /// The speed, counted from 1, and the highest one.
    pub(super) fn place(&self, world: &World) -> (usize, usize) {
        (self.0 + 1, Self::count(world))
    }

    fn count(world: &World) -> usize {
        if has_own_speeds(world) { world.rules().pace().speeds().len() } else { HASTE.len() }
    }
}
