//! The commands for a bot's author, run as a user runs them, against servers on loopback.

mod logs;
mod mock;
mod program;
mod referee;
mod rivals;
mod serve;
