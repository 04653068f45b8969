//! A code for a phone's camera, at the right edge of a page.

use snake_core::app::QrCode;
use snake_core::{Position, Rgb};

use crate::canvas::{Canvas, Style};

const MARGIN: i32 = 2;
/// What the page keeps for itself.
const LEAST_PAGE_COLUMNS: i32 = 31;

/// Returns the columns that it took: none, if there is no room for it above the last row.
pub(super) fn draw(canvas: &mut Canvas, code: &QrCode, has_blocks: bool) -> i32 {
    let dots = code.side() + 2 * MARGIN;
    let (columns, rows) = if has_blocks { (dots, (dots + 1) / 2) } else { (2 * dots, dots) };
    if canvas.width < columns + LEAST_PAGE_COLUMNS || canvas.height <= rows {
        return 0;
    }
    let spare = (canvas.width - columns - 2 * LEAST_PAGE_COLUMNS).clamp(2, canvas.width / 8);
    let (left, top) = (canvas.width - columns - spare / 2, (canvas.height - 1 - rows) / 2);
    // The light dots are the ink, so that it also reads without colour on a dark terminal.
    let style = Style::ink(Rgb(255, 255, 255)).on(Rgb(0, 0, 0));
    let is_light = |x, y| y < dots && !code.is_dark(Position::new(x - MARGIN, y - MARGIN));
    for (x, y) in (0..rows).flat_map(|y| (0..dots).map(move |x| (x, y))) {
        if has_blocks {
            let halves = usize::from(is_light(x, 2 * y)) + 2 * usize::from(is_light(x, 2 * y + 1));
            canvas.write(left + x, top + y, 1, [" ", "▀", "▄", "█"][halves], style);
        } else {
            canvas.write(
                left + 2 * x,
                top + y,
                2,
                "  ",
                Style { inverse: is_light(x, y), ..style },
            );
        }
    }
    canvas.width - left
}
