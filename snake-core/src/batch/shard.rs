//! The work of one step, on a run of worlds that no other thread touches.

use core::ops::Range;

use super::episode::Progress;
use super::task::{Table, Task};
use super::{Action, Buffers, Episode};
use crate::snake_id::{SnakeId, SnakeSet};
use crate::status::Outcome;

/// Worlds that are stepped and then observed together. They are still in the nearest cache by
/// then, and the bytes just written have settled there.
const GROUP: usize = 16;

pub(super) struct Shard<'a, T, A> {
    /// The index in the batch of the first world.
    pub(super) first: usize,
    pub(super) tables: &'a mut [T],
    pub(super) progress: &'a mut [Progress],
    pub(super) episodes: &'a mut [Episode],
    pub(super) actions: &'a [A],
    pub(super) out: Buffers<'a>,
}

impl<T: Table, A: Action> Shard<'_, T, A> {
    #[cfg(feature = "rayon")]
    fn split_at(self, count: usize, task: &Task) -> (Self, Self) {
        let (first, agents) = (self.first, count * task.agents_per_world);
        let (tables, more_tables) = self.tables.split_at_mut(count);
        let (progress, more_progress) = self.progress.split_at_mut(count);
        let (episodes, more_episodes) = self.episodes.split_at_mut(count);
        let (actions, more_actions) = self.actions.split_at(agents);
        let (out, more_out) =
            self.out.split_at(agents, task.painter.observation_len, A::CHOICES.len());
        let rest = Self {
            first: first + count,
            tables: more_tables,
            progress: more_progress,
            episodes: more_episodes,
            actions: more_actions,
            out: more_out,
        };
        (Self { first, tables, progress, episodes, actions, out }, rest)
    }

    /// Shares the work among threads while each half is worth waking one for.
    #[cfg(feature = "rayon")]
    pub(super) fn step_in_parallel(self, task: &Task) {
        // Effort is counted in moves of one snake.
        const LEAST_SHARE: usize = 3300;
        const BYTES_DRAWN_IN_ONE_MOVE: usize = 120;
        let drawing = task.painter.observation_len / BYTES_DRAWN_IN_ONE_MOVE;
        let (half, effort) =
            (self.tables.len() / 2, task.agents_per_world * (1 + drawing) + T::EXTRA_EFFORT);
        if half * effort < LEAST_SHARE || rayon::current_num_threads() == 1 {
            return self.step(task);
        }
        let (front, back) = self.split_at(half, task);
        rayon::join(|| front.step_in_parallel(task), || back.step_in_parallel(task));
    }

    pub(super) fn step(mut self, task: &Task) {
        self.out.rewards.fill(task.config.rewards.step());
        self.out.terminated.fill(false);
        self.out.truncated.fill(false);
        for first in (0..self.tables.len()).step_by(GROUP) {
            let worlds = first..self.tables.len().min(first + GROUP);
            if task.has_one_agent_on_the_first_snake() {
                self.play(task, worlds.clone(), SnakeSet::only(SnakeId::FIRST), 1);
            } else {
                self.play(task, worlds.clone(), task.agents, task.agents_per_world);
            }
            let (Buffers { observations, masks, alive, .. }, agent) =
                (&mut self.out, first * task.agents_per_world);
            task.observe::<A, T>(
                &self.tables[worlds],
                &mut observations[agent * task.painter.observation_len..],
                &mut masks[agent * A::CHOICES.len()..],
                alive.as_mut().map(|alive| &mut alive[agent..]),
            );
        }
    }

    #[inline(always)]
    fn play(
        &mut self,
        task: &Task,
        worlds: Range<usize>,
        agents: SnakeSet,
        agents_per_world: usize,
    ) {
        let max_ticks = task.config.max_ticks.map_or(u64::MAX, u64::from);
        let may_stand_still = !task.config.auto_reset;
        for index in worlds {
            // Most batches never get as far as reading the progress, which spares the cache.
            if may_stand_still && self.progress[index].has_ended {
                self.report(task, index, None);
                continue;
            }
            let table = &mut self.tables[index];
            let actions = &self.actions[index * agents_per_world..][..agents_per_world];
            let turn = |(action, id): (&A, _)| (id, action.steer(table.world().heading_of(id)));
            let input = actions.iter().zip(agents).map(turn).collect();
            let outcome = table.step(input);
            let is_cut_off = table.world().tick() >= max_ticks
                && self.progress[index].ticks(table.world()) >= max_ticks;
            if is_cut_off || !outcome.is_uneventful() || !T::IS_PLAIN {
                self.settle(task, index, outcome, is_cut_off);
            } else if agents_per_world > 1 {
                // Who died earlier stays terminated, and earns nothing.
                let (alive, first) = (table.world().alive(), index * agents_per_world);
                for (snake, agent) in agents.zip(first..) {
                    let is_dead = !alive.contains(snake);
                    self.out.terminated[agent] = is_dead;
                    self.out.rewards[agent] =
                        [task.config.rewards.step(), 0.0][usize::from(is_dead)];
                }
            }
        }
    }

    /// Reports a world's step, and ends its episode if that is due.
    #[inline(never)]
    fn settle(&mut self, task: &Task, index: usize, outcome: Outcome, is_cut_off: bool) {
        let all_are_dead = task.agents.without(self.tables[index].world().alive()) == task.agents;
        let has_ended = outcome.is_over() || is_cut_off || all_are_dead;
        self.progress[index].has_ended = has_ended;
        self.report(task, index, Some(outcome));
        if !has_ended {
            return;
        }
        let (table, progress, episode) =
            (&mut self.tables[index], &mut self.progress[index], &mut self.episodes[index]);
        episode.record(table.world(), *progress);
        episode.draw(&task.painter, table.world());
        if task.config.auto_reset {
            task.restart(
                table,
                progress,
                task.config.episode_seed(self.first + index, episode.ended),
            );
        }
    }

    /// Writes a world's rewards and flags. One that stands still has no outcome.
    #[inline]
    fn report(&mut self, task: &Task, index: usize, outcome: Option<Outcome>) {
        let (table, has_ended) = (&self.tables[index], self.progress[index].has_ended);
        for (snake, agent) in task.agents.zip(index * task.agents_per_world..) {
            let is_alive = table.world().is_alive(snake);
            let played = outcome.filter(|outcome| is_alive || outcome.died(snake));
            self.out.rewards[agent] = played.map_or(0.0, |outcome| {
                task.config.rewards.earned(snake, outcome, table.points(snake, outcome))
            });
            let is_terminated = table.world().is_over() || !is_alive;
            self.out.terminated[agent] = is_terminated;
            self.out.truncated[agent] = has_ended && !is_terminated;
        }
    }
}
