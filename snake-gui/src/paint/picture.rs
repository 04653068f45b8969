use snake_core::geometry::Area;
use snake_core::{Position, Size};

use super::Canvas;

/// What a [`Renderer`](crate::Renderer) has drawn: opaque pixels, row by row from the top left.
#[derive(Clone, Copy)]
pub struct Picture<'a>(pub(crate) &'a Canvas);

impl<'a> Picture<'a> {
    /// Its size in pixels: the one that was asked for, within 1 and
    /// [`LONGEST_SIDE`](crate::Renderer::LONGEST_SIDE) a side.
    pub fn size(self) -> Size {
        Size::new(self.0.pixmap().width() as u16, self.0.pixmap().height() as u16)
    }

    /// The parts that may differ from the renderer's picture before this one. Only they need to be
    /// sent to a screen that still shows that.
    pub fn changes(self) -> impl Iterator<Item = Area> + use<> {
        self.0.changes().into_iter().map(|part| {
            let size = Size::new((part.right - part.left) as u16, (part.bottom - part.top) as u16);
            Area::new(Position::new(part.left, part.top), size)
        })
    }

    /// Four bytes for each pixel, as a canvas or a texture takes them.
    pub fn rgba(self) -> &'a [u8] {
        self.0.pixmap().data()
    }

    /// Each pixel as `0x00RRGGBB`, as minifb and softbuffer take them.
    pub fn pixels(self) -> impl ExactSizeIterator<Item = u32> + use<'a> {
        self.rgba().as_chunks().0.iter().map(|&rgba| u32::from_be_bytes(rgba) >> 8)
    }
}

impl std::fmt::Debug for Picture<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Picture").field("size", &self.size()).finish_non_exhaustive()
    }
}
