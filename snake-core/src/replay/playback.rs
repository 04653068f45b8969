use alloc::{vec, vec::Vec};

use super::reader::Reader;
use super::recording::Recording;
use super::{Replay, VerifyError};
use crate::snake_id::SnakeSet;
use crate::status::Outcome;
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
    error: Option<VerifyError>,
    now: Reader,
    spacing: u64,
    bookmarks: Vec<Reader>,
}

impl Playback {
    /// Verifies the replay, and begins at its start, after any edits made there. One that does not
    /// verify stays there: it plays no tick, and [`error`](Self::error) says why.
    pub fn new(replay: Replay) -> Self {
        let (mut now, verified) = (Reader::new(&replay), replay.verify());
        let error = verified.and_then(|_| now.finish_tick(&replay)).err();
        let spacing = (replay.ticks() / MOST_BOOKMARKS).max(LEAST_SPACING);
        Self { replay, error, bookmarks: vec![now.clone()], now, spacing }
    }

    /// Why the replay does not play, if it was changed or damaged.
    pub fn error(&self) -> Option<&VerifyError> {
        self.error.as_ref()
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

    /// Plays the next input with its edits, unless there is none.
    pub fn step(&mut self) -> Option<Outcome> {
        if self.error.is_some() {
            return None;
        }
        self.now.killed = SnakeSet::EMPTY;
        self.now.prepare_tick(&self.replay).ok()?;
        let outcome = self.now.play_input(&self.replay)?;
        self.now.finish_tick(&self.replay).ok()?;
        let outcome = outcome.amended(self.now.world.status(), self.now.killed);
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

    /// The game up to the current tick, with a recording that names no twist.
    pub(crate) fn record_again(&self) -> (World, Recording) {
        let mut world = self.replay.start.clone();
        let mut recording = Recording::new(&world, Vec::new());
        let mut edits = self.replay.script.edits[..self.now.edits_made].iter().peekable();
        let mut inputs = self.replay.inputs().take(self.now.tick as usize);
        for tick in 0..=self.now.tick {
            while let Some(&(moment, edit)) = edits.next_if(|(at, _)| at.ticks_played == tick) {
                _ = recording.apply(&mut world, edit, moment.leads_next);
            }
            if let Some(input) = inputs.next() {
                recording.add_tick(&world, input, input);
                world.step(input);
            }
        }
        (world, recording)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Input, Recorder, Rules, Supply};

    /// No seek can tell, so only this notices if there are no bookmarks, or one for every tick.
    #[test]
    fn bookmarks_are_kept_once_and_evenly() {
        let rules = Rules::builder().wrap(true).supply(Supply::none()).build().unwrap();
        let mut recorder = Recorder::new(rules, 0);
        (0..9000).for_each(|_| _ = recorder.step(Input::default()));
        let mut playback = Playback::new(recorder.replay());
        [9000, 0, 5000, 9000].into_iter().for_each(|tick| playback.seek(tick));
        assert_eq!(Vec::from_iter(playback.bookmarks.iter().map(|it| it.tick)), [0, 4096, 8192]);
    }
}
