//! The screen on which games are played, one after another.

mod controls;
mod game;
mod phase;
mod pilots;
mod result;
mod scene;
mod screen;
mod speed;
mod turns;

pub(super) use screen::Play;
