//! A deterministic Snake engine: the same [`Rules`], seed and [`Input`]s give the same game on
//! every platform and in every release.
//!
//! ```
//! use snake_core::{Cause, Direction, Input, Rules, SnakeId, World};
//!
//! let mut world = World::new(Rules::classic(), 42);
//! while !world.is_over() {
//!     world.step(Input::turn(Direction::Up));
//! }
//! let death = world.snake(SnakeId::FIRST).death().unwrap();
//! assert_eq!((world.tick(), death.cause()), (11, Cause::Wall));
//! ```

#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;
#[cfg(any(feature = "std", test))]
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
pub use level::{Level, LevelError};
pub use replay::{Playback, Recorder, Replay, VerifyError};
pub use rules::{
    Ending, FoodId, FoodKind, Growth, HeadOn, Health, Pace, PortalId, Preset, Removal, Reversal,
    Rules, RulesBuilder, RulesError, SpeedLevel, Start, Supply, UnknownPreset,
};
pub use setup::{PlaceFoodError, Setup, SetupError, SnakeSetup};
pub use snake_id::SnakeId;
pub use world::{Cell, Snake, World};
