//! How long moves take.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use snake_core::bot::{Bot, Budget};
use snake_core::{Direction, SnakeId, World};

/// How often each time occurred, in microseconds. Three digits of each are kept, so that a run of
/// any length needs little memory.
#[derive(Clone, Default)]
pub(super) struct Latencies(BTreeMap<u64, u64>);

impl Latencies {
    pub(super) fn add(&mut self, latency: Duration) {
        let micros = latency.as_micros() as u64;
        let unit = 10_u64.pow(micros.max(1).ilog10().saturating_sub(2));
        *self.0.entry(micros / unit * unit).or_default() += 1;
    }

    pub(super) fn add_all(&mut self, more: &Self) {
        more.0.iter().for_each(|(&micros, count)| *self.0.entry(micros).or_default() += count);
    }

    /// The milliseconds within which this many percent of the moves came.
    pub(super) fn percentile(&self, percent: u64) -> Option<f64> {
        let (rank, mut seen) = ((self.0.values().sum::<u64>() * percent).div_ceil(100), 0);
        let found = self.0.iter().find(|&(_, count)| {
            seen += count;
            seen >= rank
        });
        found.map(|(&micros, _)| micros as f64 / 1000.0)
    }
}

/// Times a bot from outside its crew.
#[derive(Clone, Default)]
pub(super) struct Stopwatch(Arc<Mutex<Latencies>>);

impl Stopwatch {
    pub(super) fn time(&self, bot: Box<dyn Bot>) -> Box<dyn Bot> {
        Box::new(Timed(bot, self.clone()))
    }

    pub(super) fn read(&self) -> Latencies {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }
}

#[derive(Clone)]
struct Timed(Box<dyn Bot>, Stopwatch);

impl Bot for Timed {
    fn choose(&mut self, world: &World, snake: SnakeId, budget: &mut Budget) -> Direction {
        let (Self(bot, Stopwatch(latencies)), start) = (self, Instant::now());
        let direction = bot.choose(world, snake, budget);
        latencies.lock().unwrap_or_else(PoisonError::into_inner).add(start.elapsed());
        direction
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn percentiles_keep_three_digits() {
        let mut latencies = Latencies::default();
        assert_eq!(latencies.percentile(50), None);
        (1..=200).for_each(|step| latencies.add(Duration::from_micros(step * 1001)));
        assert_eq!(
            [50, 99].map(|percent| latencies.percentile(percent)),
            [Some(100.0), Some(198.0)]
        );
    }
}
