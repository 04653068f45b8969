//! The work of one step, on a run of worlds that no other thread touches.

use super::rows::RowCopier;
use super::{Action, Buffers, Config, Episode, cells};
use crate::input::Input;
use crate::snake_id::{SnakeId, SnakeSet};
use crate::status::Outcome;
use crate::world::World;

/// Worlds that are stepped and then observed together. They are still in the nearest cache by
/// then, and the bytes just written have settled there.
const GROUP: usize = 16;

/// What all shards share.
#[derive(Clone, Debug)]
pub(super) struct Task {
    pub(super) config: Config,
    pub(super) snake_count: usize,
    pub(super) observation_len: usize,
    pub(super) row_copier: Option<RowCopier>,
}

pub(super) struct Shard<'a, A> {
    /// The index in the batch of the first world.
    pub(super) first: usize,
    pub(super) worlds: &'a mut [World],
    pub(super) episodes: &'a mut [Episode],
    pub(super) actions: &'a [A],
    pub(super) out: Buffers<'a>,
}

impl<A: Action> Shard<'_, A> {
    #[inline]
    fn split_at(self, count: usize, task: &Task) -> (Self, Self) {
        let (worlds, episodes) =
            (self.worlds.split_at_mut(count), self.episodes.split_at_mut(count));
        let actions = self.actions.split_at(count * task.snake_count);
        let out =
            self.out.split_at(count * task.snake_count, task.observation_len, A::CHOICES.len());
        (
            Self {
                first: self.first,
                worlds: worlds.0,
                episodes: episodes.0,
                actions: actions.0,
                out: out.0,
            },
            Self {
                first: self.first + count,
                worlds: worlds.1,
                episodes: episodes.1,
                actions: actions.1,
                out: out.1,
            },
        )
    }

    /// Shares the work among threads while each half is worth waking one for.
    #[cfg(feature = "rayon")]
    pub(super) fn step_in_parallel(self, task: &Task) {
        const LEAST_SHARE_IN_CELLS: usize = 20_000;
        let half = self.worlds.len() / 2;
        if half * task.effort() < LEAST_SHARE_IN_CELLS || rayon::current_num_threads() == 1 {
            return self.step(task);
        }
        let (front, back) = self.split_at(half, task);
        rayon::join(|| front.step_in_parallel(task), || back.step_in_parallel(task));
    }

    pub(super) fn step(mut self, task: &Task) {
        while !self.worlds.is_empty() {
            let count = self.worlds.len().min(GROUP);
            let (mut group, rest) = self.split_at(count, task);
            self = rest;
            group.play(task);
            task.observe::<A>(group.worlds, group.out.observations, group.out.masks);
        }
    }

    #[inline]
    fn play(&mut self, task: &Task) {
        self.out.rewards.fill(task.config.rewards.step);
        self.out.terminated.fill(false);
        self.out.truncated.fill(false);
        let max_ticks = task.config.max_ticks.map_or(u64::MAX, u64::from);
        if task.snake_count > 1 {
            return (0..self.worlds.len())
                .for_each(|index| self.play_joint_move(task, index, max_ticks));
        }
        for index in 0..self.worlds.len() {
            let world = &mut self.worlds[index];
            let outcome = world
                .step(Input::turn(self.actions[index].steer(world.heading_of(SnakeId::FIRST))));
            if !outcome.is_uneventful() || world.tick() >= max_ticks {
                self.settle(task, index, outcome, max_ticks);
            }
        }
    }

    fn play_joint_move(&mut self, task: &Task, index: usize, max_ticks: u64) {
        let (world, actions) = (&mut self.worlds[index], &self.actions[index * task.snake_count..]);
        let input = world
            .living()
            .map(|id| (id, actions[id.index()].steer(world.heading_of(id))))
            .collect();
        let outcome = world.step(input);
        self.settle(task, index, outcome, max_ticks);
    }

    /// Writes a world's rewards and flags, and restarts it if its episode has ended.
    #[inline(never)]
    fn settle(&mut self, task: &Task, index: usize, outcome: Outcome, max_ticks: u64) {
        let (world, episode) = (&mut self.worlds[index], &mut self.episodes[index]);
        let is_cut_off = world.tick() >= max_ticks;
        for (snake, agent) in world.snakes().zip(index * task.snake_count..) {
            let has_played = snake.is_alive() || outcome.died(snake.id());
            self.out.rewards[agent] = if has_played {
                task.config.rewards.earned(world, snake.id(), outcome)
            } else {
                0.0
            };
            self.out.terminated[agent] = outcome.is_over() || !snake.is_alive();
            self.out.truncated[agent] = is_cut_off && !self.out.terminated[agent];
        }
        if outcome.is_over() || is_cut_off {
            episode.record(world);
            task.draw::<A>(core::slice::from_ref(world), &mut episode.observations);
            world.restart(task.config.episode_seed(self.first + index, episode.ended));
        }
    }
}

impl Task {
    /// Roughly what one world's step costs, counted in cells drawn one by one.
    #[cfg(feature = "rayon")]
    fn effort(&self) -> usize {
        const ONE_MOVE: usize = 12;
        let drawn = match self.config.view.0 {
            _ if self.row_copier.is_some() => 0,
            super::view::Layout::Window { .. } => self.observation_len,
            super::view::Layout::Planes => self.config.rules.size().cell_count() as usize,
        };
        self.snake_count * (ONE_MOVE + drawn)
    }

    #[inline]
    pub(super) fn observe<A: Action>(
        &self,
        worlds: &[World],
        observations: &mut [u8],
        masks: &mut [bool],
    ) {
        self.draw::<A>(worlds, observations);
        let mut masks = masks.chunks_exact_mut(A::CHOICES.len());
        if self.snake_count == 1 {
            for (world, mask) in worlds.iter().zip(masks) {
                A::write_mask(
                    world.safe_moves(SnakeId::FIRST),
                    world.heading_of(SnakeId::FIRST),
                    mask,
                );
            }
            return;
        }
        for world in worlds {
            for (id, mask) in SnakeSet::first(self.snake_count).zip(&mut masks) {
                A::write_mask(world.safe_moves(id), world.heading_of(id), mask);
            }
        }
    }

    #[inline]
    fn draw<A: Action>(&self, worlds: &[World], out: &mut [u8]) {
        if let Some(copier) = &self.row_copier {
            return copier.draw(worlds, out);
        }
        let agents = worlds
            .iter()
            .flat_map(|world| SnakeSet::first(self.snake_count).map(move |id| (world, id)));
        for ((world, id), out) in agents.zip(out.chunks_exact_mut(self.observation_len)) {
            cells::draw(self.config.view.0, world, id, A::IS_RELATIVE, out);
        }
    }
}
