use snake_core::Size;
use tiny_skia::Pixmap;

/// What a [`Renderer`](crate::Renderer) has drawn: opaque pixels, row by row from the top left.
#[derive(Clone, Copy, Debug)]
pub struct Picture<'a>(pub(crate) &'a Pixmap);

impl<'a> Picture<'a> {
    /// Its size in pixels: the one that was asked for, within 1 and
    /// [`LONGEST_SIDE`](crate::Renderer::LONGEST_SIDE) a side.
    pub fn size(self) -> Size {
        Size::new(self.0.width() as u16, self.0.height() as u16)
    }

    /// Four bytes for each pixel, as a canvas or a texture takes them.
    pub fn rgba(self) -> &'a [u8] {
        self.0.data()
    }

    /// Each pixel as `0x00RRGGBB`, as minifb and softbuffer take them.
    pub fn pixels(self) -> impl ExactSizeIterator<Item = u32> + use<'a> {
        self.rgba().as_chunks().0.iter().map(|&rgba| u32::from_be_bytes(rgba) >> 8)
    }
}
