//! The field and all that is on it.

mod characters;
mod flesh;
mod food;
mod ghost;
mod highlights;
mod items;
mod markings;
mod morsels;
mod painter;
mod pictures;
mod snake;
mod spine;
mod sprites;
mod terrain;
mod viewport;

pub(crate) use painter::BoardPainter;
pub(crate) use snake::mascot;
pub(crate) use sprites::sample;
pub(crate) use viewport::Viewport;
#[cfg(feature = "desktop")]
pub(crate) use {snake::portrait, sprites::swatches};
