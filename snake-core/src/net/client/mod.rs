//! The side that follows. `link` holds the client, and `inbox` reads what the host sends.

mod guess;
mod inbox;
mod lag;
mod link;
mod round;
mod socket;
mod witness;

pub use link::{Client, Connection};
pub use round::{News, Round};
pub use socket::{Socket, SocketEvent};
