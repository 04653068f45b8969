//! The game as a frontend sees it.

mod files;
mod input;
mod output;
pub(super) mod stack;
