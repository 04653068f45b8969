#![doc = include_str!("../README.md")]

mod board;
#[cfg(feature = "desktop")]
mod desktop;
mod paint;
mod pointer;
mod screen;
pub mod sound;

#[cfg(feature = "desktop")]
pub use desktop::run;
pub use paint::{FontError, Picture};
pub use pointer::{Finger, Hit, Pointer};
pub use screen::{Renderer, natural_size};

#[cfg(all(test, feature = "desktop"))]
fn test_options() -> snake_core::app::Options {
    snake_core::app::Options::new(0, snake_core::app::Date::new(1970, 1, 1).unwrap())
}
