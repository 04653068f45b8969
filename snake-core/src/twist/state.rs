//! All of a game but the code of its twists, and the one way in which it plays a tick.

use alloc::vec::Vec;

use super::cue::Cue;
use crate::digest::Digest;
use crate::random::RandomStream;
use crate::replay::Recording;
use crate::snake_id::SnakeSet;
use crate::{BySnake, Edit, EditError, Input, Outcome, Status, Tag, World};

#[derive(Debug)]
pub(super) struct GameState {
    pub(super) world: World,
    pub(super) recording: Option<Recording>,
    /// The tag and the random numbers of each twist.
    pub(super) streams: Vec<(Tag, RandomStream)>,
    /// For a snake that a twist has added, that twist's place in the list.
    pub(super) added_by: BySnake<Option<u8>>,
    pub(super) cues: Vec<Cue>,
    /// The seats that edits have emptied, of which the twists have yet to hear.
    pub(super) emptied: SnakeSet,
    /// The input of the last step, as the twists left it.
    pub(super) input: Input,
    pub(super) notes: StepNotes,
}

/// What one step has noted so far. It is one word, so a single store clears it.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(4))]
pub(super) struct StepNotes {
    pub(super) dropped_turns: SnakeSet,
    /// The snakes that edits have killed.
    killed: SnakeSet,
    pub(super) has_edits: bool,
    /// Whether edits belong to the next tick.
    is_preparing: bool,
}

impl GameState {
    pub(super) fn new(world: World) -> Self {
        Self {
            world,
            recording: None,
            streams: Vec::new(),
            added_by: BySnake::default(),
            cues: Vec::new(),
            emptied: SnakeSet::EMPTY,
            input: Input::default(),
            notes: StepNotes::default(),
        }
    }

    /// Copies all but the recording into the buffers that it has.
    pub(super) fn copy_from(&mut self, source: &Self) {
        self.world.clone_from(&source.world);
        self.copy_all_but_world(source);
    }

    pub(super) fn without_recording(&self) -> Self {
        let mut copy = Self::new(self.world.clone());
        copy.copy_all_but_world(self);
        copy
    }

    fn copy_all_but_world(&mut self, source: &Self) {
        self.streams.clone_from(&source.streams);
        self.added_by = source.added_by;
        self.cues.clone_from(&source.cues);
        (self.notes, self.input) = (source.notes, source.input);
        self.emptied = source.emptied;
    }

    /// Forgets the last step, and gives each twist the stream of its tag and the world's seed.
    pub(super) fn begin(&mut self, tags: impl Iterator<Item = Tag>) {
        self.clear_signals();
        (self.input, self.added_by, self.emptied) = Default::default();
        self.streams.clear();
        self.streams.extend(tags.map(|tag| (tag, RandomStream::new(0, 0))));
        self.seed_twists();
    }

    pub(super) fn hide_random_numbers(&mut self) {
        self.world.hide_random_numbers();
        self.seed_twists();
    }

    fn seed_twists(&mut self) {
        for (tag, stream) in &mut self.streams {
            let mut seed = Digest::new();
            seed.add(self.world.seed());
            Tag::add_to(Some(*tag), &mut seed);
            stream.move_to(seed.finish(), 0);
        }
    }

    pub(super) fn apply(&mut self, edit: Edit) -> Result<(), EditError> {
        let (alive, world) = (self.world.alive(), &mut self.world);
        match &mut self.recording {
            Some(recording) => recording.apply(world, edit, self.notes.is_preparing)?,
            None => _ = world.apply_counting(edit, self.notes.is_preparing)?,
        }
        self.notes.killed = world.killed_since(alive, self.notes.killed, self.notes.is_preparing);
        self.notes.has_edits = true;
        if let Edit::RemoveSnake { snake } = edit {
            self.added_by[snake] = None;
            self.emptied.insert(snake);
            self.notes.dropped_turns.insert(snake);
        }
        Ok(())
    }

    /// Plays a tick between the hooks of the twists. It is generic so that a lone twist gets a copy
    /// with its hooks inlined, which saves a third of the instructions of a quiet tick.
    #[inline(always)]
    pub(super) fn step<T: ?Sized>(
        &mut self,
        asked: Input,
        twists: &mut T,
        before: impl FnOnce(&mut T, &mut Self, Input) -> Input,
        after: impl FnOnce(&mut T, &mut Self),
    ) -> Outcome {
        if self.world.is_over() {
            return Outcome::uneventful(self.world.status());
        }
        self.clear_signals();
        self.notes.is_preparing = true;
        let input = before(twists, self, asked);
        (self.input, self.notes.is_preparing) = (input, false);
        if self.world.is_over() {
            return self.end_before_tick(asked);
        }
        if !self.recording.as_mut().is_none_or(|recording| recording.repeats(asked, input)) {
            return self.record_and_play(asked, twists, after);
        } else if self.notes.has_edits || !self.world.try_quiet_step(input) {
            return self.play_in_full(twists, after);
        }
        // It is false already, but the compiler forgets that when the grid is written.
        self.notes.has_edits = false;
        after(twists, self);
        self.amended(Outcome::uneventful(Status::Running))
    }

    // These two are apart so that a quiet tick makes no call, and so saves no registers.
    #[inline(never)]
    fn record_and_play<T: ?Sized>(
        &mut self,
        asked: Input,
        twists: &mut T,
        after: impl FnOnce(&mut T, &mut Self),
    ) -> Outcome {
        if let Some(recording) = &mut self.recording {
            recording.add_new_input(&self.world, asked, self.input);
        }
        let outcome = self.world.step(self.input);
        after(twists, self);
        self.amended(outcome)
    }

    #[inline(never)]
    fn play_in_full<T: ?Sized>(
        &mut self,
        twists: &mut T,
        after: impl FnOnce(&mut T, &mut Self),
    ) -> Outcome {
        let outcome = self.world.step(self.input);
        after(twists, self);
        self.amended(outcome)
    }

    #[inline]
    fn amended(&self, outcome: Outcome) -> Outcome {
        if self.notes.has_edits {
            outcome.amended(self.world.status(), self.notes.killed)
        } else {
            outcome
        }
    }

    #[cold]
    fn end_before_tick(&mut self, asked: Input) -> Outcome {
        if let Some(recording) = &mut self.recording {
            recording.add_asked(asked);
        }
        self.world.report_only_preparation();
        Outcome::new(self.world.status(), SnakeSet::EMPTY, self.notes.killed)
    }

    #[inline]
    fn clear_signals(&mut self) {
        self.cues.clear();
        self.notes = StepNotes::default();
    }
}
