//! The items on the field. The grid shows each as food, and this list holds the rest.

use alloc::vec::Vec;

use crate::grid::Spot;
use crate::item::Item;

#[derive(Clone, Copy, Debug)]
struct Placed {
    spot: Spot,
    item: Item,
    /// The tick from which its time counts, so that no tick has to count it down.
    since: u64,
}

impl Placed {
    fn on_tick(self, tick: u64) -> Item {
        let passed = tick.wrapping_sub(self.since) as u32;
        self.item
            .with_ticks_left(self.item.ticks_left().map_or(0, |left| left.saturating_sub(passed)))
    }

    fn last_tick(self) -> Option<u64> {
        Some(self.since.wrapping_add(self.item.ticks_left()?.into()))
    }
}

#[derive(Debug, Default)]
pub(crate) struct Items {
    /// In reading order.
    placed: Vec<Placed>,
    /// No item runs out before the end of this tick.
    next_expiry: Option<u64>,
}

impl Items {
    pub(crate) fn len(&self) -> usize {
        self.placed.len()
    }

    pub(crate) fn all(&self, tick: u64) -> impl Iterator<Item = (Spot, Item)> {
        self.placed.iter().map(move |placed| (placed.spot, placed.on_tick(tick)))
    }

    pub(crate) fn at(&self, spot: Spot, tick: u64) -> Option<Item> {
        self.index(spot).ok().map(|index| self.placed[index].on_tick(tick))
    }

    /// Whether an item may run out, which only the full tick notices.
    pub(crate) fn any_is_timed(&self) -> bool {
        self.next_expiry.is_some()
    }

    pub(crate) fn may_expire_on(&self, tick: u64) -> bool {
        self.next_expiry == Some(tick)
    }

    pub(crate) fn insert(&mut self, spot: Spot, item: Item, tick: u64) {
        let (Ok(index) | Err(index)) = self.index(spot);
        let placed = Placed { spot, item, since: tick };
        self.placed.insert(index, placed);
        self.expect(placed, tick);
    }

    pub(crate) fn remove(&mut self, spot: Spot, tick: u64) -> Option<Item> {
        self.index(spot).ok().map(|index| self.placed.remove(index).on_tick(tick))
    }

    /// Hands over the items whose last tick is `tick`.
    pub(crate) fn expire(&mut self, tick: u64, mut vanish: impl FnMut(Spot, Item)) {
        let gone = self.placed.extract_if(.., |placed| placed.last_tick() == Some(tick));
        gone.for_each(|placed| vanish(placed.spot, placed.on_tick(tick)));
        self.next_expiry = None;
        (0..self.len()).for_each(|index| self.expect(self.placed[index], tick));
    }

    pub(crate) fn clear(&mut self) {
        self.placed.clear();
        self.next_expiry = None;
    }

    pub(crate) fn copy_from(&mut self, source: &Self) {
        let Self { placed, next_expiry } = source;
        self.placed.clone_from(placed);
        self.next_expiry = *next_expiry;
    }

    fn expect(&mut self, placed: Placed, tick: u64) {
        let ticks = self.next_expiry.into_iter().chain(placed.last_tick());
        self.next_expiry = ticks.min_by_key(|last| last.wrapping_sub(tick));
    }

    fn index(&self, spot: Spot) -> Result<usize, usize> {
        self.placed.binary_search_by_key(&spot, |placed| placed.spot)
    }
}
