//! The place in a replay.

use snake_core::app::SeekBar;

use super::ui::Ui;
use crate::paint::Area;
use crate::pointer::{Hit, Slider};

pub(super) fn height(ui: &Ui) -> f32 {
    ui.px(if ui.is_for_touch { 40.0 } else { 24.0 })
}

pub(super) fn draw(ui: &mut Ui, bar: SeekBar, area: Area) {
    // The ends leave room for the knob, and make the first and the last tick easy to hit.
    let track = area.inset(ui.px(24.0), 0.0);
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
    ui.hotspots.seek_bar = Some(Slider { area, track, ticks: bar.ticks });
}
