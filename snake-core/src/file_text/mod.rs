//! The text of files: replays and stored worlds as JSON, rules as TOML. Nothing here touches a disk.
//!
//! `layouts` has the forms. This module adds the limits on size, and messages with a line and a
//! column. Reading takes memory in step with a file's size plus its cells. Verifying a replay takes
//! time in step with those, its ticks, and the cells that its edits visit.

mod error;
mod json;
mod source;
mod survey;
mod toml;
mod value;

pub use self::toml::RulesFile;
pub use error::FileError;
