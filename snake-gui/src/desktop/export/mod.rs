//! Replays as pictures.

mod animation;
mod colors;
mod command;
mod film;
mod output;

pub(crate) use command::{Args, run};
