//! The work of one step, on a run of worlds that no other thread touches.

use core::{hint::black_box, ops::Range};

use super::action::Action;
use super::buffers::Buffers;
use super::config::AutoReset;
use super::history::Entry;
use super::task::{Slot, Task};
use crate::input::Input;
use crate::snake_id::{SnakeId, SnakeSet};
use crate::status::Outcome;
use crate::twist::{Game, MaybeRecorded};
use crate::world::World;

/// Worlds that are stepped and then observed together. They are still in the nearest cache by
/// then, and the bytes just written have settled there.
const GROUP: usize = 16;
/// This many worlds stay in the processor's cache from step to step, and need no prefetching.
pub(super) const FEW_WORLDS: usize = 256;
/// The effort that is worth waking a thread for, in moves of one snake.
#[cfg(feature = "rayon")]
const LEAST_SHARE: usize = 3300;

pub(super) struct Shard<'a, A> {
    /// The index in the batch of the first world.
    pub(super) first: usize,
    pub(super) prefetches: bool,
    pub(super) games: &'a mut [Game<MaybeRecorded>],
    pub(super) slots: &'a mut [Slot],
    pub(super) actions: &'a [A],
    pub(super) out: Buffers<'a>,
}

impl<A: Action> Shard<'_, A> {
    #[cfg(feature = "rayon")]
    fn split_at(self, count: usize, task: &Task) -> (Self, Self) {
        let (first, agents) = (self.first, count * task.agents_per_world);
        let prefetches = self.prefetches;
        let (games, slots) = (self.games.split_at_mut(count), self.slots.split_at_mut(count));
        let actions = self.actions.split_at(agents);
        let out = self.out.split_at(agents, task.painter.observation_len(), A::CHOICES.len());
        let part = |first, games, slots, actions, out| Self {
            first,
            prefetches,
            games,
            slots,
            actions,
            out,
        };
        (
            part(first, games.0, slots.0, actions.0, out.0),
            part(first + count, games.1, slots.1, actions.1, out.1),
        )
    }

    /// Steps a whole batch, on as many threads as it is worth.
    #[cfg(feature = "rayon")]
    pub(super) fn step_in_parallel(self, task: &Task) {
        let (half, is_in_pool) = (self.games.len() / 2, rayon::current_thread_index().is_some());
        // A thread of the pool takes back what no other has begun, so it risks little by sharing.
        let least = if is_in_pool { LEAST_SHARE / 4 } else { LEAST_SHARE };
        let share = half * task.effort_per_world();
        if share < least || rayon::current_num_threads() == 1 {
            return self.step(task);
        }
        let (front, back) = self.split_at(half, task);
        if is_in_pool || share >= 2 * LEAST_SHARE {
            rayon::join(|| front.share(task), || back.share(task));
        } else {
            // In a `join` the caller would sleep, and waking it takes about as long as its half.
            rayon::in_place_scope(|scope| {
                scope.spawn(|_| back.step(task));
                front.step(task);
            });
        }
    }

    /// Shares the work among threads while each half is worth waking one for.
    #[cfg(feature = "rayon")]
    fn share(self, task: &Task) {
        let half = self.games.len() / 2;
        if half * task.effort_per_world() < LEAST_SHARE {
            return self.step(task);
        }
        let (front, back) = self.split_at(half, task);
        rayon::join(|| front.share(task), || back.share(task));
    }

    pub(super) fn step(mut self, task: &Task) {
        self.out.rewards.fill(task.config.rewards.for_moving(&task.config.rules));
        self.out.terminated.fill(false);
        self.out.truncated.fill(false);
        for first in (0..self.games.len()).step_by(GROUP) {
            let worlds = first..self.games.len().min(first + GROUP);
            if !task.is_plain {
                worlds.clone().for_each(|index| self.play_in_full(task, index));
            } else if task.has_one_agent_on_the_first_snake() {
                self.play_plain(task, worlds.clone(), SnakeSet::only(SnakeId::FIRST), 1);
            } else {
                self.play_plain(task, worlds.clone(), task.agents, task.agents_per_world);
            }
            let (games, agent) = (&self.games[worlds.clone()], first * task.agents_per_world);
            let Buffers { masks, alive, .. } = &mut self.out;
            task.write_masks::<A>(
                games,
                &mut masks[agent * A::CHOICES.len()..],
                &mut alive[agent..],
            );
            if task.has_one_agent_on_the_first_snake() {
                self.draw(task, worlds, SnakeSet::only(SnakeId::FIRST));
            } else {
                self.draw(task, worlds, task.agents);
            }
        }
    }

    /// Draws a group of worlds, and meanwhile fetches the next group.
    #[inline(always)]
    fn draw(&mut self, task: &Task, worlds: Range<usize>, agents: SnakeSet) {
        if task.painter.observation_len() == 0 {
            return;
        }
        let start = worlds.start * task.agents_per_world * task.painter.observation_len();
        let mut out = &mut self.out.observations[start..];
        let ahead = if self.prefetches { &self.games[worlds.end..] } else { &[] };
        let mut ahead = ahead.iter();
        for (game, slot) in self.games[worlds.clone()].iter().zip(&mut self.slots[worlds]) {
            if let Some(later) = ahead.next() {
                prefetch(later.world());
            }
            out = task.painter.draw(game.world(), &mut slot.cache, agents, out);
        }
    }

    /// Without twists, a step on which nobody eats or dies has nothing new to report.
    #[inline(always)]
    fn play_plain(&mut self, task: &Task, worlds: Range<usize>, agents: SnakeSet, count: usize) {
        for index in worlds {
            let Slot { progress, history, .. } = &mut self.slots[index];
            if progress.has_ended {
                self.follow_the_end(task, index);
                continue;
            }
            let game = &mut self.games[index];
            let input = input(game, agents, &self.actions[index * count..][..count]);
            if task.config.records {
                history.push(Entry::Step(input));
            }
            let outcome = game.step_plain(input);
            if !outcome.is_uneventful() || game.world().tick() == progress.due_tick {
                self.settle(task, index, outcome);
            } else if count > 1 {
                // Who died earlier stays terminated, and earns nothing.
                for snake in agents.without(progress.living) {
                    self.out.terminated[index * count + snake.index()] = true;
                    self.out.rewards[index * count + snake.index()] = 0.0;
                }
            }
        }
    }

    /// As [`play_plain`](Self::play_plain), with bots and twists. Those may edit, and so score.
    fn play_in_full(&mut self, task: &Task, index: usize) {
        let (game, slot, count) =
            (&mut self.games[index], &mut self.slots[index], task.agents_per_world);
        if slot.progress.has_ended {
            return self.follow_the_end(task, index);
        }
        let input = input(game, task.agents, &self.actions[index * count..][..count]);
        let outcome = task.play(game, slot, input);
        let is_quiet = outcome.is_uneventful()
            && !game.has_edits()
            && game.world().tick() != slot.progress.due_tick
            && task.agents.without(slot.progress.living).is_empty();
        if !is_quiet {
            self.settle(task, index, outcome);
        }
    }

    /// The step of a world whose episode has ended: it restarts now, or stands still.
    #[inline(never)]
    fn follow_the_end(&mut self, task: &Task, index: usize) {
        if task.config.auto_reset != AutoReset::Off {
            task.advance(&mut self.games[index], &mut self.slots[index], self.first + index);
        }
        self.out.rewards[index * task.agents_per_world..][..task.agents_per_world].fill(0.0);
        self.write_flags(task, index);
    }

    /// Reports a world's step, and ends its episode if that is due.
    #[inline(never)]
    fn settle(&mut self, task: &Task, index: usize, outcome: Outcome) {
        let rewards = &mut self.out.rewards[index * task.agents_per_world..];
        task.settle(&self.games[index], &mut self.slots[index], outcome, rewards);
        self.write_flags(task, index);
        let (game, slot) = (&mut self.games[index], &mut self.slots[index]);
        if slot.progress.has_ended && task.config.auto_reset == AutoReset::SameStep {
            task.advance(game, slot, self.first + index);
        }
    }

    #[inline]
    fn write_flags(&mut self, task: &Task, index: usize) {
        let (world, has_ended) = (self.games[index].world(), self.slots[index].progress.has_ended);
        for (snake, agent) in task.agents.zip(index * task.agents_per_world..) {
            let is_terminated = world.is_over() || !world.is_alive(snake);
            self.out.terminated[agent] = is_terminated;
            self.out.truncated[agent] = has_ended && !is_terminated;
        }
    }
}

#[inline(always)]
fn input<A: Action>(game: &Game<MaybeRecorded>, agents: SnakeSet, actions: &[A]) -> Input {
    let turn = |(action, id): (&A, _)| (id, action.steer(game.world().heading_of(id)));
    actions.iter().zip(agents).map(turn).collect()
}

/// Reads each cache line of a small field. Nothing waits for those bytes, so they arrive while
/// another world is drawn.
#[inline(always)]
fn prefetch(world: &World) {
    const LINE: usize = 64;
    const MOST_LINES: usize = 8;
    let lines = world.grid().codes().as_chunks::<LINE>().0;
    if lines.len() <= MOST_LINES {
        black_box(lines.iter().fold(0, |sum, line| sum ^ line[LINE / 2].class()));
    }
}
