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

use snake_core::Look;

use crate::paint::{Area, Canvas, Fonts};

/// An item as the field shows it, in the middle of `area`.
pub(crate) fn item(canvas: &mut Canvas, fonts: &mut Fonts, look: Look, area: Area) {
    items::draw(canvas, fonts, look, area.centre(), area.width.min(area.height));
}
