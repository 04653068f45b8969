//! The files and flags that desktop frontends share: the only input and output in this crate.
//!
//! A frontend parses [`CommonArgs`] and [`PlayArgs`] with [`parse_flags`], opens a [`Session`], and calls
//! [`Session::sync`] after whatever it tells the [`App`](crate::app::App).

mod args;
mod charset;
mod disk;
mod error;
#[cfg(test)]
mod failing_disk;
mod folder;
mod loading;
mod locale;
mod named_files;
mod saving;
mod session;
mod settings_file;

pub use args::{CommonArgs, GameArgs, PlayArgs, parse_flags};
// For our own frontends. It may change in any release.
#[doc(hidden)]
pub use charset::Charset;
pub use error::Error;
pub use folder::Folder;
pub use named_files::{read_replay, write_replay};
pub use session::Session;
