use core::ops::Deref;

use super::game::Game;
use super::list::Twists;
use crate::{Edit, EditError, Input, Outcome, Rules, World};

/// A recorded [`Game`] without twists, which therefore cannot be refused.
///
/// ```
/// use snake_core::{Direction, Input, Recorder, Rules};
///
/// let mut recorder = Recorder::new(Rules::classic(), 42);
/// recorder.step(Input::turn(Direction::Up));
/// assert!(recorder.replay().inputs().eq([Input::turn(Direction::Up)]));
/// ```
#[derive(Clone, Debug)]
pub struct Recorder(pub(super) Game);

impl Recorder {
    /// Starts a new game.
    pub fn new(rules: Rules, seed: u64) -> Self {
        Self::from_world(World::new(rules, seed))
    }

    /// Records from any world.
    pub fn from_world(world: World) -> Self {
        Self(Game::started(world, &Twists::new(), true))
    }

    /// Plays and records one tick. A finished game does neither.
    #[inline]
    pub fn step(&mut self, input: Input) -> Outcome {
        self.0.step_untwisted(input)
    }

    /// Applies and records an edit.
    ///
    /// # Errors
    ///
    /// If the world refuses it; see [`World::apply`].
    pub fn apply(&mut self, edit: Edit) -> Result<(), EditError> {
        self.0.apply(edit)
    }
}

impl From<Recorder> for Game {
    fn from(recorder: Recorder) -> Self {
        recorder.0
    }
}

impl Deref for Recorder {
    type Target = Game;

    #[inline]
    fn deref(&self) -> &Game {
        &self.0
    }
}
