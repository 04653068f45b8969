//! One tick on the wire: the input, and whatever a client cannot work out.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::limits::MAX_TICKS;
use super::words::{Line, Words};
use crate::layouts::List;
use crate::twist::{Cue, Figure};
use crate::{Direction, Edit, Event, FoodId, Input, Position, SnakeId, World};

/// A tick with more is sent as a snapshot.
pub(super) const MOST_CHANGES: usize = 1024;
pub(super) const MOST_FIGURES: usize = 32;
/// The ticks for which the host says who will stand still.
pub(super) const HOLDS_AHEAD: usize = 8;
/// The edits of one tick may visit this many cells, which takes a few milliseconds.
const MOST_VISITS: u32 = 2_000_000;

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Tick {
    pub(super) input: Input,
    pub(super) changes: List<Change, MOST_CHANGES>,
    pub(super) timing: Timing,
    #[serde(with = "postcard::fixint::le")]
    pub(super) digest: u32,
}

/// When the next tick is due on the host's clock, and how long ticks last. Both are in milliseconds.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Timing {
    pub(super) due: u64,
    pub(super) period: u16,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) enum Change {
    Before(Edit),
    Food(Position, FoodId),
    Shrank(Direction),
    After(Edit),
    /// The turns of this snake are played or dropped, up to the one with this number.
    Settled(SnakeId, u32),
    /// For each of the next ticks, the snakes that will be held, as bits.
    Holds([u8; HOLDS_AHEAD]),
    /// What the bots will do on the next tick. A person's turn is never told early.
    BotTurns(Input),
    /// The figures are cut to this many.
    FigureCount(u8),
    /// The figure at this place in the list, which may be its end.
    Figure(u8, WireFigure),
    Cue(Cue),
    /// A twist's sentence about the death of this snake.
    Explanation(SnakeId, Words),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct WireFigure(Words<48>, Line<24>, Option<SnakeId>);

impl WireFigure {
    pub(super) fn new(figure: &Figure) -> Self {
        Self(Words::new(&figure.label), Line::new(&figure.value), figure.snake)
    }

    pub(super) fn figure(&self) -> Figure {
        Figure { snake: self.2, ..Figure::new(self.0.phrase(), self.1.as_str()) }
    }
}

/// A copy of `world` that tells nothing of its random numbers.
pub(super) fn visible(world: &World) -> World {
    let mut visible = world.clone();
    visible.reseed(0);
    visible
}

/// It is as stable as the checksum. Give it only a [`visible`] world.
pub(super) fn digest(visible: &World) -> u32 {
    visible.checksum() as u32
}

/// What the last tick and the edits around it did to `world`, beyond its input.
pub(super) fn changes_of(world: &World) -> Vec<Change> {
    let mut is_before = world.events().any(|event| event == Event::Prepared);
    // Food that appears after an edit comes from that edit.
    let mut follows_edit = false;
    let mut changes = Vec::new();
    for event in world.events() {
        match event {
            Event::Prepared => (is_before, follows_edit) = (false, false),
            Event::Edited { edit } => {
                follows_edit = true;
                changes.push(if is_before { Change::Before(edit) } else { Change::After(edit) });
            }
            Event::Spawned { at, kind, .. } if !follows_edit => {
                changes.push(Change::Food(at, kind))
            }
            Event::AreaShrank { side } => changes.push(Change::Shrank(side)),
            _ => {}
        }
    }
    changes
}

/// The snake that an edit puts elsewhere or turns round. Turns that were meant for it before are void.
pub(super) fn displaced(change: &Change) -> Option<SnakeId> {
    let (Change::Before(edit) | Change::After(edit)) = change else { return None };
    match *edit {
        Edit::Reverse { snake }
        | Edit::Revive { snake, .. }
        | Edit::RemoveSnake { snake }
        | Edit::TakeSeat { snake, .. } => Some(snake),
        _ => None,
    }
}

impl Tick {
    /// Plays it on a [`visible`] world, and returns the cells that its edits have visited. `None` is
    /// a world that differs from the host's, or a tick that is too much work.
    pub(super) fn play_on(&self, world: &mut World) -> Option<u32> {
        // A step clears the events. Without one, those of the edits would pile up.
        let before = Some(world.tick()).filter(|&tick| tick <= MAX_TICKS && !world.is_over())?;
        let mut visits = 0;
        let mut apply = |world: &mut World, edit, is_before| {
            if visits < MOST_VISITS {
                // The digest tells if a refusal matters. New food may have vanished within the tick.
                visits += world.apply_counting(edit, is_before).unwrap_or(0);
            }
        };
        let mut side = None;
        for change in self.changes.iter() {
            match *change {
                Change::Before(edit) => apply(world, edit, true),
                Change::Shrank(moved) => side = Some(moved),
                _ => {}
            }
        }
        world.step_without_randomness(self.input, side);
        for change in self.changes.iter() {
            match *change {
                Change::Food(at, kind) => apply(world, Edit::PlaceFood { at, kind }, false),
                Change::After(edit) => apply(world, edit, false),
                _ => {}
            }
        }
        let has_stepped = world.tick() > before || world.is_over();
        (has_stepped && visits < MOST_VISITS && digest(world) == self.digest).then_some(visits)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Rules, Size, Status, Supply};

    /// A tick with these edits after it, and with the digest that they lead to.
    fn tick_with(world: &World, edits: impl Iterator<Item = Edit> + Clone) -> Tick {
        let mut after = world.clone();
        after.step_without_randomness(Input::default(), None);
        edits.clone().for_each(|edit| after.apply(edit).unwrap());
        let (changes, timing) = (edits.map(Change::After).collect(), Timing { due: 0, period: 20 });
        Tick { input: Input::default(), changes, timing, digest: digest(&after) }
    }

    #[test]
    fn no_tick_follows_the_end() {
        let mut world = World::new(Rules::duel(), 0);
        let end = tick_with(&world, [Edit::End(Status::Draw)].into_iter());
        assert!(end.play_on(&mut world).is_some());
        assert_eq!(tick_with(&world, [].into_iter()).play_on(&mut world), None);
    }

    #[test]
    fn edits_that_are_too_much_work_count_as_a_mismatch() {
        let rules = Rules::builder().size(Size::new(256, 256)).supply(Supply::none());
        let mut world = World::new(rules.build().unwrap(), 0);
        (0..255).for_each(|x| world.apply(Edit::AddWall { at: Position::new(x, 9) }).unwrap());
        let at = Position::new(255, 9);
        let gate = [Edit::AddWall { at }, Edit::RemoveWall { at }].into_iter().cycle();
        let play = |count| tick_with(&world, gate.clone().take(count)).play_on(&mut world.clone());
        assert!(play(2).is_some_and(|visits| visits > 60_000));
        assert_eq!(play(80), None);
    }
}
