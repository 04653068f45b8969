//! Who is in a room.

use core::{fmt, time::Duration};

use serde::{Deserialize, Serialize};

use super::words::Name;
use crate::SnakeId;

/// Names a member for as long as they stay. It prints as a number, and none is given twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct MemberId(pub(super) u32);

impl fmt::Display for MemberId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A person in a room, or a bot on a spare seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    pub(super) id: MemberId,
    pub(super) name: Name,
    pub(super) is_bot: bool,
    pub(super) wants_to_play: bool,
    pub(super) is_away: bool,
    pub(super) snake: Option<SnakeId>,
    pub(super) points: u32,
    /// In milliseconds. It changes all the time, so it has a message of its own.
    #[serde(skip)]
    pub(super) ping: u16,
}

impl Member {
    /// Their id.
    pub fn id(&self) -> MemberId {
        self.id
    }

    /// Their name, which is printable. It is empty for a bot, and for someone who gave none.
    pub fn name(&self) -> &str {
        self.name.as_str()
    }

    /// Whether the computer steers.
    pub fn is_bot(&self) -> bool {
        self.is_bot
    }

    /// Whether they have a seat or wait for one. If not, they only watch.
    pub fn wants_to_play(&self) -> bool {
        self.wants_to_play
    }

    /// Whether their connection has dropped or stalled. A bot steers for them until they are back.
    pub fn is_away(&self) -> bool {
        self.is_away
    }

    /// Their seat in this round, or in the lobby the one that they will get.
    pub fn snake(&self) -> Option<SnakeId> {
        self.snake
    }

    /// The rounds that they have won in this match, or their best score on the open field.
    pub fn points(&self) -> u32 {
        self.points
    }

    /// Their round trip to the host, once it has been measured.
    pub fn ping(&self) -> Option<Duration> {
        (self.ping > 0 && !self.is_away).then(|| Duration::from_millis(self.ping.into()))
    }
}

/// How a round has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Verdict {
    /// Who takes it, if anybody does.
    pub winner: Option<MemberId>,
    /// Whether the lobby comes next, and not another round.
    pub ends_match: bool,
}
