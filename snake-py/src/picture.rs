//! A world in pixels, by the window's renderer.

use std::cell::RefCell;

use pyo3::prelude::*;
use snake_core::World;
use snake_core::app::{Board, Skin};
use snake_gui::{Picture, Renderer};

use crate::arguments::{Argument, choice, integer, value_error};
use crate::arrays::{self, Bytes};

/// The pixels along a field's longer side, unless its cells would be too small or too large.
const USUAL_SIDE: u16 = 400;

thread_local! {
    /// It keeps its sprites from one picture to the next.
    static RENDERER: RefCell<Renderer> = RefCell::default();
}

/// Rows of pixels in red, green and blue.
pub(crate) fn array<'py>(
    py: Python<'py>,
    world: &World,
    cell: Option<Argument>,
    skin: Option<Argument>,
) -> PyResult<Bytes<'py>> {
    let cell = cell.map(|cell| integer("cell", cell, 1..=256)).transpose()?;
    let skins = Vec::from_iter(Skin::all().map(|skin| (skin.name(), skin)));
    let skin = skin.map_or(Ok(Skin::default()), |skin| choice("skin", skin, &skins))?;
    let (shape, rgb) = py.detach(|| {
        draw(world, cell.map(|cell| cell as u16), skin, |picture| {
            let pixels = picture.rgba().as_chunks().0.iter();
            let rgb = Vec::from_iter(pixels.map(|&[red, green, blue, _]| [red, green, blue]));
            ([picture.size().height().into(), picture.size().width().into(), 3], rgb)
        })
    });
    arrays::copied(py, &shape, rgb.as_flattened())
}

pub(crate) fn png(world: &World) -> PyResult<Vec<u8>> {
    let mut file = Vec::new();
    let written = draw(world, None, Skin::default(), |picture| {
        let size = picture.size();
        let mut encoder = png::Encoder::new(&mut file, size.width().into(), size.height().into());
        encoder.set_color(png::ColorType::Rgba);
        encoder.write_header()?.write_image_data(picture.rgba())
    });
    written.map(|()| file).map_err(value_error)
}

fn draw<T>(world: &World, cell: Option<u16>, skin: Skin, read: impl FnOnce(Picture) -> T) -> T {
    let field = world.rules().size();
    // Video codecs need sides of an even length.
    let usual = (USUAL_SIDE / field.width().max(field.height())).clamp(4, 40) & !1;
    RENDERER.with_borrow_mut(|renderer| {
        read(renderer.draw_board(&Board::of(world), skin, cell.unwrap_or(usual)))
    })
}
