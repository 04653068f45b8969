//! Going on with a recorded game.

use super::error::ResumeError;
use super::game::Game;
use super::list::Twists;
use super::recorder::Recorder;
use crate::{Playback, Replay};

impl Game {
    /// Goes on from the end of a replay, by playing it again with those of `twists` that it names.
    /// So this also proves that the twists themselves made its edits. They may be of another
    /// [revision](super::Twist::revision) than the recorded one, as long as they play the same game.
    ///
    /// In a replay without twists, any edits were made by hand and stand as they are.
    ///
    /// # Errors
    ///
    /// If a twist is missing or now plays another game, or if the replay does not verify.
    pub fn resume(replay: &Replay, twists: &Twists) -> Result<Self, ResumeError> {
        Self::resume_at(replay, twists, u64::MAX)
    }

    /// As [`resume`](Self::resume), from this tick of the replay.
    ///
    /// # Errors
    ///
    /// As `resume`, even if the fault lies after that tick.
    pub fn resume_at(replay: &Replay, twists: &Twists, tick: u64) -> Result<Self, ResumeError> {
        if replay.twists().is_empty() {
            let mut playback = Playback::new(replay.clone());
            playback.seek(tick);
            let is_sound = playback.error().is_none();
            return is_sound.then(|| playback.branch().into()).ok_or(ResumeError::Changed);
        }
        let twists = twists.matching(replay.twists())?;
        let Ok(mut game) = Self::from_world(replay.start().clone(), &twists) else {
            return Err(why_it_differs(replay, &twists));
        };
        let mut at_tick = None;
        for (input, played) in replay.asked_inputs().zip(0..) {
            if played == tick {
                at_tick = Some(game.clone());
            }
            if game.world().is_over() || game.is_recording_full() {
                break;
            }
            game.step(input);
        }
        if game.replay().is_same_game(replay) {
            Ok(at_tick.unwrap_or(game))
        } else {
            Err(why_it_differs(replay, &twists))
        }
    }
}

/// Another revision explains a difference only if the replay is sound in itself.
fn why_it_differs(replay: &Replay, twists: &Twists) -> ResumeError {
    let first_that_is = |order| {
        let compared = |tag| replay.revision(tag).cmp(&twists.revision(tag));
        replay.twists().iter().find(|id| compared(id.tag()) == order).cloned()
    };
    let newer = first_that_is(core::cmp::Ordering::Greater).map(ResumeError::Missing);
    let older = first_that_is(core::cmp::Ordering::Less).map(ResumeError::Revised);
    newer.or(older).filter(|_| replay.verify().is_ok()).unwrap_or(ResumeError::Changed)
}

impl Playback {
    /// A recorder that holds the game up to the current tick, and goes on from there without any
    /// twist. [`Game::resume_at`] goes on with them.
    pub fn branch(&self) -> Recorder {
        let (world, recording) = self.record_again();
        Recorder(Game::from_recording(world, recording))
    }
}
