use super::buffers::LengthError;
use crate::edit::EditError;
use crate::setup::SetupError;
use crate::snake_id::SnakeId;
use crate::twist::Refusal;

/// What a batch refuses. Nothing was changed. Starts and agents count from 0.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum BatchError {
    /// A slice has the wrong length.
    #[error(transparent)]
    Length(#[from] LengthError),
    /// An integer is no action.
    #[error("agent {agent} has action {found}, but actions go from 0 to {last}")]
    #[non_exhaustive]
    Action { agent: usize, found: i128, last: usize },
    /// The index of a world is too large.
    #[error("there is no world {world}; this batch has {count}, counted from 0")]
    #[non_exhaustive]
    NoSuchWorld { world: usize, count: usize },
    /// A world refuses an edit.
    #[error(transparent)]
    Edit(#[from] EditError),
    /// A start is no valid position.
    #[error("start {start} is invalid: {error}")]
    #[non_exhaustive]
    InvalidStart { start: usize, error: SetupError },
    /// A start has other rules than the batch.
    #[error("start {start} has other rules than the batch")]
    #[non_exhaustive]
    StartRules { start: usize },
    /// A start has another number of snakes than the rules.
    #[error("the number of snakes in start {start} is {found}, but the rules have {expected}")]
    #[non_exhaustive]
    StartSnakes { start: usize, found: usize, expected: usize },
    /// A start is a finished game.
    #[error("start {start} is a game that is already over")]
    #[non_exhaustive]
    StartIsOver { start: usize },
    /// A history begins from a world with other rules or snakes than the batch.
    #[error("the history is of a game with other rules or snakes than the batch")]
    ForeignHistory,
    /// A bot is given a snake that the rules do not have.
    #[error("there is no snake {snake} for a bot; the rules have {count}, counted from 0")]
    #[non_exhaustive]
    NoSuchSnake { snake: SnakeId, count: usize },
    /// Every snake has a bot.
    #[error("every snake has a bot, which leaves none for an agent")]
    NoAgent,
    /// A twist refuses the rules or the other twists.
    #[error(transparent)]
    Twist(#[from] Refusal),
}
