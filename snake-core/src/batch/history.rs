//! An episode as its start and its inputs.

use alloc::{boxed::Box, vec::Vec};

use super::error::BatchError;
use crate::edit::Edit;
use crate::geometry::Direction;
use crate::input::Input;
use crate::replay::Replay;
use crate::rules::Rules;
use crate::snake_id::SnakeId;
use crate::twist::{Game, Twists};
use crate::world::World;

/// How a game began, and all that was done to it from outside. It costs eight bytes a tick.
///
/// With the same rules, twists and bots, that is enough to play the game again. Its serde form has
/// no version, and serves to move a game between processes. To store one, make a
/// [`replay`](Self::replay).
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[repr(C)]
pub struct History {
    /// What follows `inputs` and `edits`. It comes first, to share a cache line with a batch's
    /// progress.
    latest: LoneTurns,
    inputs: Vec<Input>,
    /// Each edit, with the number of inputs before it.
    edits: Vec<(usize, Edit)>,
    seed: u64,
    /// `None` if the rules laid the game out.
    start: Option<Box<World>>,
}

/// Steps on which only the first snake turned, in two bits each after a leading 1. Keeping them
/// here spares a batch a cache miss for each world and step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
struct LoneTurns(u64);

impl LoneTurns {
    const NONE: Self = Self(1);

    /// `None` if there is no room, or the input is more than such a turn.
    #[inline]
    fn with(self, input: Input) -> Option<Self> {
        let turn = input.turn_of(SnakeId::FIRST).filter(|&turn| input == Input::turn(turn))?;
        Some(Self(self.0.checked_mul(4)? | turn as u64))
    }

    fn inputs(self) -> impl Iterator<Item = Input> {
        let places = (0..self.0.checked_ilog2().unwrap_or(0) / 2).rev();
        places.map(move |place| Input::turn(Direction::ALL[(self.0 >> (2 * place)) as usize % 4]))
    }
}

/// One entry of a [`History`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    /// A step, with the turns of agents and bots.
    Step(Input),
    /// An edit that no twist made.
    Edit(Edit),
}

impl History {
    /// That of a game that the rules lay out from this seed.
    pub const fn new(seed: u64) -> Self {
        Self { latest: LoneTurns::NONE, inputs: Vec::new(), edits: Vec::new(), seed, start: None }
    }

    /// That of a game that begins from this world.
    pub fn from_world(start: World) -> Self {
        Self { seed: start.seed(), start: Some(Box::new(start)), ..Self::new(0) }
    }

    /// The seed of the game.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The first position, before any twist has acted.
    pub fn first_world(&self, rules: &Rules) -> World {
        self.start.as_deref().cloned().unwrap_or_else(|| World::new(rules.clone(), self.seed))
    }

    /// Adds an entry at the end. So a game that is played outside a batch can be
    /// [restored](super::Batch::restore) in one.
    #[inline]
    pub fn push(&mut self, entry: Entry) {
        if let Entry::Step(input) = entry
            && let Some(latest) = self.latest.with(input)
        {
            self.latest = latest;
            return;
        }
        if self.latest != LoneTurns::NONE {
            self.unpack_latest();
        }
        match entry {
            Entry::Step(input) => self.inputs.push(input),
            Entry::Edit(edit) => self.edits.push((self.inputs.len(), edit)),
        }
    }

    /// The entries, in order.
    pub fn entries(&self) -> impl Iterator<Item = Entry> {
        let (mut edits, mut steps) = (self.edits.iter().peekable(), 0);
        let earlier = core::iter::from_fn(move || {
            if let Some(&(_, edit)) = edits.next_if(|&&(after, _)| after <= steps) {
                return Some(Entry::Edit(edit));
            }
            steps += 1;
            self.inputs.get(steps - 1).copied().map(Entry::Step)
        });
        earlier.chain(self.latest.inputs().map(Entry::Step))
    }

    /// Plays the game again, which needs no bot, and records it.
    ///
    /// # Errors
    ///
    /// If a twist refuses the rules or the game an edit, so that this is another game's history.
    pub fn replay(&self, rules: &Rules, twists: &Twists) -> Result<Replay, BatchError> {
        let mut game = Game::from_world(self.first_world(rules), twists)?;
        for entry in self.entries() {
            match entry {
                Entry::Step(input) => _ = game.step(input),
                Entry::Edit(edit) => game.apply(edit)?,
            }
        }
        Ok(game.replay())
    }

    /// The same game before its first entry.
    pub(super) fn beginning(&self) -> Self {
        Self { start: self.start.clone(), ..Self::new(self.seed) }
    }

    #[inline(never)]
    fn unpack_latest(&mut self) {
        self.inputs.extend(core::mem::replace(&mut self.latest, LoneTurns::NONE).inputs());
    }

    /// Becomes that of a new game, in the buffers that it has.
    pub(super) fn restart(&mut self, seed: u64, start: Option<World>) {
        self.inputs.clear();
        self.edits.clear();
        (self.latest, self.seed, self.start) = (LoneTurns::NONE, seed, start.map(Box::new));
    }

    /// As `clone_from`, in the buffers that it has.
    pub(super) fn copy_from(&mut self, source: &Self) {
        self.inputs.clone_from(&source.inputs);
        self.edits.clone_from(&source.edits);
        self.start.clone_from(&source.start);
        (self.latest, self.seed) = (source.latest, source.seed);
    }
}
