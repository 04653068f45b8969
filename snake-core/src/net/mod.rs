//! Playing together: the protocol, without any input or output.
//!
//! A [`Host`] runs the only game, with its twists and its secret seed. A [`Client`] follows it over
//! any [`Socket`], and shows its own turns at once. With the feature `desktop`, `desktop::Room` and
//! `desktop::WebSocket` put both on real sockets.
//!
//! # How it works
//!
//! For each tick the host sends the input, the edits of the twists, any new food, the side of a
//! shrinking area, and a digest. So a client needs no twist's code, and gets no random numbers.
//! The seed comes with the replay, once the round is over.
//!
//! A client steps its confirmed world by those messages. The digest is the low half of the checksum
//! that the world has with seed 0. If it differs, the client asks for a snapshot, and counts that
//! in [`Client::mends`].
//!
//! A player's screen runs ahead. A tick shows at the last moment at which a turn for it would still
//! reach the host in time. That lead follows from four pings a second, with a margin for jitter. A
//! turn carries the tick that the player saw, and one that is late counts on the next.
//!
//! Rivals go straight on until the host says otherwise, so their turns show one round trip late.
//! The bots' moves are sent a tick early. Nobody dies in this guess: a snake that would die stands
//! still until the host has decided. Watchers see only confirmed ticks.
//!
//! Messages are binary, in postcard's encoding. They are not stored, so they may change with any
//! release, and both sides must have the same [`PROTOCOL_VERSION`].
//!
//! # Limits
//!
//! Neither side trusts the other, and whoever goes past a limit loses the connection.
//!
//! | What | Limit |
//! |---|---|
//! | Tries of the code | 20 a second after a first 100, so guessing 40 bits takes centuries. One machine gets 10 a second after a first 60. Further tries are turned away, but never someone who returns. |
//! | A client's messages | [`MAX_BYTES_TO_HOST`] each; 60 a second after a first 300 |
//! | A client's queue at the host | 512 messages, and 8 MiB. The client then returns, and gets at most one snapshot a second. |
//! | A host's messages | [`MAX_BYTES_TO_CLIENT`] each; 3,000 a second after a first 20,000. Each KiB counts as one more, as do 4,000 cells that edits visit. A snapshot or a replay counts as 500. |
//! | Connections | [`MAX_PEOPLE`]. Beyond 64 that have not given the code, the oldest is closed. |
//!
//! A browser has already read a message by the time that the page refuses it as too long. Texts
//! are cut short and made printable. A host names no file of a client, and its replay is verified
//! before it is offered.

mod address;
mod client;
mod host;
mod info;
mod limits;
mod member;
mod message;
mod parting;
mod plan;
mod tick;
mod turns;
mod words;

pub use address::{Address, AddressError, Code};
pub use client::{Client, Connection, News, Round, Socket, SocketEvent};
pub use host::{Host, Outgoing, Peer};
pub use info::{Format, Info, TwistInfo};
pub use limits::{MAX_BYTES_TO_CLIENT, MAX_BYTES_TO_HOST, MAX_PEOPLE, PROTOCOL_VERSION};
pub use member::{Member, MemberId, Verdict};
pub use parting::Parting;
pub use plan::{Plan, PlanError};
