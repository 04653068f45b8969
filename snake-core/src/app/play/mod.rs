//! The screen on which games are played, one after another.

mod controls;
mod keeping;
mod phase;
mod pilots;
mod result;
mod round;
mod scene;
mod screen;
mod speed;
mod turns;

pub(super) use screen::Play;
