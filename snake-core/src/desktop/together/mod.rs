//! Playing together on real sockets.
//!
//! One port serves the page and the sockets. `http` limits the number, time and size of requests,
//! `page` the files that are served, and `net` everything after that.

pub(super) mod args;
mod http;
pub(super) mod network;
mod page;
mod relay;
pub(super) mod room;
mod shared;
pub(super) mod socket;
