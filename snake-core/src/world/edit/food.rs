//! Food that edits place, move and take away, and what items do at the end of a tick.

use crate::event::Event;
use crate::geometry::Position;
use crate::grid::{Code, Spot};
use crate::item::Item;
use crate::rules::FoodId;
use crate::world::state::World;

impl World {
    pub(super) fn add_food(&mut self, at: Position, kind: FoodId, item: Option<Item>) {
        self.put_food(self.grid.spot(at), kind, item);
        self.report(Event::Spawned { at, kind, item });
    }

    pub(super) fn move_food(&mut self, from: Spot, to: Spot) {
        if let Some((kind, item)) = self.take_food(from) {
            self.put_food(to, kind, item);
        }
    }

    pub(super) fn remove_food(&mut self, spot: Spot) {
        if let Some((kind, item)) = self.take_food(spot) {
            self.report(Event::Vanished { at: self.grid.position(spot), kind, item });
        }
    }

    pub(in crate::world) fn put_food(&mut self, spot: Spot, kind: FoodId, item: Option<Item>) {
        self.set_cell(spot, Code::food(kind.0));
        self.state.food_count += 1;
        if let Some(item) = item {
            let tick = self.state.tick;
            self.extras_mut().items.insert(spot, item, tick);
            self.state.food_outside_supply += u16::from(!item.is_in_supply());
        }
        if self.rules.is_constrictor() {
            // The next tick clears it, and need not search the field for it.
            self.spawned.push(spot);
        }
    }

    fn take_food(&mut self, spot: Spot) -> Option<(FoodId, Option<Item>)> {
        let kind = FoodId(self.grid[spot].food_kind()?);
        self.set_cell(spot, Code::FREE);
        self.state.food_count -= 1;
        Some((kind, self.forget_item(spot)))
    }

    /// Drops the item on `spot` from the list, if there is one. The grid is the caller's business.
    pub(in crate::world) fn forget_item(&mut self, spot: Spot) -> Option<Item> {
        let item = self.extras.as_mut()?.items.remove(spot, self.state.tick)?;
        self.state.food_outside_supply -= u16::from(!item.is_in_supply());
        Some(item)
    }

    /// Shortens the snakes that ate a negative growth, and takes away the items that have run out.
    #[cold]
    pub(in crate::world) fn settle_items(&mut self) {
        for snake in self.state.report.ate.without(self.state.report.died) {
            let loss = self.last_item(snake).map_or(0, |item| item.growth().min(0).unsigned_abs());
            let by = u32::from(loss).min(self.bodies[snake.index()].length - 1);
            if by > 0 {
                self.write_down_events();
                self.shorten(snake, by);
                self.report(Event::Shortened { snake, by });
            }
        }
        let tick = self.state.tick;
        if self.extras_mut().items.may_expire_on(tick) {
            self.write_down_events();
            let mut items = core::mem::take(&mut self.extras_mut().items);
            items.expire(tick, |spot, item| {
                self.take_food(spot);
                self.state.food_outside_supply -= u16::from(!item.is_in_supply());
                let (at, kind) = (self.grid.position(spot), FoodId::FIRST);
                self.report(Event::Vanished { at, kind, item: Some(item) });
            });
            self.extras_mut().items = items;
        }
    }
}
