//! What follows the moves: constriction, shrinking, new food and the verdict.

use super::World;
use crate::event::Status;
use crate::rules::Ending;
use crate::snake_id::SnakeId;

impl World {
    #[inline]
    pub(super) fn upkeep(&mut self) {
        if self.rules.is_constrictor() {
            self.constrict();
        }
        self.spawned.clear();
        if self.is_food_due() {
            self.supply_food();
        }
        if self
            .rules
            .shrink_every()
            .is_some_and(|ticks| self.state.tick.is_multiple_of(ticks.get().into()))
        {
            self.shrink();
        }
        self.take_stock();
    }

    pub(super) fn constrict(&mut self) {
        if self.state.food_count > 0 {
            self.clear_food();
            self.state.report.food_cleared = true;
        }
        for id in self.state.alive {
            let room = self.room_to_grow(&self.bodies[id.index()]);
            let body = &mut self.bodies[id.index()];
            body.health = self.rules.full_health();
            body.grow(u32::from(body.stacked == 0 && room > 0));
        }
    }

    /// Works out all that follows from the rest of the state. Call it after any change.
    #[inline]
    pub(super) fn take_stock(&mut self) {
        self.state.status = self.verdict();
        self.state.lane = self.choose_lane();
    }

    #[inline]
    fn verdict(&self) -> Status {
        let crowns_survivor = self.snake_count() > 1 && self.rules.ending() == Ending::LastAlive;
        let alive = self.state.alive;
        match alive.single() {
            Some(survivor) if crowns_survivor => Status::Won(survivor),
            _ if alive.is_empty() && crowns_survivor => Status::Draw,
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
