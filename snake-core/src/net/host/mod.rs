//! The side that decides. `room` runs the room, and `door` reads what the clients send.

mod door;
mod guesses;
mod links;
mod room;
mod roster;
mod round;
mod twist_news;

pub use links::{Outgoing, Peer};
pub use room::Host;
