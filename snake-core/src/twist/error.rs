use super::words::Phrase;
use crate::Tag;
use crate::replay::TwistId;

/// A twist's reason not to play a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{twist}` does not suit this game: {reason}")]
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
    /// No twist at hand has this tag and takes these settings, or the game needs a later revision.
    #[error("it needs the twist `{0}`, which this program lacks, or has with other settings")]
    Missing(TwistId),
    /// This twist has been corrected since, and now plays another game or refuses it. The replay
    /// verifies.
    #[error("it was played under an earlier revision of the twist `{0}`")]
    Revised(TwistId),
    /// The replay does not verify, or the twists do not make the edits that it holds.
    #[error("it now plays as another game than the recorded one")]
    Changed,
}
