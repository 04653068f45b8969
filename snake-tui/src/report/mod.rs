//! The subcommands that print, and need no terminal.

mod list;
mod problems;
mod records;
mod verify;

pub(crate) use list::{Listing, list};
pub(crate) use records::records;
pub(crate) use verify::verify;
