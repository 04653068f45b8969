//! The figures of several snakes, as a table.

use snake_core::app::{Scene, Stat};

use super::stats;
use super::ui::{Align, Style, Ui};
use crate::paint::Area;

/// The least width of a table, where several stand side by side.
const BLOCK: f32 = 160.0;
pub(super) const LEAST_ROW: f32 = 19.0;
const HEADER: f32 = 15.0;
const HEADER_TEXT: f32 = 11.0;
const GAP: f32 = 7.0;
/// What a row needs more for a bar of health.
const HEALTH: f32 = 3.0;

pub(super) fn rows<'a>(scene: &'a Scene) -> Vec<&'a Stat> {
    scene.stats.iter().filter(|stat| stat.snake.is_some()).collect()
}

fn blocks(ui: &Ui, scene: &Scene, width: f32) -> usize {
    ((width / ui.px(BLOCK)) as usize).clamp(1, rows(scene).len().max(1))
}

/// The height that the table takes at this width, with rows of this `pitch`.
pub(super) fn height(ui: &Ui, scene: &Scene, width: f32, pitch: f32) -> f32 {
    let lines = rows(scene).len().div_ceil(blocks(ui, scene, width));
    let has_health = scene.stats.iter().any(|stat| stat.health.is_some());
    lines as f32 * ui.px(pitch + if has_health { HEALTH } else { 0.0 })
        + if scene.columns.is_empty() { 0.0 } else { ui.px(HEADER) }
}

/// Fills `area`, with as many tables side by side as its width allows.
pub(super) fn draw(ui: &mut Ui, scene: &Scene, mut area: Area) {
    let rows = rows(scene);
    let tables = rows.chunks(rows.len().div_ceil(blocks(ui, scene, area.width)).max(1));
    let count = tables.len() as f32;
    let gap = (area.width / count - ui.px(BLOCK)).clamp(ui.px(10.0), ui.px(24.0));
    let width = ((area.width + gap) / count - gap).floor();
    let header = if scene.columns.is_empty() { 0.0 } else { ui.px(HEADER) };
    let pitch =
        ((area.height - header) / tables.clone().next().map_or(1, <[_]>::len) as f32).floor();
    let (size, widths) = fit(ui, scene, width, (pitch / ui.scale * 0.66).clamp(10.0, 14.0));
    for table in tables {
        let mut room = area.cut_left(width);
        if count > 1.0 {
            // A value stays nearer to its own name than to the next table's.
            room = room.cut_left(widths.iter().sum::<f32>() + ui.px(size * 7.5));
        }
        area.cut_left(gap);
        let style = Style(HEADER_TEXT.min(size), ui.palette.muted, Align::Right);
        cells(ui, scene.columns.iter().collect(), &widths, &mut room.cut_top(header), style);
        for stat in table {
            let mut line = room.cut_top(pitch);
            stats::sample(ui, stat, &mut line, size);
            stats::health(ui, stat, &mut line, size);
            cells(
                ui,
                values(stat).collect(),
                &widths,
                &mut line,
                Style(size, ui.palette.text, Align::Right),
            );
            // A long name is cut short before it is too small to read. Its sample tells it apart.
            let name = ui.fonts.shorten(&stat.label, ui.px(size.min(11.0)), line.width);
            ui.write(&name, line, Style(size, ui.palette.muted, Align::Left));
        }
    }
}

fn values(stat: &Stat) -> impl Iterator<Item = &String> {
    [&stat.value].into_iter().chain(&stat.others)
}

/// The largest size of text that leaves room for the names, and the width of each column.
fn fit(ui: &Ui, scene: &Scene, width: f32, most: f32) -> (f32, Vec<f32>) {
    let rows = rows(scene);
    let widths = |size: f32| {
        let column = |(index, name): (usize, &String)| {
            let values = rows.iter().filter_map(|stat| values(stat).nth(index));
            let name = ui.width(name, HEADER_TEXT.min(size) - 1.0);
            values.map(|value| ui.width(value, size)).fold(name, f32::max) + ui.px(GAP)
        };
        Vec::from_iter(scene.columns.iter().enumerate().map(column))
    };
    let sizes = (10..=most as u8).rev().map(f32::from);
    let size =
        { sizes }.find(|&size| widths(size).iter().sum::<f32>() + ui.px(size * 5.5) <= width);
    (size.unwrap_or(10.0), widths(size.unwrap_or(10.0)))
}

/// Cuts the columns off the right of `line`.
fn cells(ui: &mut Ui, texts: Vec<&String>, widths: &[f32], line: &mut Area, style: Style) {
    for (text, &width) in texts.into_iter().zip(widths).rev() {
        ui.write(text, line.cut_right(width).cut_right(width - ui.px(GAP / 2.0)), style);
    }
}
