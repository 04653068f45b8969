//! The place in a replay.

use snake_core::app::SeekBar;

use super::ui::{Hit, Ui};
use crate::paint::Area;

pub(super) const HEIGHT: f32 = 24.0;

pub(super) fn draw(ui: &mut Ui, bar: SeekBar, area: Area) {
    let track = track(area);
    let line = track.centred(track.width, ui.px(6.0));
    let up_to =
        |tick: u64| Area { width: line.width * (tick as f32 / bar.ticks.max(1) as f32), ..line };
    ui.plate(line, ui.surface(0.3));
    let mut radius = ui.px(7.0);
    if let Some(Hit::Tick(tick)) = ui.hovered {
        ui.plate(up_to(tick), ui.surface(0.7));
        radius = ui.px(10.0);
    }
    let played = up_to(bar.tick);
    ui.plate(played, ui.palette.accent);
    let knob = (played.right(), line.centre().y).into();
    ui.canvas.pen(knob, radius).disc((0.0, 0.0), 1.0, ui.palette.text);
    ui.hotspots.seek_bar = Some((area, bar));
}

pub(super) fn tick_at(area: Area, bar: SeekBar, x: f32) -> u64 {
    let track = track(area);
    let share = f64::from((x - track.x) / track.width).clamp(0.0, 1.0);
    (share * bar.ticks as f64).round() as u64
}

/// The ends leave room for the knob, and make the first and the last tick easy to hit.
fn track(area: Area) -> Area {
    area.inset(area.height, 0.0)
}
