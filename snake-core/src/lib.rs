#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;
#[cfg(any(feature = "desktop", test))]
extern crate std;

#[cfg(feature = "app")]
pub mod app;
mod arc;
pub mod batch;
#[cfg(feature = "battlesnake")]
pub mod battlesnake;
pub mod bot;
mod death;
#[cfg(feature = "desktop")]
pub mod desktop;
mod digest;
mod edit;
mod event;
#[cfg(feature = "files")]
mod file_text;
pub mod geometry;
mod grid;
mod input;
mod item;
#[cfg(feature = "serde")]
mod layouts;
pub mod level;
mod look;
#[cfg(feature = "net")]
pub mod net;
pub mod play;
mod prop;
mod random;
pub mod replay;
pub mod rules;
pub mod search;
pub mod setup;
mod snake_id;
mod status;
mod tag;
mod text;
pub mod twist;
mod world;

pub use death::{Cause, Death};
pub use edit::{Edit, EditError};
pub use event::Event;
#[cfg(feature = "files")]
pub use file_text::{FileError, RulesFile};
pub use geometry::{Direction, Directions, Position, Size};
pub use input::{Input, SpeedChange};
pub use item::Item;
pub use level::Level;
pub use look::{Look, Rgb, Shape};
pub use prop::Prop;
pub use replay::{Playback, Replay};
pub use rules::{FoodId, FoodKind, Health, Preset, Rules, RulesBuilder, RulesError, Start, Supply};
pub use setup::Setup;
pub use snake_id::{BySnake, MAX_SNAKES, SnakeId};
pub use status::{Outcome, Status};
pub use tag::{ParseTagError, Tag};
pub use text::printable;
pub use twist::Recorder;
pub use world::{Cell, Segment, Snake, World};

/// The code in the manual is compiled and run as tests.
#[cfg(all(doctest, feature = "files", feature = "battlesnake"))]
#[doc = include_str!("../../README.md")]
#[doc = include_str!("../../docs/tutorial.md")]
#[doc = include_str!("../../docs/library.md")]
#[doc = include_str!("../../docs/twists.md")]
#[doc = include_str!("../../docs/battlesnake.md")]
#[doc = include_str!("../../docs/bots.md")]
#[doc = include_str!("../../docs/learning.md")]
struct Manual;
