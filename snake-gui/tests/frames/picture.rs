//! Drawing a frame, and reading it back.

use snake_core::app::{App, Frame};
use snake_core::{Rgb, Size};
use snake_gui::{Renderer, natural_size};
use tiny_skia::{IntSize, Pixmap};

#[derive(PartialEq)]
pub(crate) struct Picture(pub(crate) Pixmap);

/// The first and the last pixel of something, both ways.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Bounds {
    pub(crate) left: u32,
    pub(crate) top: u32,
    pub(crate) right: u32,
    pub(crate) bottom: u32,
}

impl From<snake_gui::Picture<'_>> for Picture {
    fn from(drawn: snake_gui::Picture) -> Self {
        let size = IntSize::from_wh(drawn.size().width().into(), drawn.size().height().into());
        Self(Pixmap::from_vec(drawn.rgba().into(), size.unwrap()).unwrap())
    }
}

impl Picture {
    pub(crate) fn of(app: &App) -> Self {
        Self::of_view(&app.view(), natural_size(&app.view()))
    }

    pub(crate) fn of_view(view: &Frame, size: Size) -> Self {
        Self::from(Renderer::default().draw(view, size))
    }

    pub(crate) fn at(&self, x: u32, y: u32) -> Rgb {
        let pixel = self.0.pixel(x, y).expect("a pixel of the picture");
        Rgb(pixel.red(), pixel.green(), pixel.blue())
    }

    pub(crate) fn size(&self) -> (u32, u32) {
        (self.0.width(), self.0.height())
    }

    /// Where the picture has any of `colors`.
    pub(crate) fn bounds(&self, colors: &[Rgb]) -> Option<Bounds> {
        let pixels = (0..self.0.height()).flat_map(|y| (0..self.0.width()).map(move |x| (x, y)));
        let found = pixels.filter(|&(x, y)| colors.contains(&self.at(x, y)));
        found.map(|(x, y)| Bounds { left: x, top: y, right: x, bottom: y }).reduce(|all, one| {
            Bounds {
                left: all.left.min(one.left),
                right: all.right.max(one.right),
                bottom: one.bottom,
                ..all
            }
        })
    }
}
