//! The menus.

mod front;
mod item;
mod lists;
mod new_game;
mod preferences;
mod preview;
mod screen;
mod tables;
mod ways;

pub(super) use screen::Menu;
