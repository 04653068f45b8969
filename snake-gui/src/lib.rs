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
// For this crate's own tests. It may change in any release.
#[doc(hidden)]
pub use pointer::Hit;
pub use pointer::{Finger, Pointer};
pub use screen::{Renderer, natural_size};
