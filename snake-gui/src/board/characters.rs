//! The skins of the text-mode originals: their characters, set in square cells.

use snake_core::app::Border;
use snake_core::{Position, Rgb, Size};
use tiny_skia::Point;

use crate::paint::{Canvas, Face, Fonts};

/// The characters of the border at `at`, which lies just off a field of `size`.
pub(super) fn border(border: Border, size: Size, at: Position) -> &'static str {
    let side = |place: i32, cells: u16| {
        (!(0..cells.into()).contains(&place)).then_some(usize::from(place >= 0))
    };
    match (side(at.x, size.width()), side(at.y, size.height())) {
        (Some(column), Some(row)) => border.corners[2 * row + column],
        (Some(column), None) => border.vertical[column],
        (None, row) => border.horizontal[row.unwrap_or_default()],
    }
}

/// Fills `sprite` with `text`.
pub(super) fn draw(sprite: &mut Canvas, fonts: &mut Fonts, text: &str, color: Rgb) {
    let (area, text) = (sprite.area(), text.trim());
    match text {
        // A font's blocks are narrower than a square, and would leave gaps.
        "█" => sprite.fill(area, color),
        "▀" => sprite.fill({ area }.cut_top(area.height / 2.0), color),
        "▄" => sprite.fill({ area }.cut_bottom(area.height / 2.0), color),
        "░" => sprite.veil(area, color, 0.3),
        _ => {
            let size = area.width / fonts.width(Face::Mono, text, 1.0).max(0.78);
            let x = (area.width - fonts.width(Face::Mono, text, size)) / 2.0;
            // Brackets and small letters sit lower than the capitals that lines are centred by.
            let lift = if text.is_ascii() && text != "*" { 0.07 * size } else { 0.0 };
            let start = Point::from_xy(x, area.height / 2.0 - lift);
            fonts.draw(sprite, Face::Mono, text, start, size, color);
        }
    }
}
