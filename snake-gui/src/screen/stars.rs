//! The stars of a stage.

use snake_core::Rgb;
use snake_core::app::Stars;

use super::confetti::GOLD;
use super::ui::Ui;
use crate::paint::{Area, BLACK, Tint};

/// Those that are earned are gold, and the others are hollow, in `ink` on their `ground`.
/// They are as high as `area`.
pub(super) fn draw(ui: &mut Ui, stars: Stars, area: Area, [ground, ink]: [Rgb; 2]) {
    let side = area.height.min(area.width / f32::from(stars.most));
    let mut row = area.centred(side * f32::from(stars.most), side);
    for star in 0..stars.most {
        let (line, inside) = match star < stars.earned {
            true => (GOLD.mix(BLACK, 0.5), GOLD),
            false => (ground.mix(ink, 0.6), ground),
        };
        let mut pen = ui.canvas.pen(row.cut_left(side).centre(), side);
        pen.star(5, 0.48, 0.25, line);
        pen.star(5, 0.37, 0.18, inside);
    }
}
