//! The menus.

mod front;
mod item;
mod new_game;
mod preferences;
mod screen;
mod tables;

pub(super) use screen::Menu;
