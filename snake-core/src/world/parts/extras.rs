//! The state that only edits bring. A plain game never allocates it.

use alloc::vec::Vec;

use super::items::Items;
use super::jumps::Jumps;
use super::props::Props;
use crate::digest::Digest;
use crate::event::Event;
use crate::grid::{Grid, Spot};
use crate::item::Item;
use crate::snake_id::MAX_SNAKES;
use crate::status::Status;
use crate::tag::Tag;

pub(crate) const UNSCALED: u16 = 100;

#[derive(Debug, Default)]
pub(crate) struct Extras {
    pub(crate) changes: Changes,
    pub(crate) items: Items,
    pub(crate) jumps: Jumps,
    pub(crate) wall_props: Props,
    pub(crate) marks: Props,
    /// For each snake that ate on the last tick, the item, if it was one.
    pub(crate) meals: [Option<Item>; MAX_SNAKES],
    /// The events of `logged_tick`, once the board no longer shows them.
    pub(crate) log: Vec<Event>,
    pub(crate) logged_tick: Option<u64>,
    /// The events of the edits that led up to `prepared_tick`, and then `Event::Prepared`.
    pub(crate) preparation: Vec<Event>,
    pub(crate) prepared_tick: Option<u64>,
    /// Room to work out what snakes can get to. It means nothing between edits.
    pub(crate) scratch: Option<(Grid, Vec<Spot>)>,
}

/// The small values that edits leave behind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Changes {
    /// The number of cells whose walls differ from the rules', and a hash of those cells.
    pub(crate) changed_walls: (u32, u64),
    pub(crate) tick_percent: u16,
    pub(crate) result: Option<Status>,
    pub(crate) death_reasons: [Option<Tag>; MAX_SNAKES],
}

impl Changes {
    pub(crate) const NONE: Self = Self {
        changed_walls: (0, 0),
        tick_percent: UNSCALED,
        result: None,
        death_reasons: [None; MAX_SNAKES],
    };

    /// Adds nothing unless an edit has changed them, so that plain games keep their checksums.
    pub(crate) fn add_to(&self, digest: &mut Digest) {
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

impl Default for Changes {
    fn default() -> Self {
        Self::NONE
    }
}

impl Extras {
    /// Becomes a copy of `source`, or as if no edit had been made. Its buffers stay.
    #[cold]
    pub(crate) fn copy_from(&mut self, source: Option<&Self>) {
        let unedited = Self::default();
        let Self {
            changes,
            items,
            jumps,
            wall_props,
            marks,
            meals,
            log,
            logged_tick,
            preparation,
            prepared_tick,
            scratch: _,
        } = source.unwrap_or(&unedited);
        (self.changes, self.meals, self.logged_tick) = (*changes, *meals, *logged_tick);
        self.items.copy_from(items);
        self.jumps.copy_from(jumps);
        self.wall_props.0.clone_from(&wall_props.0);
        self.marks.0.clone_from(&marks.0);
        self.log.clone_from(log);
        self.preparation.clone_from(preparation);
        self.prepared_tick = *prepared_tick;
    }
}
