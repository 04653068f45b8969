//! The text of files: replays and stored worlds as JSON, rules as TOML. Nothing here touches a disk.

mod error;
mod json;
mod source;
mod survey;
mod toml;
mod value;

pub use self::toml::RulesFile;
pub use error::FileError;
