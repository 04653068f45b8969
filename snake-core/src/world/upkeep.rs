//! What follows the moves: constriction, new food, shrinking, items and the verdict.

use super::state::World;
use crate::rules::Ending;
use crate::snake_id::{SnakeId, SnakeSet};
use crate::status::Status;

impl World {
    #[inline]
    pub(super) fn upkeep(&mut self) {
        self.constrict(self.state.report.moved);
        self.spawned.clear();
        if self.is_food_due() {
            self.supply_food();
        }
        if let Some(shrinking) = self.rules.0.options.optional.shrinking {
            let (area, field) = (&mut self.rule_states.safe_area, self.grid.size());
            self.state.report.shrank =
                shrinking.after_tick(self.state.tick, area, field, &mut self.random);
        }
        if self.extras.is_some() {
            self.settle_items();
            self.close_rooms_behind_tails();
        }
        self.take_stock();
    }

    #[inline]
    pub(super) fn constrict(&mut self, snakes: SnakeSet) {
        let Some(constriction) = self.rules.0.options.optional.constriction else { return };
        if self.state.food_count > 0 {
            self.clear_food();
            self.state.report.food_cleared = true;
        }
        for id in snakes {
            let room = self.room_to_grow(&self.bodies[id.index()]);
            let body = &mut self.bodies[id.index()];
            body.health = self.rules.full_health();
            body.grow(constriction.growth(body.stacked, room));
        }
    }

    /// Works out all that follows from the rest of the state. Call it after any change.
    #[inline]
    pub(super) fn take_stock(&mut self) {
        self.state.status = self
            .extras
            .as_ref()
            .and_then(|extras| extras.changes.result)
            .unwrap_or_else(|| self.verdict());
        (self.state.fast_path, self.state.quiet_ticks) = self.choose_fast_path();
    }

    #[inline]
    fn verdict(&self) -> Status {
        let crowns_survivor = || {
            self.snake_count() > 1
                && self.rules.ending() == Ending::LastAlive
                && self.seated().single().is_none()
        };
        let alive = self.state.alive;
        match alive.single() {
            Some(survivor) if crowns_survivor() => Status::Won(survivor),
            _ if alive.is_empty() && self.seated().is_empty() => Status::Running,
            _ if alive.is_empty() && crowns_survivor() => Status::Draw,
            _ if alive.is_empty() => Status::AllDead,
            _ if self.rules.full_field_wins() && self.covered_cells() == self.state.open_cells => {
                self.sole_longest().map_or(Status::Draw, Status::Won)
            }
            _ => Status::Running,
        }
    }

    #[cold]
    fn sole_longest(&self) -> Option<SnakeId> {
        let length = |id: SnakeId| self.bodies[id.index()].length;
        let most = self.state.alive.map(length).max()?;
        let mut longest = self.state.alive.filter(|&id| length(id) == most);
        longest.next().filter(|_| longest.next().is_none())
    }
}
