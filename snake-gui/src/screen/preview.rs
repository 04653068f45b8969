//! The board beside a page's rows.

use snake_core::app::Preview;

use super::ui::{Align, Style, Ui};
use crate::board::{BoardPainter, Viewport};
use crate::paint::Area;

/// The height of the caption.
pub(super) const CAPTION: f32 = 34.0;

/// Draws the board at the top of `pane` in its own skin, and the caption below it.
pub(super) fn draw(ui: &mut Ui, preview: &Preview, mut pane: Area, painter: &mut BoardPainter) {
    let (margin, shapes) = (ui.px(8.0), preview.skin.shapes());
    let room = { pane }.cut_top((pane.height - ui.px(CAPTION)).min(pane.width));
    let mut viewport = Viewport::fit(&preview.board, shapes, room.inset(margin, margin), 3.0);
    let top = pane.cut_top(viewport.outline().height + 2.0 * margin);
    viewport.area = top.centred(viewport.area.width, viewport.area.height);

    let card = viewport.outline().inset(-margin, -margin);
    ui.plate(card, ui.surface(0.3));
    ui.canvas.plate(card.inset(1.0, 1.0), ui.px(8.0), preview.skin.window_palette().background);
    if ui.canvas.area().overlaps(viewport.area) {
        painter.draw(ui.canvas, ui.fonts, &preview.board, &[], preview.skin, viewport);
    }
    let caption = pane.cut_top(ui.px(CAPTION));
    ui.write(&preview.caption, caption, Style(15.0, ui.palette.muted, Align::Centre));
}
