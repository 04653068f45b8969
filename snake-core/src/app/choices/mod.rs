//! What describes a game beyond its rules, and how choices become one.

pub(super) mod date;
pub(super) mod difficulty;
pub(super) mod flow;
pub(super) mod plan;
pub(super) mod players;
pub(super) mod recipe;
pub(super) mod terms;
pub(super) mod title;
