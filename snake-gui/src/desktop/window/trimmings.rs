//! The window's title and icon.

use snake_core::app::{Content, Frame, Shapes, Skin};
use tiny_skia::Pixmap;

use crate::board;
use crate::paint::Canvas;

const ICON_SIDE: u32 = 64;

/// The window's title. It holds the score where that may not cover the pictures.
pub(super) fn title(view: &Frame) -> String {
    match &view.content {
        Content::Scene(scene) if view.skin.shapes() == Shapes::Pictures => {
            let figures = scene.stats.iter().take(3);
            figures.fold(view.title.clone(), |title, stat| {
                format!("{title}  ·  {} {}", stat.label, stat.value)
            })
        }
        _ => view.title.clone(),
    }
}

/// A snake's head on a square of the field.
pub(super) fn icon() -> Pixmap {
    let (mut canvas, palette) =
        (Canvas::new(ICON_SIDE, ICON_SIDE), Skin::default().window_palette());
    let area = canvas.area();
    board::portrait(&mut canvas.pen(area.centre(), area.width), palette);
    canvas.pixmap().clone()
}
