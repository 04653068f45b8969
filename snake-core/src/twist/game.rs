use alloc::{boxed::Box, vec::Vec};
use core::{fmt, marker::PhantomData};

use super::contract::Twist;
use super::cue::Cue;
use super::editor::Editor;
use super::error::Refusal;
use super::list::Twists;
use super::state::GameState;
use super::words::{Figure, Phrase};
use crate::arc::Arc;
use crate::replay::Recording;
use crate::snake_id::SnakeSet;
use crate::{
    Cause, Death, Directions, Edit, EditError, Input, Outcome, Position, Replay, Rules, SnakeId,
    World,
};

/// A world with its twists. A clone goes on independently, and `clone_from` rewinds a game to a
/// clone in the buffers that it has.
///
/// A plain `Game` is recorded. A `Game<MaybeRecorded>` need not be, and then costs little more than
/// its world.
///
/// ```
/// use snake_core::twist::{Game, Twists};
/// use snake_core::{Input, Rules};
///
/// let twists = Twists::new();
/// let mut game = Game::new(Rules::classic(), 7, &twists)?;
/// game.step(Input::default());
/// assert_eq!(Game::resume(&game.replay(), &twists)?.world(), game.world());
/// assert_eq!(game.trial().try_replay(), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Game<R = Recorded> {
    state: GameState,
    playing: Vec<Box<dyn Twist>>,
    /// The twists as they were before the start.
    twists: Arc<Twists>,
    kind: PhantomData<fn() -> R>,
}

/// Marks a [`Game`] that has a [`replay`](Game::replay).
#[derive(Clone, Copy, Debug)]
pub enum Recorded {}

/// Marks a [`Game`] that may have no recording; see [`try_replay`](Game::try_replay).
#[derive(Clone, Copy, Debug)]
pub enum MaybeRecorded {}

impl Game {
    /// Starts a recorded game.
    ///
    /// # Errors
    ///
    /// If a twist refuses the rules or the other twists.
    pub fn new(rules: Rules, seed: u64, twists: &Twists) -> Result<Self, Refusal> {
        Self::from_world(World::new(rules, seed), twists)
    }

    /// As [`new`](Self::new), from any world.
    ///
    /// # Errors
    ///
    /// If a twist refuses the rules or the other twists.
    pub fn from_world(world: World, twists: &Twists) -> Result<Self, Refusal> {
        twists.check(world.rules())?;
        Ok(Self::started(world, twists, true))
    }

    /// The game so far.
    pub fn replay(&self) -> Replay {
        self.try_replay().expect("a game of this type is recorded from its start")
    }

    /// [`Self::step`] for a game that is known to have no twist.
    #[inline]
    pub(super) fn step_untwisted(&mut self, input: Input) -> Outcome {
        let input = input.as_recorded(self.world().snake_count());
        self.state.step(input, &mut (), |(), _, input| input, |(), _| ())
    }

    /// Goes on with a recording, without twists.
    pub(super) fn from_recording(world: World, recording: Recording) -> Self {
        let mut game = Self::started(world, &Twists::new(), false);
        game.state.recording = Some(recording);
        game
    }
}

impl Game<MaybeRecorded> {
    /// Starts a game that records nothing. Its steps allocate only where a twist does.
    ///
    /// # Errors
    ///
    /// If a twist refuses the rules or the other twists.
    pub fn unrecorded(world: World, twists: &Twists) -> Result<Self, Refusal> {
        twists.check(world.rules())?;
        Ok(Self::started(world, twists, false))
    }

    /// Becomes `source.trial()`, in the buffers that it has.
    pub(crate) fn become_trial_of<R>(&mut self, source: &Game<R>) {
        self.copy_all_but_recording(source);
        self.state.recording = None;
        self.state.hide_random_numbers();
    }
}

impl From<Game> for Game<MaybeRecorded> {
    /// The game keeps its recording.
    fn from(Game { state, playing, twists, .. }: Game) -> Self {
        Self { state, playing, twists, kind: PhantomData }
    }
}

impl<R> Game<R> {
    /// The world as it is now.
    #[inline]
    pub fn world(&self) -> &World {
        &self.state.world
    }

    /// The twists that it was started with.
    pub fn twists(&self) -> &Twists {
        &self.twists
    }

    /// Lets the twists prepare a tick, plays it, and lets them act on it. The outcome and the
    /// world's events include what their edits did. On a finished game it changes nothing.
    ///
    /// The twists do not see turns for snakes that are absent or held, since no replay keeps those.
    #[inline]
    pub fn step(&mut self, asked: Input) -> Outcome {
        // A twist must see the same input when the game is played again.
        let asked = asked.as_recorded(self.world().snake_count());
        match &mut self.playing[..] {
            [twist] => twist.step_alone(Editor::new(&mut self.state, 0), asked),
            twists => step_together(twists, &mut self.state, asked),
        }
    }

    /// Applies an edit from outside the twists, and records it. The replay verifies as ever. If the
    /// game has twists it can no longer be [resumed](Game::resume), since they did not make the edit.
    ///
    /// # Errors
    ///
    /// If the world refuses it; see [`World::apply`].
    pub fn apply(&mut self, edit: Edit) -> Result<(), EditError> {
        // A lone twist is not told of the seats that it has emptied itself.
        self.state.emptied = SnakeSet::EMPTY;
        self.state.apply(edit)?;
        tell_of_emptied_seats(&mut self.playing, &mut self.state, None);
        Ok(())
    }

    /// The moves that are not certainly fatal under the twists: [`World::safe_moves`], as each
    /// twist [amends](Twist::legal_moves) them.
    pub fn legal_moves(&self, snake: SnakeId) -> Directions {
        self.amend_moves(snake, self.world().safe_moves(snake))
    }

    /// [`Self::legal_moves`], for one who knows the safe moves already.
    #[inline]
    pub(crate) fn amend_moves(&self, snake: SnakeId, safe: Directions) -> Directions {
        let world = self.world();
        let twists = self.playing.iter().filter(|_| world.is_alive(snake) && !world.is_over());
        twists.fold(safe, |moves, twist| twist.legal_moves(world, snake, moves))
    }

    /// The first [`target`](Twist::target) that a twist has for a living snake.
    pub fn target(&self, snake: SnakeId) -> Option<Position> {
        let mut twists = self.playing.iter().filter(|_| self.world().is_alive(snake));
        twists.find_map(|twist| twist.target(self.world(), snake))
    }

    /// Becomes a new game of the same rules and twists, in the buffers that it has. A recorded game
    /// begins a new recording.
    pub fn restart(&mut self, seed: u64) {
        self.state.world.restart(seed);
        self.start_again();
    }

    /// As [`restart`](Self::restart), from any world.
    ///
    /// # Errors
    ///
    /// If the world has other rules, which a twist refuses. The game is then unchanged.
    pub fn restart_from(&mut self, world: &World) -> Result<(), Refusal> {
        if world.rules() != self.world().rules() {
            self.twists.check(world.rules())?;
        }
        self.state.world.clone_from(world);
        self.start_again();
        Ok(())
    }

    /// An unrecorded copy for a search. As in [`World::trial`], its random numbers and those of its
    /// twists tell nothing of the real game's.
    #[must_use]
    pub fn trial(&self) -> Game<MaybeRecorded> {
        let mut trial = self.without_recording();
        trial.state.hide_random_numbers();
        trial
    }

    /// An unrecorded copy that goes on exactly as this game does.
    #[must_use]
    pub fn without_recording(&self) -> Game<MaybeRecorded> {
        self.with_state(self.state.without_recording())
    }

    /// The input that the last step played, as the twists left it.
    pub fn last_input(&self) -> Input {
        self.state.input
    }

    /// Whether a twist asked on the last step that the turns queued for `snake` be forgotten.
    pub fn drops_turns(&self, snake: SnakeId) -> bool {
        self.state.notes.dropped_turns.contains(snake)
    }

    /// The sounds that the twists asked for on the last step.
    pub fn cues(&self) -> &[Cue] {
        &self.state.cues
    }

    /// What the twists count, to be shown beside the score.
    pub fn figures(&self) -> Vec<Figure> {
        self.playing.iter().flat_map(|twist| twist.figures(self.world())).collect()
    }

    /// The [sentence](Twist::explain_death) of the twist that caused this death, if it has one.
    pub fn explain_death(&self, death: Death) -> Option<Phrase> {
        let wall = self.world().wall_prop_at(death.cell()).filter(|_| death.cause() == Cause::Wall);
        let tag = death.reason().or(wall.map(|prop| prop.tag()));
        let by_reason = self.playing.iter().find(|twist| Some(twist.tag()) == tag);
        let by_snake = || self.playing.get(usize::from(self.state.added_by[death.by()?]?));
        by_reason.or_else(by_snake)?.explain_death(death)
    }

    /// The game so far, if it is recorded.
    pub fn try_replay(&self) -> Option<Replay> {
        Some(self.state.recording.as_ref()?.replay(self.world()))
    }

    /// Whether a recording has stopped at one of the limits of a [`Replay`]. The game goes on, and
    /// the replay holds it up to there.
    pub fn is_recording_full(&self) -> bool {
        self.state.recording.as_ref().is_some_and(Recording::is_full)
    }

    /// Whether it has any twist.
    pub fn has_twists(&self) -> bool {
        !self.playing.is_empty()
    }

    /// Whether anything has edited the world since the last step began.
    #[inline]
    pub(crate) fn has_edits(&self) -> bool {
        self.state.notes.has_edits
    }

    /// For a batch, which restarts the world itself where there is no twist and no recording.
    #[inline]
    pub(crate) fn world_mut(&mut self) -> &mut World {
        debug_assert!(self.playing.is_empty() && self.state.recording.is_none());
        &mut self.state.world
    }

    /// The short way through [`Self::step`], for a game with no twist and no recording.
    #[inline(always)]
    pub(crate) fn step_plain(&mut self, input: Input) -> Outcome {
        self.state.input = input;
        self.world_mut().step(input)
    }

    pub(super) fn started(world: World, twists: &Twists, is_recorded: bool) -> Self {
        let (state, playing) = (GameState::new(world), twists.0.clone());
        let mut game = Self { state, playing, twists: Arc::new(twists.clone()), kind: PhantomData };
        game.start(is_recorded);
        game
    }

    fn start_again(&mut self) {
        self.playing.clone_from(&self.twists.0);
        self.start(self.state.recording.is_some());
    }

    fn start(&mut self, is_recorded: bool) {
        let Self { state, playing, .. } = self;
        let named = playing.iter().map(|twist| (twist.id(), twist.revision()));
        state.recording = is_recorded.then(|| Recording::new(&state.world, named.collect()));
        state.begin(playing.iter().map(|twist| twist.tag()));
        in_turn(playing, state, |twist, game| twist.start(game));
    }

    fn copy_all_but_recording<S>(&mut self, source: &Game<S>) {
        self.state.copy_from(&source.state);
        self.playing.clone_from(&source.playing);
        if !Arc::ptr_eq(&self.twists, &source.twists) {
            self.twists = source.twists.clone();
        }
    }

    fn with_state<S>(&self, state: GameState) -> Game<S> {
        let (playing, twists) = (self.playing.clone(), self.twists.clone());
        Game { state, playing, twists, kind: PhantomData }
    }
}

fn step_together(twists: &mut [Box<dyn Twist>], state: &mut GameState, asked: Input) -> Outcome {
    let before = |twists: &mut [Box<dyn Twist>], state: &mut GameState, mut input| {
        in_turn(twists, state, |twist, game| input = twist.before_tick(game, input));
        input
    };
    state.step(asked, twists, before, |twists, state| {
        in_turn(twists, state, |twist, game| twist.after_tick(game));
    })
}

fn in_turn(
    twists: &mut [Box<dyn Twist>],
    state: &mut GameState,
    mut act: impl FnMut(&mut dyn Twist, &mut Editor<'_>),
) {
    for index in 0..twists.len() {
        act(&mut *twists[index], &mut Editor::new(state, index));
        tell_of_emptied_seats(twists, state, Some(index));
    }
}

/// Tells every twist but the one that emptied them.
fn tell_of_emptied_seats(twists: &mut [Box<dyn Twist>], state: &mut GameState, by: Option<usize>) {
    for snake in core::mem::take(&mut state.emptied) {
        let others = twists.iter_mut().enumerate().filter(|&(index, _)| Some(index) != by);
        others.for_each(|(_, twist)| twist.forget(snake));
    }
}

impl<R> Clone for Game<R> {
    fn clone(&self) -> Self {
        let mut state = self.state.without_recording();
        state.recording.clone_from(&self.state.recording);
        self.with_state(state)
    }

    fn clone_from(&mut self, source: &Self) {
        self.copy_all_but_recording(source);
        self.state.recording.clone_from(&source.state.recording);
    }
}

impl<R> fmt::Debug for Game<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game").field("twists", &self.twists).field("world", self.world()).finish()
    }
}
