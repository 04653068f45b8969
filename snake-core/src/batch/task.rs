//! What all worlds of a batch share.

use super::draw::Painter;
use super::episode::Progress;
use super::{Action, Config};
use crate::input::Input;
use crate::snake_id::{SnakeId, SnakeSet};
use crate::status::Outcome;
use crate::world::World;

/// What a batch holds many of: a plain world, or one with twists and bots.
pub(super) trait Table: Send + Sized {
    /// Whether it has no twist and no bot.
    const IS_PLAIN: bool;
    /// Roughly what a step costs beyond its agents' moves, in such moves.
    #[cfg(feature = "rayon")]
    const EXTRA_EFFORT: usize;

    fn world(&self) -> &World;
    /// Their worlds, in as few slices as can be.
    fn runs_of_worlds(tables: &[Self]) -> impl Iterator<Item = &[World]>;
    fn step(&mut self, input: Input) -> Outcome;
    /// What `snake` scored on the last step.
    fn points(&self, snake: SnakeId, outcome: Outcome) -> i64;
    /// `has_ended` is false for an episode that is given up.
    fn restart(&mut self, config: &Config, seed: u64, has_ended: bool);
}

impl Table for World {
    const IS_PLAIN: bool = true;
    #[cfg(feature = "rayon")]
    const EXTRA_EFFORT: usize = 0;

    #[inline(always)]
    fn world(&self) -> &World {
        self
    }

    #[inline(always)]
    fn runs_of_worlds(worlds: &[Self]) -> impl Iterator<Item = &[World]> {
        core::iter::once(worlds)
    }

    #[inline(always)]
    fn step(&mut self, input: Input) -> Outcome {
        World::step(self, input)
    }

    #[inline]
    fn points(&self, snake: SnakeId, outcome: Outcome) -> i64 {
        if outcome.ate(snake) { self.points_of_meal(snake) } else { 0 }
    }

    #[inline]
    fn restart(&mut self, config: &Config, seed: u64, _: bool) {
        config.deal_into(self, seed);
    }
}

#[derive(Clone, Debug)]
pub(super) struct Task {
    pub(super) config: Config,
    /// The snakes of each world that agents steer.
    pub(super) agents: SnakeSet,
    pub(super) agents_per_world: usize,
    pub(super) painter: Painter,
}

impl Task {
    pub(super) fn new<A: Action, T: Table>(config: Config, agents: SnakeSet) -> Self {
        let keeps_to_rules = T::IS_PLAIN && !config.has_start_with_hazards();
        let painter = Painter::new(config.view, &config.rules, A::IS_RELATIVE, keeps_to_rules);
        Self { config, agents, agents_per_world: agents.count(), painter }
    }

    /// Call it before a world can get a hazard that its rules do not explain.
    pub(super) fn expect_hazards<A: Action>(&mut self) {
        self.painter = Painter::new(self.config.view, &self.config.rules, A::IS_RELATIVE, false);
    }

    #[inline]
    pub(super) fn restart(&self, table: &mut impl Table, progress: &mut Progress, seed: u64) {
        table.restart(&self.config, seed, progress.has_ended);
        *progress = Progress::new(table.world(), self.config.start_for(seed));
    }

    /// The slices may be longer than these tables need.
    #[inline]
    pub(super) fn observe<A: Action, T: Table>(
        &self,
        tables: &[T],
        mut observations: &mut [u8],
        masks: &mut [bool],
        alive: Option<&mut [bool]>,
    ) {
        let worlds = tables.iter().map(Table::world);
        for run in T::runs_of_worlds(tables) {
            self.painter.draw(run, self.agents, observations);
            let agents = run.len() * self.agents_per_world;
            observations = &mut observations[agents * self.painter.observation_len..];
        }
        let write_mask = |world: &World, snake, mask: &mut [bool]| {
            A::write_mask(self.config.mask.moves(world, snake), world.heading_of(snake), mask);
        };
        let mut masks = masks.chunks_exact_mut(A::CHOICES.len());
        if self.has_one_agent_on_the_first_snake() {
            for (world, mask) in worlds.clone().zip(masks) {
                let moves = self.config.mask.moves(world, SnakeId::FIRST);
                A::write_mask(moves, world.heading_of(SnakeId::FIRST), mask);
            }
        } else {
            for world in worlds.clone() {
                self.agents.zip(&mut masks).for_each(|(id, mask)| write_mask(world, id, mask));
            }
        }
        let alive = alive.unwrap_or_default().chunks_exact_mut(self.agents_per_world);
        for (alive, world) in alive.zip(worlds) {
            alive.iter_mut().zip(self.agents).for_each(|(alive, id)| *alive = world.is_alive(id));
        }
    }

    /// The commonest case, whose loops are quicker for knowing it.
    #[inline(always)]
    pub(super) fn has_one_agent_on_the_first_snake(&self) -> bool {
        self.agents == SnakeSet::only(SnakeId::FIRST)
    }
}
