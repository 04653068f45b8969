use alloc::{boxed::Box, vec::Vec};
use core::fmt;

use super::editor::Signals;
use super::list::AnyTwist;
use super::{Cue, Editor, Figure, Phrase, Refusal, ResumeError, Twists};
use crate::digest::Digest;
use crate::random::RandomStream;
use crate::{Death, Input, Outcome, Playback, Recorder, Replay, Rules, SnakeId, Tag, World};

/// A world with its twists, played and recorded. A clone goes on independently.
///
/// ```
/// use snake_core::twist::{Game, Twists};
/// use snake_core::{Input, Rules};
///
/// let twists = Twists::new();
/// let mut game = Game::new(Rules::classic(), 7, &twists)?;
/// game.step(Input::default());
/// assert_eq!(Game::resume(&game.replay(), &twists)?.world(), game.world());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Game {
    recorder: Recorder,
    /// Each with its own chance.
    twists: Vec<(Box<dyn AnyTwist>, RandomStream)>,
    signals: Signals,
}

impl Game {
    /// Deals a game, and lets each twist start.
    ///
    /// # Errors
    ///
    /// If a twist refuses the rules or the other twists.
    pub fn new(rules: Rules, seed: u64, twists: &Twists) -> Result<Self, Refusal> {
        Self::from_world(World::new(rules, seed), twists)
    }

    /// As [`new`](Self::new), from any position.
    ///
    /// # Errors
    ///
    /// If a twist refuses the rules or the other twists.
    pub fn from_world(world: World, twists: &Twists) -> Result<Self, Refusal> {
        twists.check(world.rules())?;
        let with_chance = |twist: Box<dyn AnyTwist>| {
            let mut seed = Digest::new();
            seed.add(world.seed());
            Tag::add_to(Some(twist.tag()), &mut seed);
            (twist, RandomStream::new(seed.finish(), 0))
        };
        let playing = twists.0.iter().cloned().map(with_chance).collect();
        let mut game = Self::of(Recorder::with_twists(world, twists.ids().collect()), playing);
        let Self { recorder, twists, signals } = &mut game;
        for (twist, random) in twists {
            twist.start(&mut Editor { recorder, random, signals, leads_tick: false });
        }
        Ok(game)
    }

    /// Goes on from the end of a replay, by playing it again with those of `twists` that it names.
    /// So this also proves that the twists themselves made its edits.
    ///
    /// # Errors
    ///
    /// If a twist is missing, or now plays another game.
    pub fn resume(replay: &Replay, twists: &Twists) -> Result<Self, ResumeError> {
        let game = Self::play_again(replay, twists, u64::MAX)?;
        let is_same = replay.twists().is_empty() || {
            let mut again = game.replay();
            again.script.labels.clone_from(&replay.script.labels);
            again == *replay
        };
        if is_same { Ok(game) } else { Err(ResumeError::Changed) }
    }

    /// As [`resume`](Self::resume), from this tick of the replay.
    ///
    /// # Errors
    ///
    /// If a twist is missing, or now plays another game.
    pub fn resume_at(replay: &Replay, twists: &Twists, tick: u64) -> Result<Self, ResumeError> {
        // Only twists need proving, and that leaves the game at its end.
        if !replay.twists().is_empty() {
            let game = Self::resume(replay, twists)?;
            if tick >= replay.script.asked.as_ref().unwrap_or(&replay.log).ticks() {
                return Ok(game);
            }
        }
        Self::play_again(replay, twists, tick)
    }

    /// The world as it is now.
    #[inline]
    pub fn world(&self) -> &World {
        self.recorder.world()
    }

    /// Lets the twists prepare a tick, plays it, and lets them act on it. The outcome includes
    /// what their edits did. On a finished game it changes nothing.
    ///
    /// The twists do not see turns for snakes that are absent or held, since no replay keeps those.
    #[inline]
    pub fn step(&mut self, asked: Input) -> Outcome {
        let Self { recorder, twists, signals } = self;
        // A twist must see the same input when the game is played again.
        let asked = asked.as_recorded(recorder.world().snake_count());
        match &mut twists[..] {
            [(twist, random)] => twist.step_alone(random, recorder, signals, asked),
            twists => step_together(twists, recorder, signals, asked),
        }
    }

    /// A copy for looking ahead. Unlike a clone it leaves the recording behind, so it has no replay
    /// worth keeping.
    #[must_use]
    pub fn trial(&self) -> Self {
        Self::of(self.recorder.unrecorded(), self.twists.clone())
    }

    /// Whether it has any twist.
    pub(crate) fn has_twists(&self) -> bool {
        !self.twists.is_empty()
    }

    /// The input that the last step played, as the twists left it.
    pub fn last_input(&self) -> Input {
        self.signals.input
    }

    /// Whether a twist asked on the last step that the turns queued for `snake` be forgotten.
    pub fn drops_turns(&self, snake: SnakeId) -> bool {
        self.signals.dropped_turns.contains(snake)
    }

    /// The sounds that the twists asked for on the last step.
    pub fn cues(&self) -> &[Cue] {
        &self.signals.cues
    }

    /// What the twists count, to be shown beside the score.
    pub fn figures(&self) -> Vec<Figure> {
        self.twists.iter().flat_map(|(twist, _)| twist.figures(self.world())).collect()
    }

    /// The first sentence that a twist [has for this death](super::Twist::explain_death).
    pub fn explain_death(&self, death: Death) -> Option<Phrase> {
        self.twists.iter().find_map(|(twist, _)| twist.explain_death(death))
    }

    /// The game so far.
    pub fn replay(&self) -> Replay {
        self.recorder.replay()
    }

    /// Whether the recording has stopped at a limit; see [`Recorder::is_full`].
    pub fn is_recording_full(&self) -> bool {
        self.recorder.is_full()
    }

    fn of(recorder: Recorder, twists: Vec<(Box<dyn AnyTwist>, RandomStream)>) -> Self {
        Self { recorder, twists, signals: Signals::default() }
    }

    fn play_again(replay: &Replay, twists: &Twists, ticks: u64) -> Result<Self, ResumeError> {
        if replay.twists().is_empty() {
            // Any edits were made by hand, and stand as they are.
            let mut playback = Playback::new(replay.clone());
            playback.seek(ticks);
            return Ok(Self::of(playback.branch(), Vec::new()));
        }
        let twists = twists.matching(replay.twists())?;
        let mut game =
            Self::from_world(replay.start().clone(), &twists).map_err(|_| ResumeError::Changed)?;
        let asked = replay.script.asked.as_ref().unwrap_or(&replay.log);
        for (input, _) in asked.inputs().zip(0..ticks) {
            if game.world().is_over() || game.is_recording_full() {
                break;
            }
            game.step(input);
        }
        Ok(game)
    }
}

fn step_together(
    twists: &mut [(Box<dyn AnyTwist>, RandomStream)],
    recorder: &mut Recorder,
    signals: &mut Signals,
    asked: Input,
) -> Outcome {
    super::tick::play(twists, recorder, signals, asked)
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let twists = Vec::from_iter(self.twists.iter().map(|(twist, _)| twist.id()));
        f.debug_struct("Game").field("twists", &twists).field("world", self.world()).finish()
    }
}
