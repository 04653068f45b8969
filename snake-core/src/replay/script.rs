//! What a replay holds beside its inputs: the edits, and the twists that made them.

use alloc::{string::String, vec::Vec};
use core::fmt;

use super::log::InputLog;
use crate::edit::Edit;
use crate::tag::Tag;

/// The revision of a twist that has never been changed.
pub(crate) const FIRST_REVISION: u32 = 1;

/// A twist with its settings, as a replay names it. It prints as `lives` or `lives(5)`.
///
/// It is the same for every [revision](crate::Replay::revision).
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
pub struct TwistId {
    pub(crate) tag: Tag,
    pub(crate) settings: String,
}

impl TwistId {
    /// The twist's [`tag`](crate::twist::Twist::tag).
    pub fn tag(&self) -> Tag {
        self.tag
    }

    /// The twist's [`settings`](crate::twist::Twist::settings).
    pub fn settings(&self) -> &str {
        &self.settings
    }
}

impl fmt::Display for TwistId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.settings.as_str() {
            "" => self.tag.fmt(f),
            settings => write!(f, "{}({})", self.tag, settings.escape_debug()),
        }
    }
}

/// When an edit is made. The order of these is that of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Moment {
    pub(crate) ticks_played: u64,
    /// Whether it prepares the next tick, and so does not show before that is played.
    pub(crate) leads_next: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Script {
    pub(crate) edits: Vec<(Moment, Edit)>,
    pub(crate) twists: Vec<TwistId>,
    /// Those of the twists whose revision is not the first.
    pub(crate) revisions: Vec<(Tag, u32)>,
    /// The inputs before the twists changed them, if they ever did.
    pub(crate) asked: Option<InputLog>,
    /// Keys and values that say how it was played, such as its difficulty. They change no tick.
    pub(crate) labels: Vec<(String, String)>,
}
