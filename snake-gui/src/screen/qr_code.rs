//! A code for a phone's camera, beside or above a page.

use snake_core::app::QrCode;
use snake_core::{Position, Rgb};

use super::ui::Ui;
use crate::paint::Area;

const MARGIN: i32 = 3;
/// What the page keeps for itself: across, or else down.
const LEAST_PAGE: f32 = 330.0;
const LARGEST: f32 = 280.0;

/// Cuts its place out of `window`, unless its dots would be too small to scan.
pub(super) fn draw(ui: &mut Ui, code: &QrCode, window: &mut Area) {
    let (dots, gap) = ((code.side() + 2 * MARGIN) as f32, ui.px(14.0));
    let (long, short) = (window.width.max(window.height), window.width.min(window.height));
    let most = (long - ui.px(LEAST_PAGE)).min(short).min(long * 0.36).min(ui.px(LARGEST));
    // Whole pixels keep the dots sharp.
    let dot = ((most - 2.0 * gap) / dots).floor();
    if dot < 2.0 {
        return;
    }
    let side = dot * dots;
    let place = match window.width >= window.height {
        true => window.cut_right(side + 2.0 * gap),
        false => window.cut_top(side + gap),
    };
    let Area { x, y, .. } = place.centred(side, side);
    let (left, top) = (x.round(), y.round());
    ui.canvas.fill(Area::new(left, top, side, side), Rgb(255, 255, 255));
    let all = (0..code.side()).flat_map(|y| (0..code.side()).map(move |x| Position::new(x, y)));
    for at in all.filter(|&at| code.is_dark(at)) {
        let [x, y] = [at.x, at.y].map(|place| (place + MARGIN) as f32 * dot);
        ui.canvas.fill(Area::new(left + x, top + y, dot, dot), Rgb(0, 0, 0));
    }
}
