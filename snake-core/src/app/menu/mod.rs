//! The menus. A page is a function that gives a `Sheet`, and one screen shows them all.

pub(super) mod briefing;
mod choices;
mod daily;
pub(super) mod front;
mod lists;
pub(super) mod lobby;
mod new_game;
mod preferences;
mod prompt;
mod records;
pub(super) mod requests;
mod saves;
mod screen;
mod sheet;
mod together;
mod ways;
