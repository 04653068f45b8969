//! The screen on which games are played, one after another.

mod buttons;
mod controls;
mod keeping;
mod pages;
mod phase;
mod pilots;
mod remark;
mod result;
mod round;
mod scene;
mod screen;
mod speed;
mod steering;
mod turns;

pub(super) use screen::Play;
