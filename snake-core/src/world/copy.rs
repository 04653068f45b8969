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

    #[inline]
    fn clone_from(&mut self, source: &Self) {
        let same_needs = Arc::ptr_eq(&self.rules.0, &source.rules.0)
            && self.snake_count() == source.snake_count();
        self.grid.clone_from(&source.grid);
        self.copy_all_but_grid(source);
        if !same_needs {
            self.fit_buffers_to(source);
        }
    }
}

impl World {
    #[inline]
    fn copy_all_but_grid(&mut self, source: &Self) {
        let Self {
            grid,
            rules: _,
            state,
            bodies,
            random,
            hazards,
            rule_states,
            graves: _,
            spawned: _,
            free_counts: _,
            extras,
        } = source;
        // Up to four bodies are few enough bytes to be copied without a call.
        self.bodies[..2].copy_from_slice(&bodies[..2]);
        if source.snake_count() > 2 {
            self.bodies[2..4].copy_from_slice(&bodies[2..4]);
            if source.snake_count() > 4 {
                self.bodies[4..].copy_from_slice(&bodies[4..]);
            }
        }
        (self.state, self.rule_states) = (*state, *rule_states);
        self.random.move_to(random.seed(), random.words_drawn());
        self.hazards.copy_from(hazards, grid);
        self.copy_buffers(source);
        if extras.is_some() | self.extras.is_some() | self.free_counts.is_some() {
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
