//! The field and all that is on it.

mod characters;
mod flesh;
mod food;
mod markings;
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
