//! Replays as pictures.

mod animation;
mod colors;
mod command;
mod film;

pub(crate) use command::{Args, run};
