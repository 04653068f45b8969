//! Turns a view of the game into a picture, and remembers what can be hit in it.

mod banner;
mod button_grid;
mod buttons;
mod callout;
mod confetti;
mod framing;
mod layout;
mod page;
mod preview;
mod renderer;
mod rows;
mod scene;
mod seek_bar;
mod stats;
mod ui;

pub use framing::natural_size;
pub use renderer::Renderer;
