use alloc::{vec, vec::Vec};
use core::time::Duration;

use super::error::{Fault, RulesError, within};
use crate::input::SpeedChange;

const MAX_STEPS: u32 = 64;
const MAX_MILLIS: u32 = 60_000;

/// How long a tick lasts, by speed level and by score.
///
/// Durations are whole milliseconds, from 1 to 60,000. The engine only reports them: `step`
/// never waits.
///
/// ```
/// use core::time::Duration;
/// use snake_core::rules::Pace;
/// use snake_core::{Rules, World};
///
/// let pace = Pace::fixed(Duration::from_millis(200)).with_stage(10, Duration::from_millis(100));
/// let world = World::new(Rules::builder().pace(pace).build()?, 0);
/// assert_eq!(world.tick_duration(), Duration::from_millis(200));
/// # Ok::<(), snake_core::RulesError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Pace {
    pub(crate) levels: Vec<SpeedLevel>,
    pub(crate) start: usize,
    pub(crate) stages: Vec<Stage>,
}

/// One of the speeds between which [`SpeedChange`] steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SpeedLevel {
    pub(crate) tick: Duration,
    pub(crate) points_factor: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Stage {
    pub(crate) score: u32,
    pub(crate) tick: Duration,
}

impl SpeedLevel {
    /// A level at which a tick lasts this long, and food gives its plain points.
    pub const fn new(tick: Duration) -> Self {
        Self { tick, points_factor: 1 }
    }

    /// Multiplies the points of food eaten at this level.
    #[must_use]
    pub const fn with_points_factor(self, points_factor: u32) -> Self {
        Self { points_factor, ..self }
    }

    /// How long a tick lasts, before any stage scales it.
    pub const fn tick(self) -> Duration {
        self.tick
    }

    /// What the points of food are multiplied by.
    pub const fn points_factor(self) -> u32 {
        self.points_factor
    }
}

impl Pace {
    /// One speed.
    pub fn fixed(tick: Duration) -> Self {
        Self { levels: vec![SpeedLevel::new(tick)], start: 0, stages: Vec::new() }
    }

    /// Up to 64 speeds, slowest first, of which a game begins at index `start`.
    pub fn levels(levels: impl IntoIterator<Item = SpeedLevel>, start: usize) -> Self {
        Self { levels: levels.into_iter().collect(), start, stages: Vec::new() }
    }

    /// Once any snake has `score` points, a tick at the starting level lasts `tick`, and the
    /// other levels scale with it. Add up to 64 stages, by rising score.
    #[must_use]
    pub fn with_stage(mut self, score: u32, tick: Duration) -> Self {
        self.stages.push(Stage { score, tick });
        self
    }

    /// The speed levels, slowest first.
    pub fn speeds(&self) -> &[SpeedLevel] {
        &self.levels
    }

    /// The index of the speed at which a game begins.
    pub fn start_level(&self) -> usize {
        self.start
    }

    /// Each stage's score and tick, by rising score.
    pub fn stages(&self) -> impl ExactSizeIterator<Item = (u32, Duration)> {
        self.stages.iter().map(|stage| (stage.score, stage.tick))
    }

    pub(crate) fn tick(&self, level: u8, best_score: u32) -> Duration {
        let tick = self.levels[usize::from(level)].tick;
        let Some(stage) = self.stages.iter().rfind(|stage| stage.score <= best_score) else {
            return tick;
        };
        let millis =
            tick.as_millis() * stage.tick.as_millis() / self.levels[self.start].tick.as_millis();
        Duration::from_millis(millis.max(1) as u64)
    }

    pub(crate) fn changed(&self, level: u8, change: SpeedChange) -> u8 {
        match change {
            SpeedChange::Faster => (level + 1).min(self.levels.len() as u8 - 1),
            SpeedChange::Slower => level.saturating_sub(1),
        }
    }

    pub(super) fn check(&self) -> Result<(), RulesError> {
        within("the number of speed levels", self.levels.len() as u64, 1..=MAX_STEPS)?;
        within("the starting speed level", self.start as u64, 0..=self.levels.len() as u32 - 1)?;
        within("the number of pace stages", self.stages.len() as u64, 0..=MAX_STEPS)?;
        let level_ticks = self.levels.iter().map(|level| level.tick);
        for tick in level_ticks.chain(self.stages.iter().map(|stage| stage.tick)) {
            if tick.subsec_nanos() % 1_000_000 != 0 {
                return Err(Fault::FractionalTick(tick).into());
            }
            let millis = u64::try_from(tick.as_millis()).unwrap_or(u64::MAX);
            within("a tick, in milliseconds,", millis, 1..=MAX_MILLIS)?;
        }
        match self.stages.windows(2).find(|pair| pair[0].score >= pair[1].score) {
            Some(pair) => Err(Fault::StagesOutOfOrder(pair[0].score, pair[1].score).into()),
            None => Ok(()),
        }
    }
}
