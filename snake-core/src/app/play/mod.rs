//! The screen on which games are played, one after another.

mod briefing;
mod buttons;
mod controls;
mod figures;
mod flow;
mod keeping;
mod lives;
pub(super) mod opening;
mod pages;
mod phase;
mod pilots;
mod race;
mod remark;
mod result;
mod round;
mod scene;
mod screen;
mod speed;
mod state;
mod steering;
mod timing;
