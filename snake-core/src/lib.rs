#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;
#[cfg(any(feature = "desktop", test))]
extern crate std;

#[cfg(feature = "app")]
pub mod app;
pub mod batch;
#[cfg(feature = "battlesnake")]
pub mod battlesnake;
pub mod bot;
#[cfg(feature = "desktop")]
pub mod desktop;
mod digest;
mod event;
#[cfg(feature = "files")]
mod files;
mod geometry;
mod grid;
mod input;
mod level;
mod replay;
mod rules;
mod setup;
mod snake_id;
#[cfg(feature = "serde")]
mod stored;
mod text;
mod world;

pub use event::{Cause, Death, Event, Outcome, Status};
#[cfg(feature = "files")]
pub use files::FileError;
pub use geometry::{Area, Direction, Directions, DirectionsIter, ParseSizeError, Position, Size};
pub use input::{Input, SpeedChange};
pub use level::{Level, LevelError, LevelWarning};
pub use replay::{Playback, Recorder, Replay, VerifyError};
pub use rules::{
    Ending, FoodId, FoodKind, Growth, HeadOn, Health, Pace, PortalId, Preset, Removal, Reversal,
    Rules, RulesBuilder, RulesError, SpeedLevel, Start, Supply, UnknownPreset,
};
pub use setup::{FoodSetup, PlaceFoodError, Setup, SetupError, SnakeSetup};
pub use snake_id::SnakeId;
pub use world::{Cell, Snake, World};

/// The code in the manual is compiled and run as tests.
#[cfg(all(doctest, feature = "files", feature = "battlesnake"))]
#[doc = include_str!("../../README.md")]
#[doc = include_str!("../../docs/library.md")]
#[doc = include_str!("../../docs/battlesnake.md")]
#[doc = include_str!("../../docs/bots.md")]
#[doc = include_str!("../../docs/learning.md")]
struct Manual;
