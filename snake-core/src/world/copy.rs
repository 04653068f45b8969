//! Copies that reuse buffers, and leave alone whatever both worlds already share.

use super::state::World;
use crate::arc::Arc;
use crate::snake_id::SnakeSet;

impl Clone for World {
    fn clone(&self) -> Self {
        let mut copy = Self::empty(self.grid.clone(), self.rules.clone());
        copy.copy_all_but_grid(self);
        copy.fit_buffers_to(self);
        copy
    }

    #[inline(always)]
    fn clone_from(&mut self, source: &Self) {
        if !Arc::ptr_eq(&self.rules.0, &source.rules.0)
            || self.snake_count() != source.snake_count()
        {
            return self.copy_other_game(source);
        }
        self.grid.copy_cells_from(&source.grid);
        self.copy_all_but_grid(source);
    }
}

impl World {
    #[cold]
    fn copy_other_game(&mut self, source: &Self) {
        self.grid.clone_from(&source.grid);
        self.copy_all_but_grid(source);
        self.fit_buffers_to(source);
    }

    #[inline(always)]
    fn copy_all_but_grid(&mut self, source: &Self) {
        let Self {
            grid: _,
            rules: _,
            state,
            bodies,
            random,
            hazards,
            rule_states,
            graves: _,
            spawned,
            free_counts: _,
            extras,
        } = source;
        self.state = *state;
        self.rule_states = *rule_states;
        // Up to four bodies are few enough bytes to be copied without a call.
        self.bodies[..2].copy_from_slice(&bodies[..2]);
        if source.snake_count() > 2 {
            self.bodies[2..4].copy_from_slice(&bodies[2..4]);
            if source.snake_count() > 4 {
                self.bodies[4..].copy_from_slice(&bodies[4..]);
            }
        }
        self.random.move_to(random.seed(), random.words_drawn());
        self.graves.clear();
        self.spawned.clear();
        let is_bare = hazards.is_none()
            && self.hazards.is_none()
            && spawned.is_empty()
            && state.alive == SnakeSet::first(source.snake_count())
            && extras.is_none()
            && self.extras.is_none()
            && self.free_counts.is_none();
        if !is_bare {
            self.copy_parts_on_heap(source);
        }
    }

    #[inline(never)]
    fn copy_parts_on_heap(&mut self, source: &Self) {
        self.hazards.copy_from(&source.hazards, &source.grid);
        self.copy_buffers(source);
        if source.extras.is_some() | self.extras.is_some() | self.free_counts.is_some() {
            self.copy_rare_parts(source);
        }
    }

    #[inline]
    fn copy_buffers(&mut self, source: &Self) {
        self.graves.clear();
        if source.state.alive != SnakeSet::first(source.snake_count()) {
            self.graves.copy_from(&source.graves);
        }
        self.spawned.clear();
        // Seldom more than one, which is not worth a call.
        source.spawned.iter().for_each(|&spot| self.spawned.push(spot));
    }

    #[cold]
    fn copy_rare_parts(&mut self, source: &Self) {
        self.forget_free_counts();
        if source.extras.is_some() || self.extras.is_some() {
            self.extras_mut().copy_from(source.extras.as_deref());
        }
        if source.extras.is_some() {
            self.make_room_for_events();
        }
    }

    #[cold]
    fn fit_buffers_to(&mut self, source: &Self) {
        self.rules.clone_from(&source.rules);
        self.reset_buffers();
        self.copy_buffers(source);
        self.make_room_for_events();
    }
}
