//! What makes a result festive.

use snake_core::Rgb;
use tiny_skia::Point;

use super::ui::Ui;
use crate::paint::Area;

pub(super) const GOLD: Rgb = Rgb(255, 200, 40);
const COLORS: [Rgb; 5] =
    [GOLD, Rgb(255, 95, 130), Rgb(70, 190, 255), Rgb(110, 220, 90), Rgb(190, 130, 255)];
const PIECES: u16 = 110;

/// Scatters confetti around `card` and within `stage`, thinning out with the distance.
pub(super) fn around(ui: &mut Ui, card: Area, stage: Area) {
    let reach = ui.px(90.0);
    for (piece, color) in (0..PIECES).zip(COLORS.into_iter().cycle()) {
        // Multiples of irrational numbers spread evenly, and fall alike on every frame.
        let [turn, far, spin] =
            [0.618_034, 0.754_878, 0.569_840].map(|step| (f32::from(piece) * step).fract());
        let (sin, cos) = (turn * std::f32::consts::TAU).sin_cos();
        let (edge, out) = (sin.abs().max(cos.abs()), ui.px(8.0) + reach * far * far);
        let x = cos / edge * (card.width / 2.0 + out);
        let y = sin / edge * (card.height / 2.0 + out);
        let place = card.centre() + Point::from_xy(x, y);
        if !stage.inset(ui.px(8.0), ui.px(8.0)).contains(place) {
            continue;
        }
        let mut pen = ui.canvas.pen(place, ui.scale);
        let mut pen = pen.at((0.0, 0.0), spin * 360.0, 1.0);
        match piece % 3 {
            0 => pen.star(5, 8.0, 3.5, color),
            1 => pen.plate(Area::new(-5.0, -2.0, 10.0, 4.0), 1.0, color),
            _ => pen.disc((0.0, 0.0), 3.0, color),
        }
    }
}
