//! Pixels, shapes and letters. Nothing here knows about the game.

mod area;
mod canvas;
mod color;
mod fingerprint;
mod fonts;
mod mark;
mod outline;
mod pen;
mod picture;
mod tiles;

pub(crate) use area::Area;
pub(crate) use canvas::Canvas;
pub(crate) use color::{BLACK, Tint, WHITE};
pub(crate) use fonts::{Face, Fonts};
pub(crate) use pen::Pen;
pub use {fonts::FontError, picture::Picture};
