//! The state that only edits bring. A plain game never allocates it.

use alloc::{boxed::Box, vec::Vec};

use super::World;
use super::items::Items;
use crate::digest::Digest;
use crate::event::Event;
use crate::grid::{Grid, Spot};
use crate::item::Item;
use crate::snake_id::MAX_SNAKES;
use crate::status::Status;
use crate::tag::Tag;

pub(super) const UNSCALED: u16 = 100;
/// What one tick can report apart from food that comes and goes: four events for each snake, and
/// two for the field.
const MOST_OTHER_EVENTS: usize = 4 * MAX_SNAKES + 2;

#[derive(Debug, Default)]
pub(super) struct Extras {
    pub(super) marks: Marks,
    pub(super) items: Items,
    /// For each snake that ate on the last tick, the item, if it was one.
    pub(super) meals: [Option<Item>; MAX_SNAKES],
    /// The events of `logged_tick`, once the board no longer shows them.
    pub(super) log: Vec<Event>,
    pub(super) logged_tick: Option<u64>,
    /// The events of the edits that led up to `prepared_tick`, and then `Event::Prepared`.
    pub(super) preparation: Vec<Event>,
    pub(super) prepared_tick: Option<u64>,
    /// Room to work out what snakes can get to. It means nothing between edits.
    pub(super) scratch: Option<(Grid, Vec<Spot>)>,
}

/// The small values that edits leave behind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Marks {
    /// The number of cells whose walls differ from the rules', and a hash of those cells.
    pub(super) changed_walls: (u32, u64),
    pub(super) tick_percent: u16,
    pub(super) result: Option<Status>,
    pub(super) death_reasons: [Option<Tag>; MAX_SNAKES],
}

impl Marks {
    pub(super) const NONE: Self = Self {
        changed_walls: (0, 0),
        tick_percent: UNSCALED,
        result: None,
        death_reasons: [None; MAX_SNAKES],
    };

    /// Adds nothing unless an edit has left a mark, so that plain games keep their checksums.
    pub(super) fn add_to(&self, digest: &mut Digest) {
        if *self == Self::NONE {
            return;
        }
        let Self { changed_walls: (_, walls), tick_percent, result, death_reasons } = *self;
        digest.add(walls);
        digest.add(tick_percent);
        digest.add(match result {
            None | Some(Status::Running) => 0,
            Some(Status::Draw) => 1,
            Some(Status::AllDead) => 2,
            Some(Status::Won(winner)) => 3 + winner.index() as u8,
        });
        death_reasons.into_iter().for_each(|reason| Tag::add_to(reason, digest));
    }
}

impl Default for Marks {
    fn default() -> Self {
        Self::NONE
    }
}

impl Extras {
    /// Becomes a copy of `source`, or as if no edit had been made. Its buffers stay.
    #[cold]
    pub(super) fn copy_from(&mut self, source: Option<&Self>) {
        let unedited = Self::default();
        let Self { marks, items, meals, log, logged_tick, preparation, prepared_tick, scratch: _ } =
            source.unwrap_or(&unedited);
        (self.marks, self.meals, self.logged_tick) = (*marks, *meals, *logged_tick);
        self.items.copy_from(items);
        self.log.clone_from(log);
        self.preparation.clone_from(preparation);
        self.prepared_tick = *prepared_tick;
    }
}

impl World {
    #[inline]
    pub(super) fn marks(&self) -> &Marks {
        self.extras.as_ref().map_or(&Marks::NONE, |extras| &extras.marks)
    }

    pub(super) fn extras_mut(&mut self) -> &mut Extras {
        self.extras.get_or_insert_with(Box::default)
    }

    /// Makes sure that a tick can write down its events without allocating.
    pub(super) fn make_room_for_events(&mut self) {
        let most_spawned = self.rules.supply().most_at_once().max(1);
        if let Some(extras) = &mut self.extras {
            let most =
                MOST_OTHER_EVENTS + most_spawned + extras.items.len() + extras.preparation.len();
            extras.log.reserve(most.saturating_sub(extras.log.len()));
        }
    }
}
