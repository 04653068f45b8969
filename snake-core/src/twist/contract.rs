use alloc::{string::String, string::ToString, vec::Vec};

use super::editor::Editor;
use super::words::{Figure, Phrase};
use crate::{Death, Input, Rules, Tag, World};

/// Code that changes a game through edits. Only [`tag`](Self::tag) has no default.
///
/// Each game plays its own clone, so the value that you hand over is the state at the start. That
/// state is never stored: a saved game is played again from its first tick. So a twist must follow
/// from its settings, the world, the input and [`Editor`]'s chance alone.
#[allow(unused_variables, reason = "the defaults do nothing")]
pub trait Twist: Clone + Send + Sync + 'static {
    /// Its name in flags and files.
    fn tag(&self) -> Tag;

    /// Whatever else decides how it plays, as a short text. Games with other settings have other
    /// tables of records.
    fn settings(&self) -> String {
        String::new()
    }

    /// This twist with other [`settings`](Self::settings), if it understands them. That lets a
    /// game go on which was saved under those.
    fn with_settings(&self, settings: &str) -> Option<Self> {
        None
    }

    /// Its name in menus; the tag unless you give one.
    fn title(&self) -> Phrase {
        Phrase::new(self.tag().to_string())
    }

    /// One line that tells a new player what it does.
    fn explanation(&self) -> Phrase {
        Phrase::default()
    }

    /// Looks at a game before it is dealt. `others` are the other twists in it.
    ///
    /// # Errors
    ///
    /// With the reason, if it cannot be played so.
    fn check(&self, rules: &Rules, others: &[Tag]) -> Result<(), Phrase> {
        Ok(())
    }

    /// Acts on the world as it was dealt. The games make no sound for a cue from here.
    fn start(&mut self, game: &mut Editor<'_>) {}

    /// Acts before a tick, and returns the input to play: `input`, or a changed one.
    fn before_tick(&mut self, game: &mut Editor<'_>, input: Input) -> Input {
        input
    }

    /// Acts after a tick, even after the one that ended the game, which an edit may then resume.
    fn after_tick(&mut self, game: &mut Editor<'_>) {}

    /// What to show beside the score. A replay shows none, since it plays without the twist.
    fn figures(&self, world: &World) -> Vec<Figure> {
        Vec::new()
    }

    /// A sentence for a player who died so, in place of the usual one.
    ///
    /// Every twist is asked about every death, and the first answer stands. So give `None` unless
    /// [`Death::reason`] or [`Death::by`] shows that this twist caused it.
    fn explain_death(&self, death: Death) -> Option<Phrase> {
        None
    }

    /// What makes one game better than another.
    fn ranking(&self) -> Ranking {
        Ranking::Score
    }
}

/// What a table of records is ordered by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ranking {
    /// The highest score.
    #[default]
    Score,
    /// The shortest time. Only a game that a player wins counts.
    Time,
}
