//! Turns a view of the game into a picture, and remembers what the mouse can hit in it.

mod banner;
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
pub(crate) use framing::{icon, title};
pub use renderer::Renderer;
pub use ui::Hit;
