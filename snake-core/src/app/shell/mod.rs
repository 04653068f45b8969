//! The game as a frontend sees it.

mod files;
mod input;
mod output;
mod rooms;
pub(super) mod stack;
