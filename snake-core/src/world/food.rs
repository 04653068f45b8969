//! Food on the field, and where new food goes.

use super::state::World;
use crate::geometry::{Direction, Position};
use crate::grid::{Code, Spot};
use crate::item::Item;
use crate::rules::{FoodId, SupplyRule};

/// Guesses at a free cell before counting through the field. Part of the random stream.
const GUESSES: usize = 12;

impl World {
    /// All food, in reading order. An [`Item`] counts as food of the first kind.
    #[inline]
    pub fn food(&self) -> impl Iterator<Item = (Position, FoodId)> {
        let spots = self.grid.spots_where(Code::is_food).take(self.food_count());
        spots.filter_map(|spot| self.food_on(spot))
    }

    /// The number of cells that hold food, items included.
    #[inline]
    pub fn food_count(&self) -> usize {
        self.state.food_count as usize
    }

    /// The food that has values of its own, in reading order.
    pub fn items(&self) -> impl Iterator<Item = (Position, Item)> {
        let items = self.extras.iter().flat_map(|extras| extras.items.all(self.state.tick));
        items.map(|(spot, item)| (self.grid.position(spot), item))
    }

    /// The item on a cell. Food of the rules' kinds is none.
    #[inline]
    pub fn item_at(&self, at: Position) -> Option<Item> {
        self.extras.as_ref()?.items.at(self.grid.find(at)?, self.state.tick)
    }

    #[inline]
    pub(super) fn item_on(&self, spot: Spot) -> Option<Item> {
        self.extras.as_ref()?.items.at(spot, self.state.tick)
    }

    pub(super) fn item_count(&self) -> usize {
        self.extras.as_ref().map_or(0, |extras| extras.items.len())
    }

    /// Whether new food appears.
    #[inline]
    pub fn is_spawning(&self) -> bool {
        self.state.spawning
    }

    /// Switches new food off or on. Food that is on the field stays.
    #[inline]
    pub fn set_spawning(&mut self, spawning: bool) {
        self.state.spawning = spawning;
        self.take_stock();
    }

    #[inline]
    pub(super) fn food_on(&self, spot: Spot) -> Option<(Position, FoodId)> {
        Some((self.grid.position(spot), FoodId(self.grid[spot].food_kind()?)))
    }

    #[inline]
    pub(super) fn is_food_due(&self) -> bool {
        self.state.spawning && self.rules.supply().may_add_to(self.supplied_food())
    }

    /// The food that the supply counts.
    #[inline]
    fn supplied_food(&self) -> u32 {
        self.state.food_count - u32::from(self.state.food_outside_supply)
    }

    /// Adds what the supply calls for, once food is due.
    pub(super) fn supply_food(&mut self) {
        let wanted = match self.rules.supply().0 {
            SupplyRule::Steady { count, .. } if self.supplied_food() < count.into() => {
                u32::from(count) - self.supplied_food()
            }
            SupplyRule::Steady { extra_percent, .. } => {
                u32::from(self.random.below(100) < extra_percent.into())
            }
            SupplyRule::Batches { min, max } => {
                u32::from(min) + self.random.below(u32::from(max - min) + 1)
            }
        };
        if wanted > 0 {
            self.scatter_food(wanted);
        }
    }

    /// Puts food on uniformly drawn cells, for as long as there are any.
    pub(super) fn scatter_food(&mut self, wanted: u32) {
        let reserved = self.recode_avoided(Code::FREE, Code::RESERVED);
        let free = self.state.open_cells - self.covered_cells() - self.state.food_count - reserved;
        for placed in 0..wanted.min(free) {
            let spot = self.draw_free_cell(free - placed);
            self.spawn_food(spot);
        }
        if reserved > 0 {
            self.recode_avoided(Code::RESERVED, Code::FREE);
        }
    }

    pub(super) fn spawn_food(&mut self, spot: Spot) {
        let kinds = self.rules.food_kinds();
        let mut kind = 0;
        if kinds.len() > 1 {
            let mut ticket =
                self.random.below(kinds.iter().map(|kind| u32::from(kind.odds())).sum());
            while let Some(rest) = ticket.checked_sub(kinds[kind].odds().into()) {
                (ticket, kind) = (rest, kind + 1);
            }
        }
        self.set_cell(spot, Code::food(kind as u8));
        self.state.food_count += 1;
        self.spawned.push(spot);
    }

    /// Takes all food away. Only what was placed by hand needs a search of the field.
    pub(super) fn clear_food(&mut self) {
        while let Some(spot) = self.spawned.pop() {
            if self.grid[spot].is_food() {
                self.set_cell(spot, Code::FREE);
                self.state.food_count -= 1;
            }
        }
        if let Some(extras) = &mut self.extras {
            extras.items.clear();
            self.state.food_outside_supply = 0;
        }
        if core::mem::take(&mut self.state.food_count) > 0 {
            self.grid.replace_all(Code::is_food, Code::FREE);
            self.forget_free_counts();
        }
    }

    /// Both ways of drawing are uniform, and depend on the board alone.
    fn draw_free_cell(&mut self, free: u32) -> Spot {
        let size = self.grid.size();
        let width = u32::from(size.width());
        for _ in 0..GUESSES {
            let cell = self.random.below(size.cell_count());
            let spot = self.grid.spot(Position::new((cell % width) as i32, (cell / width) as i32));
            if self.grid[spot] == Code::FREE {
                return spot;
            }
        }
        let rank = self.random.below(free);
        match &mut self.free_counts {
            Some(counts) => counts.nth_free(&self.grid, rank),
            None => self.grid.nth_free(rank, free),
        }
    }

    /// Changes the cells that new food keeps off, and returns their number.
    #[inline]
    fn recode_avoided(&mut self, from: Code, to: Code) -> u32 {
        let mut changed = 0;
        if self.rules.food_avoids_heads() {
            changed += self.recode_around_heads(from, to);
        }
        if self.rules.food_avoids_hazards() && self.has_hazards() {
            changed += self.recode_hazards(from, to);
        }
        changed
    }

    #[cold]
    fn recode_hazards(&mut self, from: Code, to: Code) -> u32 {
        let mut changed = 0;
        for at in self.grid.size().positions() {
            let spot = self.grid.spot(at);
            if self.grid[spot] == from && (from == Code::RESERVED || self.layers_on(spot) > 0) {
                self.set_cell(spot, to);
                changed += 1;
            }
        }
        changed
    }

    fn recode_around_heads(&mut self, from: Code, to: Code) -> u32 {
        let mut changed = 0;
        for id in self.state.alive {
            for direction in Direction::ALL {
                let spot = self.grid.beside(self.bodies[id.index()].head, direction);
                if self.grid[spot] == from {
                    self.set_cell(spot, to);
                    changed += 1;
                }
            }
        }
        changed
    }
}
