//! Snake in a window. This crate is a program: what it exports is for its own tests and
//! benchmarks, and may change in any release. To build on the game, use `snake-core`.

mod board;
mod cli;
mod export;
mod paint;
mod screen;
mod window;

#[doc(hidden)]
pub use {
    cli::run,
    screen::{Hit, Renderer, natural_size},
};
