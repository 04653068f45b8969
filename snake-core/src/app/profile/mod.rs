//! What a player keeps between runs, and how it is stored so that nothing is lost: not to a full
//! disk, a killed program, or a second run beside this one.
//!
//! Each change is a few steps in a safe order (`changes`), and one that fails waits to be tried
//! again (`store`). A record is checked once, by playing its replay (`records`). Its summary is
//! kept with a stamp or a hash of its texts, and with the revisions of its twists. Stars and streaks
//! are read from the records, so there is no other progress to keep or lose.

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
