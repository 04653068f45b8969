//! What a player keeps between runs, and how it is stored so that nothing is lost: not to a full
//! disk, a killed program, or a second run beside this one.

pub(super) mod backup;
mod changes;
pub(super) mod earnings;
pub(super) mod layouts;
mod levels;
mod names;
pub(super) mod player;
pub(super) mod problem;
pub(super) mod progress;
pub(super) mod record;
mod records;
pub(super) mod saves;
pub(super) mod settings;
mod settings_text;
pub(super) mod storage;
mod store;
pub(super) mod tables;
mod volume;
