use alloc::{vec, vec::Vec};

use super::{Cursor, Recorder, Replay};
use crate::event::Outcome;
use crate::world::World;

/// Copies kept along the way, so that a seek replays a fraction of a long game.
const MOST_BOOKMARKS: u64 = 16;
const LEAST_SPACING: u64 = 4096;

/// Steps and seeks through a [`Replay`]. Ticks count from the replay's start.
///
/// ```
/// use snake_core::{Direction, Input, Playback, Recorder, Rules};
///
/// let mut recorder = Recorder::new(Rules::classic(), 42);
/// while !recorder.step(Input::default()).is_over() {}
///
/// let mut playback = Playback::new(recorder.replay());
/// playback.seek(9);
/// let mut second_try = playback.branch();
/// assert!(!second_try.step(Input::turn(Direction::Up)).is_over());
/// assert_eq!(second_try.replay().ticks(), 10);
/// ```
#[derive(Clone, Debug)]
pub struct Playback {
    replay: Replay,
    now: Moment,
    spacing: u64,
    bookmarks: Vec<Moment>,
}

#[derive(Clone, Debug)]
struct Moment {
    tick: u64,
    world: World,
    cursor: Cursor,
}

impl Playback {
    /// Begins at the replay's start. It does not verify the replay.
    pub fn new(replay: Replay) -> Self {
        let now = Moment { tick: 0, world: replay.start.clone(), cursor: Cursor::default() };
        let spacing = (replay.ticks() / MOST_BOOKMARKS).max(LEAST_SPACING);
        Self { replay, bookmarks: vec![now.clone()], now, spacing }
    }

    /// The replay.
    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// The world at the current tick, with that tick's events.
    pub fn world(&self) -> &World {
        &self.now.world
    }

    /// The number of inputs played.
    pub fn tick(&self) -> u64 {
        self.now.tick
    }

    /// Plays the next input, unless there is none.
    pub fn step(&mut self) -> Option<Outcome> {
        let outcome = self.now.world.step(self.replay.log.next(&mut self.now.cursor)?);
        self.now.tick += 1;
        if self.now.tick == self.bookmarks.len() as u64 * self.spacing {
            self.bookmarks.push(self.now.clone());
        }
        Some(outcome)
    }

    /// Goes to `tick`, or to the end if the replay is shorter.
    pub fn seek(&mut self, tick: u64) {
        let bookmark = self.bookmarks.iter().rfind(|bookmark| bookmark.tick <= tick);
        if let Some(bookmark) =
            bookmark.filter(|bookmark| !(bookmark.tick..=tick).contains(&self.now.tick))
        {
            self.now = bookmark.clone();
        }
        while self.now.tick < tick && self.step().is_some() {}
    }

    /// A recorder that holds the game up to the current tick, and goes on from there.
    pub fn branch(&self) -> Recorder {
        let mut recorder = Recorder::from_world(self.replay.start.clone());
        for (input, _) in self.replay.inputs().zip(0..self.now.tick) {
            recorder.step(input);
        }
        recorder
    }
}
