//! Keeping a player's texts so that none is lost: not to a full disk, nor to a second run.

mod backlog;
mod named;
mod saver;
mod stored_app;

#[cfg(feature = "desktop")]
pub(crate) use {backlog::Backlog, saver::Saver, saver::Slots};
pub use {named::Storage, stored_app::StoredApp};
