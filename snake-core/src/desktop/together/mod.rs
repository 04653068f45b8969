//! Playing together on real sockets.

pub(super) mod args;
mod http;
pub(super) mod network;
mod page;
mod relay;
pub(super) mod room;
mod shared;
pub(super) mod socket;
