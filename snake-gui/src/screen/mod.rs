//! Turns a view of the game into a picture, and remembers what the mouse can hit in it.

mod banner;
mod buttons;
mod confetti;
mod layout;
mod page;
mod preview;
mod renderer;
mod rows;
mod scene;
mod seek_bar;
mod stats;
mod ui;

pub use renderer::{Renderer, natural_size};
pub use ui::Hit;
