//! Playing together: the protocol, without any input or output.
//!
//! A [`Host`] runs the only game, with its twists and its secret seed. A [`Client`] follows it over
//! any [`Socket`], and shows its own turns at once. With the feature `desktop`, `desktop::Room` and
//! `desktop::WebSocket` put both on real sockets.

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
