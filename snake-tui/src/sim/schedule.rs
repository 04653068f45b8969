//! Plays games on several threads, and hands their results over in order. So neither the threads
//! nor the speed of a game decides which results count.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

/// Tells a game that its result is no longer wanted.
pub(super) struct Stop<'a> {
    is_interrupted: &'a AtomicBool,
    has_enough: AtomicBool,
}

impl Stop<'_> {
    pub(super) fn is_due(&self) -> bool {
        self.is_interrupted.load(Relaxed) || self.has_enough.load(Relaxed)
    }
}

/// The results that wait for an earlier game.
struct Queue<T, F> {
    early: BTreeMap<u64, T>,
    next: u64,
    take: F,
}

/// Plays games 0 to `games`, until `take` has enough. `play` gives `None` if it was stopped.
/// Tells whether the run came to its end before any interruption.
pub(super) fn in_order<T: Send>(
    games: u64,
    jobs: Option<NonZeroUsize>,
    is_interrupted: &AtomicBool,
    play: impl Fn(u64, &Stop<'_>) -> anyhow::Result<Option<T>> + Sync,
    take: impl FnMut(T) -> ControlFlow<()> + Send,
) -> anyhow::Result<bool> {
    let (stop, started) = (Stop { is_interrupted, has_enough: false.into() }, AtomicU64::new(0));
    let queue = Mutex::new(Queue { early: BTreeMap::new(), next: 0, take });
    let work = || -> anyhow::Result<()> {
        while let index = started.fetch_add(1, Relaxed)
            && index < games
            && !stop.is_due()
            && let Some(result) = play(index, &stop)?
        {
            let Ok(mut queue) = queue.lock() else { break };
            let Queue { early, next, take } = &mut *queue;
            early.insert(index, result);
            while let Some(result) = early.remove(next).filter(|_| !stop.has_enough.load(Relaxed)) {
                *next += 1;
                stop.has_enough.fetch_or(take(result).is_break() || *next == games, Relaxed);
            }
        }
        Ok(())
    };
    let pool =
        rayon::ThreadPoolBuilder::new().num_threads(jobs.map_or(0, NonZeroUsize::get)).build()?;
    let ends = pool.broadcast(|_| work().inspect_err(|_| stop.has_enough.store(true, Relaxed)));
    ends.into_iter().collect::<anyhow::Result<()>>()?;
    Ok(stop.has_enough.into_inner())
}
