use alloc::{vec, vec::Vec};

use super::{Reader, Recorder, Replay};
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
    now: Reader,
    spacing: u64,
    bookmarks: Vec<Reader>,
}

impl Playback {
    /// Begins at the replay's start, after any edits made there. It does not verify the replay.
    pub fn new(replay: Replay) -> Self {
        let mut now = Reader::new(&replay);
        // A fault shows again on the first step, which then plays nothing.
        _ = now.finish_tick(&replay);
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

    /// Plays the next input with its edits, unless there is none or an edit before it has failed.
    pub fn step(&mut self) -> Option<Outcome> {
        let alive = self.now.world.alive();
        self.now.prepare_tick(&self.replay).ok()?;
        let outcome = self.now.play_input(&self.replay)?;
        _ = self.now.finish_tick(&self.replay);
        let outcome =
            outcome.amended(self.now.world.status(), alive.without(self.now.world.alive()));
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

    /// A recorder that holds the game up to the current tick, and goes on from there without any
    /// twist. [`Game::resume_at`](crate::twist::Game::resume_at) goes on with them.
    pub fn branch(&self) -> Recorder {
        let mut recorder = Recorder::from_world(self.replay.start.clone());
        let mut inputs = self.replay.inputs();
        let mut played = 0;
        let mut play_until = |recorder: &mut Recorder, tick: u64| {
            inputs
                .by_ref()
                .take((tick - played) as usize)
                .for_each(|input| _ = recorder.step(input));
            played = tick;
        };
        for &(moment, edit) in &self.replay.script.edits[..self.now.edits_made] {
            play_until(&mut recorder, moment.ticks_played);
            _ = recorder.apply_at(edit, moment.leads_next);
        }
        play_until(&mut recorder, self.now.tick);
        recorder
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Input, Rules, Supply};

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
