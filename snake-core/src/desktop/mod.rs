//! The files, flags and sockets that desktop frontends share: the only input and output in
//! this crate.
//!
//! A frontend parses [`CommonArgs`] and [`PlayArgs`] with [`parse_flags`], opens a [`Session`], and
//! plays its [`App`](crate::app::App) for as long as [`Session::sync`] says so.

mod additions;
mod args;
mod charset;
mod disk;
mod error;
mod folder;
mod locale;
mod named_files;
mod referee;
mod rivals;
mod session;
mod together;

pub use additions::Additions;
pub use args::{CommonArgs, GameArgs, PlayArgs, parse_flags};
pub use charset::Charset;
pub use disk::write_file;
pub use error::Error;
pub use folder::Folder;
pub use named_files::{read_replay, read_request, write_replay};
pub use referee::{Answer, Fault, Player, Referee, Server};
pub use session::Session;
pub use together::args::{HostArgs, JoinArgs};
pub use together::room::Room;
pub use together::socket::WebSocket;
