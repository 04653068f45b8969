//! Turns a view of the game into a picture, and remembers what can be hit in it.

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
