use super::words::Phrase;
use crate::{Tag, TwistId};

/// A twist's reason not to play a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{twist}` cannot be played so: {reason}")]
#[non_exhaustive]
pub struct Refusal {
    /// The twist that refuses.
    pub twist: Tag,
    /// Why it does.
    pub reason: Phrase,
}

/// Why a recorded game cannot go on with its twists.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ResumeError {
    /// No twist at hand has this tag and takes these settings.
    #[error("it needs the twist `{0}`, which this program does not have")]
    Missing(TwistId),
    /// The twists do not make the edits that the replay holds.
    #[error("its twists now play another game than the recorded one")]
    Changed,
}
