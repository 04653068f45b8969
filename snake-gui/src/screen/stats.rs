//! Scores and other figures.

use snake_core::Rgb;
use snake_core::app::Stat;
use tiny_skia::Point;

use super::ui::{Align, Style, Ui};
use crate::board;
use crate::paint::Area;

const SAMPLE: f32 = 1.6;
const GAP: f32 = 0.45;

/// One figure a row, cut off the top of `room`. A lone snake's score is large where there is room.
pub(super) fn column(ui: &mut Ui, stats: &[Stat], has_score: bool, room: &mut Area) {
    let palette = ui.palette;
    let mut rest = stats;
    if let [score, others @ ..] = stats
        && has_score
        && room.height >= ui.px(100.0 + 24.0 * others.len().min(4) as f32)
    {
        let card = room.cut_top(ui.px(92.0));
        ui.plate(card, ui.surface(0.16));
        let mut inside = card.inset(ui.px(12.0), ui.px(8.0));
        ui.write(
            &score.label,
            inside.cut_top(ui.px(22.0)),
            Style(14.0, palette.muted, Align::Left),
        );
        let size = 46.0_f32.min(46.0 * inside.width / ui.width(&score.value, 46.0));
        ui.write(&score.value, inside, Style(size, palette.text, Align::Left));
        room.cut_top(ui.px(8.0));
        rest = others;
    }
    let pitch = (room.height / rest.len() as f32).clamp(ui.px(22.0), ui.px(32.0)).floor();
    for stat in rest.iter().take((room.height / pitch) as usize) {
        let row = room.cut_top(pitch).inset(ui.px(8.0), 0.0);
        draw(ui, stat, row, 15.0, [palette.muted, palette.text]);
    }
}

/// Figures side by side, on as many lines as `area` has. The last ones are left out if need be.
pub(super) fn lines(ui: &mut Ui, stats: &[Stat], mut area: Area, size: f32, colors: [Rgb; 2]) {
    let count = (area.height / ui.px(size * 1.4)).floor().max(1.0);
    let height = area.height / count;
    let mut line = area.cut_top(height);
    for stat in stats {
        let width = width(ui, stat, size);
        if width > line.width && line.x > area.x {
            line = area.cut_top(height);
        }
        if line.height >= 1.0 {
            draw(ui, stat, line.cut_left(width), size, colors);
            line.cut_left(ui.px(size * 1.2));
        }
    }
}

pub(super) fn width(ui: &Ui, stat: &Stat, size: f32) -> f32 {
    let sample = stat.snake.map_or(0.0, |_| ui.px(size * SAMPLE));
    sample + ui.width(&stat.label, size) + ui.px(size * GAP) + ui.width(&stat.value, size)
}

/// The label on the left, the value on the right, and any health as a bar below both.
pub(super) fn draw(ui: &mut Ui, stat: &Stat, mut area: Area, size: f32, [label, value]: [Rgb; 2]) {
    sample(ui, stat, &mut area, size);
    health(ui, stat, &mut area, size);
    ui.write(
        &stat.value,
        area.cut_right(ui.width(&stat.value, size)),
        Style(size, value, Align::Right),
    );
    area.cut_right(ui.px(size * GAP));
    ui.block(&stat.label, area, Style(size, label, Align::Left));
}

/// A piece of the snake that `stat` is about, cut off the left of `area`.
pub(super) fn sample(ui: &mut Ui, stat: &Stat, area: &mut Area, size: f32) {
    if let Some(snake) = stat.snake {
        let (place, side) = (area.cut_left(ui.px(size * SAMPLE)), ui.px(size * 1.25));
        let sample = board::sample(snake, ui.skin, side as u32, ui.fonts);
        ui.canvas.stamp(&sample, Point::from_xy(place.x, place.centre().y - side / 2.0));
    }
}

/// A bar below the text of `area`, which moves up for it.
pub(super) fn health(ui: &mut Ui, stat: &Stat, area: &mut Area, size: f32) {
    if let Some(health) = stat.health {
        area.y -= ui.px(2.0);
        let y = (area.centre().y + ui.px(size * 0.62)).round();
        let bar = Area::new(area.x, y, area.width, ui.px(size / 4.0));
        ui.plate(bar, ui.surface(0.3));
        ui.plate(Area { width: bar.width * health, ..bar }, ui.palette.accent);
    }
}
