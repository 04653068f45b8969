//! The ghost beside a game, and who beats whom.

use alloc::string::{String, ToString};
use core::{cmp::Ordering, cmp::Reverse, time::Duration};

use crate::app::clock::clock;
use crate::app::context::Context;
use crate::app::profile::progress::Progress;
use crate::app::profile::record::{Facts, scorer};
use crate::app::screen::Ghost;
use crate::app::text::Text;
use crate::{Playback, Replay, SnakeId, World};

pub(super) struct Race {
    pub(super) ghost: Ghost,
    /// On the same tick as the game, or at its end.
    playback: Playback,
    snake: SnakeId,
    mark: Mark,
}

/// How well a game went. The greater is the better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Mark {
    /// A score, or the ticks survived.
    Count(u64),
    /// The time to a goal that was reached.
    Time(Reverse<Duration>),
}

impl Mark {
    fn of(progress: &Progress, replay: &Replay, end: &World) -> Self {
        match Facts::of(progress, replay, end).and_then(|facts| facts.time) {
            Some(time) => Self::Time(Reverse(time)),
            None if end.rules().is_constrictor() => Self::Count(replay.ticks()),
            None => Self::Count(progress.score(end).into()),
        }
    }
}

impl Race {
    pub(super) fn new(ghost: Ghost, progress: &Progress, tick: u64) -> Self {
        let mut playback = Playback::new(ghost.replay.clone());
        playback.seek(u64::MAX);
        let snake = scorer(&progress.recipe, playback.world()).unwrap_or(SnakeId::FIRST);
        let mark = Mark::of(progress, &ghost.replay, playback.world());
        playback.seek(tick.saturating_sub(ghost.replay.start().tick()));
        Self { ghost, playback, snake, mark }
    }

    pub(super) fn step(&mut self) {
        self.playback.step();
    }

    /// The ghost's world and snake, while that is still going at `tick`.
    pub(super) fn at(&self, tick: u64) -> Option<(&World, SnakeId)> {
        let world = self.playback.world();
        (world.tick() == tick && world.snake(self.snake).is_alive()).then_some((world, self.snake))
    }

    pub(super) fn score(&self) -> u32 {
        self.playback.world().snake(self.snake).score()
    }

    pub(super) fn name(&self, context: &Context) -> String {
        match &self.ghost.record {
            Some((_, name)) => context.fill(Text::GhostOf, &[name]),
            None => context.text(Text::Ghost),
        }
    }

    /// How a game that has come to this `end` did against the ghost.
    pub(super) fn outcome(&self, progress: &Progress, replay: &Replay, end: &World) -> Ordering {
        Mark::of(progress, replay, end).cmp(&self.mark)
    }

    pub(super) fn verdict(&self, outcome: Ordering, context: &Context) -> String {
        let text = match outcome {
            Ordering::Greater => Text::BeatGhost,
            Ordering::Less => Text::LostToGhost,
            Ordering::Equal => Text::TiedGhost,
        };
        let mark = match self.mark {
            Mark::Count(count) => count.to_string(),
            Mark::Time(Reverse(time)) => clock(time),
        };
        context.fill(text, &[&self.name(context), &mark])
    }
}
