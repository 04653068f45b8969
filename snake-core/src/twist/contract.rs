use alloc::{boxed::Box, string::String, string::ToString, vec::Vec};
use core::any::Any;

use super::editor::Editor;
use super::words::{Figure, LegendEntry, Phrase};
use crate::replay::FIRST_REVISION;
use crate::replay::TwistId;
use crate::{Death, Directions, Input, Outcome, Position, Rules, SnakeId, Tag, World};

/// Code that changes a game through edits. Only [`tag`](Self::tag) has no default, and the type
/// must be `Clone`.
///
/// Each game plays its own clone, so the value that you hand over is the state at the start. That
/// state is never stored: a saved game is played again from its first tick. So a twist must follow
/// from its settings, the world, the input and [`Editor`]'s random numbers alone.
#[allow(unused_variables, reason = "the defaults do nothing")]
pub trait Twist: CloneTwist + Any + Send + Sync {
    /// Its name in flags and files.
    fn tag(&self) -> Tag;

    /// Whatever else decides how it plays, as a short text. Games with other settings have other
    /// tables of records.
    fn settings(&self) -> String {
        String::new()
    }

    /// This twist with other [`settings`](Self::settings), if it understands them. That lets a
    /// game go on which was saved under those.
    fn with_settings(&self, settings: &str) -> Option<Self>
    where
        Self: Sized,
    {
        None
    }

    /// Raise this whenever you change how it plays. Replays store it, so that a game from before
    /// is told apart from a forged one; see [`ResumeError::Revised`](super::ResumeError::Revised).
    fn revision(&self) -> u32 {
        FIRST_REVISION
    }

    /// Its name in menus; the tag unless you give one.
    fn title(&self) -> Phrase {
        Phrase::new(self.tag().to_string())
    }

    /// One line that tells a new player what it does.
    fn explanation(&self) -> Phrase {
        Phrase::default()
    }

    /// The things that it may put on the field under these rules.
    fn legend(&self, rules: &Rules) -> Vec<LegendEntry> {
        Vec::new()
    }

    /// Looks at a game before it starts. `others` are the other twists in it.
    ///
    /// # Errors
    ///
    /// With the reason, if it does not suit this game.
    fn check(&self, rules: &Rules, others: &[Tag]) -> Result<(), Phrase> {
        Ok(())
    }

    /// Acts on the world before the first tick. The games make no sound for a cue from here.
    fn start(&mut self, game: &mut Editor<'_>) {}

    /// Acts before a tick, and returns the input to play: `input`, or a changed one.
    fn before_tick(&mut self, game: &mut Editor<'_>, input: Input) -> Input {
        input
    }

    /// Acts after a tick, even after the one that ended the game, which an edit may then resume.
    fn after_tick(&mut self, game: &mut Editor<'_>) {}

    /// Forgets what it keeps for a snake that someone else has removed, so that the next snake on
    /// that seat inherits nothing.
    fn forget(&mut self, snake: SnakeId) {}

    /// Amends the `moves` that a living snake can make without dying for certain: it adds those
    /// that it will make possible, and drops those that it will make fatal. See
    /// [`Game::legal_moves`](super::Game::legal_moves).
    fn legal_moves(&self, world: &World, snake: SnakeId, moves: Directions) -> Directions {
        moves
    }

    /// The cell that a bot should move onto next, where the way to points is not to eat.
    fn target(&self, world: &World, snake: SnakeId) -> Option<Position> {
        None
    }

    /// What to show beside the score. A replay shows none, since it plays without the twist.
    fn figures(&self, world: &World) -> Vec<Figure> {
        Vec::new()
    }

    /// A sentence for a player whose death it caused, in place of the usual one. Those are the
    /// deaths with its tag as their [reason](Death::reason), on a wall with its tag, or
    /// [by](Death::by) a snake that it added.
    fn explain_death(&self, death: Death) -> Option<Phrase> {
        None
    }

    /// What makes one game better than another.
    fn ranking(&self) -> Ranking {
        Ranking::Score
    }
}

/// What a boxed twist needs its own type for. Every twist that is `Clone` has it.
#[diagnostic::on_unimplemented(message = "a twist must be `Clone`, and `{Self}` is not")]
pub trait CloneTwist {
    fn boxed(&self) -> Box<dyn Twist>;
    fn clone_into_box(&self, target: &mut Box<dyn Twist>);
    fn boxed_with_settings(&self, settings: &str) -> Option<Box<dyn Twist>>;
    /// A whole tick of a game that has no other twist.
    fn step_alone(&mut self, game: Editor<'_>, asked: Input) -> Outcome;
}

impl<T: Twist + Clone> CloneTwist for T {
    fn boxed(&self) -> Box<dyn Twist> {
        Box::new(self.clone())
    }

    fn clone_into_box(&self, target: &mut Box<dyn Twist>) {
        match (&mut **target as &mut dyn Any).downcast_mut::<T>() {
            Some(target) => target.clone_from(self),
            None => *target = self.boxed(),
        }
    }

    fn boxed_with_settings(&self, settings: &str) -> Option<Box<dyn Twist>> {
        Some(Box::new(self.with_settings(settings)?))
    }

    fn step_alone(&mut self, game: Editor<'_>, asked: Input) -> Outcome {
        game.state.step(
            asked,
            self,
            |twist, state, input| twist.before_tick(&mut Editor::new(state, 0), input),
            |twist, state| twist.after_tick(&mut Editor::new(state, 0)),
        )
    }
}

impl dyn Twist {
    pub(super) fn id(&self) -> TwistId {
        TwistId { tag: self.tag(), settings: self.settings() }
    }
}

impl Clone for Box<dyn Twist> {
    fn clone(&self) -> Self {
        self.boxed()
    }

    fn clone_from(&mut self, source: &Self) {
        source.clone_into_box(self);
    }
}

/// What a table of records is ordered by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ranking {
    /// The highest score.
    #[default]
    Score,
    /// The shortest time. Only a player's win that a twist declares with [`Edit::End`](crate::Edit::End)
    /// counts, so outliving a rival sets no time.
    Time,
}
