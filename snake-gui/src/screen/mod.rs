//! Turns a view of the game into a picture, and remembers what can be hit in it.
//!
//! `paint` has the shapes and letters, `board` draws the field with them, and this module the rest.
//! `pointer` finds what a mouse or a finger does to the picture. Only `desktop` has any I/O.
//!
//! `Renderer::update` first lists what a frame would paint, and hashes that list for each tile. It
//! then paints only the tiles whose hash has changed, so no screen has to say what it changes.

mod banner;
mod briefing;
mod button_grid;
mod buttons;
mod callout;
mod confetti;
mod framing;
mod layout;
#[cfg(all(test, feature = "desktop"))]
mod layout_tests;
mod page;
mod preview;
mod qr_code;
mod renderer;
mod result;
mod rows;
mod scene;
mod seek_bar;
mod standings;
mod stars;
mod stats;
mod table;
mod ui;

pub use framing::natural_size;
pub use renderer::Renderer;
