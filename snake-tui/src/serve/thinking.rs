//! The best move that can be found before a deadline.
//!
//! A budget counts positions and not time, so each search measures how fast the machine is just
//! now, and that sets the next one's budget. A bot with a [helper](Bot::helper) goes on where it
//! stopped, so it thinks in short slices, and on idle cores too. Any other starts afresh each time,
//! so its last search gets nearly all of the time.

use std::num::NonZeroUsize;
use std::sync::{Arc, LazyLock, mpsc};
use std::time::{Duration, Instant};

use snake_core::bot::{Bot, BotKind, Budget};
use snake_core::{Direction, SnakeId, World};

const FIRST_BUDGET: u32 = 5_000;
const MOST_GROWTH: f64 = 20.0;
/// The part of the remaining time that a search is planned to take.
const CAUTION: f64 = 0.7;
/// A helper gives its core up this soon when another game needs it.
const SLICE: Duration = Duration::from_millis(8);
/// A search of three moves keeps no more than these busy.
const MOST_HELPERS: usize = 3;

/// Each thread that searches holds a clone.
static SEARCHES: LazyLock<Arc<()>> = LazyLock::new(Arc::default);
static CORES: LazyLock<usize> =
    LazyLock::new(|| std::thread::available_parallelism().map_or(1, NonZeroUsize::get));

fn searches() -> usize {
    Arc::strong_count(&SEARCHES) - 1
}

/// One thread's work on a move.
struct Thinker {
    bot: Box<dyn Bot>,
    world: World,
    you: SnakeId,
    deadline: Instant,
}

/// If a search is still running at the deadline, the answer is that of the one before it. Before
/// the first, it is a safe step towards food.
pub(super) fn best_move(
    bot: Box<dyn Bot>,
    world: World,
    you: SnakeId,
    deadline: Instant,
) -> Direction {
    let mut best = BotKind::Hunter.build(0).choose(&world, you, &mut Budget::new(0));
    let (sender, answers) = mpsc::channel();
    Thinker { bot, world, you, deadline }.spawn(move |mut thinker| {
        let answer = |to| sender.send(to).is_ok();
        let Some(first) = thinker.bot.helper() else { return thinker.think_afresh(answer) };
        let idle = CORES.saturating_sub(searches()).min(MOST_HELPERS);
        let more = std::iter::from_fn(|| thinker.bot.helper());
        let wanted = Arc::new(());
        for bot in std::iter::once(first).chain(more).take(idle) {
            let wanted = Arc::downgrade(&wanted);
            Thinker { bot, world: thinker.world.clone(), you, deadline }.spawn(move |helper| {
                helper.think_in_slices(|_| wanted.strong_count() > 0 && searches() <= *CORES);
            });
        }
        thinker.think_in_slices(answer);
    });
    while let Ok(better) = answers.recv_timeout(deadline.saturating_duration_since(Instant::now()))
    {
        best = better;
    }
    best
}

impl Thinker {
    fn spawn(self, work: impl FnOnce(Self) + Send + 'static) {
        let search = SEARCHES.clone();
        // If no thread can be had, there is an answer already.
        _ = std::thread::Builder::new().spawn(move || {
            work(self);
            drop(search);
        });
    }

    fn time_left(&self) -> Duration {
        self.deadline.saturating_duration_since(Instant::now())
    }

    /// The move, the positions that it left unspent, and its time.
    fn search(&mut self, positions: u32) -> (Direction, u32, Duration) {
        let (start, mut budget) = (Instant::now(), Budget::new(positions));
        (self.bot.choose(&self.world, self.you, &mut budget), budget.positions(), start.elapsed())
    }

    /// `answer` takes each move, and says whether more are wanted.
    fn think_in_slices(mut self, answer: impl Fn(Direction) -> bool) {
        let mut positions = FIRST_BUDGET;
        while !self.time_left().is_zero() {
            let (to, unspent, took) = self.search(positions);
            // A search that leaves much of a real budget has found all that there is to find.
            if !answer(to) || positions > FIRST_BUDGET && unspent > positions / 2 {
                break;
            }
            // A slice that ends late is lost, and the system may take the core away for a while.
            let time = (self.time_left() / 4).min(SLICE);
            positions = affordable(positions, took, time).max(FIRST_BUDGET);
        }
    }

    fn think_afresh(mut self, answer: impl Fn(Direction) -> bool) {
        let (unused, mut positions) = (self.bot.clone(), FIRST_BUDGET);
        loop {
            let (to, unspent, took) = self.search(positions);
            // A short search may have had a core to itself, where a long one must share.
            let crowding = searches().div_ceil(*CORES) as u32;
            let next = affordable(positions, took, self.time_left() / crowding);
            // A bot that spends nothing would only give the same answer again.
            if !answer(to) || unspent == positions || next / 3 <= positions / 2 {
                break;
            }
            (self.bot, positions) = (unused.clone(), next);
        }
    }
}

/// The budget that `time` pays for, if the last one took so long.
fn affordable(last: u32, took: Duration, time: Duration) -> u32 {
    (f64::from(last) * (CAUTION * time.div_duration_f64(took)).clamp(0.0, MOST_GROWTH)) as u32
}

#[cfg(test)]
mod tests {
    use snake_core::Rules;

    use super::*;

    #[test]
    fn the_budget_follows_the_time_that_is_left() {
        let next = |last, took, left| {
            affordable(last, Duration::from_millis(took), Duration::from_millis(left))
        };
        assert_eq!(next(1000, 1000, 10_000), 7000);
        assert_eq!([next(1000, 0, 100), next(1000, 0, 0), next(1000, 10, 0)], [20_000, 0, 0]);
        assert_eq!(next(u32::MAX, 1, 100), u32::MAX);
    }

    /// Spends its budget on three searches, and then knows better.
    #[derive(Clone)]
    struct SlowLearner(u8);

    impl Bot for SlowLearner {
        fn choose(&mut self, _: &World, _: SnakeId, budget: &mut Budget) -> Direction {
            self.0 += 1;
            if self.0 <= 3 && budget.spend(budget.positions()) {
                Direction::Up
            } else {
                Direction::Down
            }
        }

        fn helper(&mut self) -> Option<Box<dyn Bot>> {
            Some(Box::new(Self(0)))
        }
    }

    #[test]
    fn a_bot_with_a_helper_is_asked_until_it_is_done() {
        let (world, deadline) = (World::new(Rules::classic(), 0), Instant::now() + SLICE * 100_000);
        let found = best_move(Box::new(SlowLearner(0)), world, SnakeId::FIRST, deadline);
        assert_eq!(found, Direction::Down);
    }
}
