//! The messages, each one binary WebSocket message in postcard's encoding.
//!
//! The first in each direction begins with `SNAK` and the protocol's version as two bytes, low one
//! first. That never changes, so that any two versions can tell each other apart.

use alloc::{boxed::Box, vec::Vec};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::address::Code;
use super::info::Info;
use super::limits::{MAX_PEOPLE, PROTOCOL_VERSION};
use super::member::{Member, MemberId, Verdict};
use super::parting::Farewell;
use super::tick::{MOST_FIGURES, Tick, Timing, WireFigure};
use super::turns::Turn;
use super::words::Name;
use crate::layouts::List;
use crate::{MAX_SNAKES, Replay, World};

const MAGIC: &[u8; 4] = b"SNAK";
/// The people and the bots.
pub(super) const MOST_MEMBERS: usize = MAX_PEOPLE + MAX_SNAKES;

/// The secret with which someone returns to their place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Ticket(pub(super) [u8; 16]);

/// Rounds count from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct RoundNumber(pub(super) u32);

#[derive(Serialize, Deserialize)]
pub(super) enum Hello {
    Join { code: Code, name: Name, wants_to_play: bool },
    Return { ticket: Ticket, has_replay_of: RoundNumber },
}

#[derive(Serialize, Deserialize)]
pub(super) enum Answer {
    Welcome { you: MemberId, ticket: Ticket },
    Refused(Farewell),
}

/// None names a snake, so nobody can steer another's. Times are in milliseconds.
#[derive(Serialize, Deserialize)]
pub(super) enum ToHost {
    Ping {
        sent: u64,
        round_trip: u16,
    },
    /// `confirmed` is the last tick that the client knew of.
    Turn {
        round: RoundNumber,
        confirmed: u64,
        turn: Turn,
    },
    Play(bool),
    Enter,
    /// Asks for a snapshot.
    Mend,
    Leave,
}

#[derive(Serialize, Deserialize)]
pub(super) enum ToClient {
    Tick(Tick),
    /// When a ping was `sent` on the client's clock, and `heard` on the host's.
    Pong {
        sent: u64,
        heard: u64,
    },
    /// One for each member, in the order of their ids.
    Pings(List<u16, MOST_MEMBERS>),
    Members {
        changed: List<Member, MOST_MEMBERS>,
        gone: List<MemberId, MOST_MEMBERS>,
    },
    Info(Info),
    Lobby,
    Snapshot(Box<Snapshot>),
    Verdict(Verdict),
    /// Sent only once the round is over, since it holds the seed.
    Replay(RoundNumber, Box<Replay>),
    Farewell(Farewell),
}

#[derive(Serialize, Deserialize)]
pub(super) struct Snapshot {
    pub(super) round: RoundNumber,
    /// Without its seed.
    pub(super) world: World,
    pub(super) timing: Timing,
    pub(super) figures: List<WireFigure, MOST_FIGURES>,
    pub(super) verdict: Option<Verdict>,
}

/// Only a list past its limit fails, and that gives a message which nobody reads.
pub(super) fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).unwrap_or_default()
}

pub(super) fn decode<Message: DeserializeOwned>(bytes: &[u8]) -> Option<Message> {
    let (message, rest) = postcard::take_from_bytes(bytes).ok()?;
    rest.is_empty().then_some(message)
}

/// The first message of a connection.
pub(super) fn with_version(body: &[u8]) -> Vec<u8> {
    [MAGIC, &PROTOCOL_VERSION.to_le_bytes()[..], body].concat()
}

/// The version of a first message, and what follows it.
pub(super) fn split_version(bytes: &[u8]) -> Option<(u16, &[u8])> {
    let (version, body) = bytes.strip_prefix(MAGIC)?.split_first_chunk()?;
    Some((u16::from_le_bytes(*version), body))
}
