//! The best move that can be found before a deadline.
//!
//! A budget counts positions and not time. So small searches first measure how fast this machine
//! is just now, and the last one gets the budget that the remaining time pays for.

use std::num::NonZeroUsize;
use std::sync::{Arc, LazyLock, mpsc};
use std::time::{Duration, Instant};

use snake_core::bot::{Bot, BotKind, Budget};
use snake_core::{Direction, SnakeId, World};

const USUAL_TIMEOUT: Duration = Duration::from_millis(500);
/// The part of the timeout that is left to the network, up to `WIDEST_MARGIN`.
const MARGIN: f64 = 0.5;
const WIDEST_MARGIN: Duration = Duration::from_millis(250);
const FIRST_BUDGET: u32 = 5_000;
/// A longer search would gain little, and hold up the other games.
const LARGEST_BUDGET: u32 = 10_000_000;
const MOST_GROWTH: f64 = 20.0;
/// The part of the remaining time that a search is planned to take.
const CAUTION: f64 = 0.6;

/// Each thread that searches holds a clone.
static SEARCHES: LazyLock<Arc<()>> = LazyLock::new(Arc::default);
static CORES: LazyLock<usize> =
    LazyLock::new(|| std::thread::available_parallelism().map_or(1, NonZeroUsize::get));

/// The time to think, for a referee that allows `timeout` milliseconds or names none.
pub(crate) fn time_to_think(timeout: u32) -> Duration {
    let timeout = if timeout == 0 { USUAL_TIMEOUT } else { Duration::from_millis(timeout.into()) };
    timeout - timeout.mul_f64(MARGIN).min(WIDEST_MARGIN)
}

/// If a search is still running at the deadline, the answer is that of the one before it. Before
/// the first, it is a safe step towards food.
pub(crate) fn best_move(
    bot: Box<dyn Bot>,
    world: World,
    you: SnakeId,
    deadline: Instant,
) -> Direction {
    let time_left = move || deadline.saturating_duration_since(Instant::now());
    let mut best = BotKind::Hunter.build(0).choose(&world, you, &mut Budget::new(0));
    let ((sender, answers), searches) = (mpsc::channel(), SEARCHES.clone());
    // If no thread can be had, the answer is there already.
    _ = std::thread::Builder::new().spawn(move || {
        let mut next = Some(FIRST_BUDGET);
        while let Some(positions) = next {
            let (start, mut budget) = (Instant::now(), Budget::new(positions));
            _ = sender.send(bot.clone().choose(&world, you, &mut budget));
            // A short search may have had a core to itself, where a long one must share.
            let crowding = (Arc::strong_count(&searches) - 1).div_ceil(*CORES) as u32;
            // A bot that spends nothing would only give the same answer again.
            let has_searched = budget.positions() < positions;
            next = next_budget(positions, start.elapsed(), time_left() / crowding)
                .filter(|_| has_searched);
        }
    });
    while let Ok(better) = answers.recv_timeout(time_left()) {
        best = better;
    }
    best
}

/// `None` if the time that is left does not pay for a clearly larger search.
fn next_budget(last: u32, took: Duration, time_left: Duration) -> Option<u32> {
    let growth = (CAUTION * time_left.div_duration_f64(took)).clamp(0.0, MOST_GROWTH);
    let next = ((f64::from(last) * growth) as u32).min(LARGEST_BUDGET);
    (next > last + last / 2).then_some(next)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_margin_is_left_of_any_timeout() {
        let millis = [10, 0, 500, 2000].map(|timeout| time_to_think(timeout).as_millis());
        assert_eq!(millis, [5, 250, 250, 1750]);
    }

    #[test]
    fn the_budget_follows_the_time_that_is_left() {
        let next = |last, took, left| {
            next_budget(last, Duration::from_millis(took), Duration::from_millis(left))
        };
        assert_eq!(next(1000, 1000, 10_000), Some(6000));
        assert_eq!(next(1000, 0, 100), Some(20_000));
        assert_eq!([next(1000, 10, 20), next(1000, 0, 0), next(LARGEST_BUDGET, 1, 100)], [None; 3]);
    }
}
