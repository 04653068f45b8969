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
    let style = Style::ink(Rgb(255, 255, 255)).on(Rgb(0, 0, 0));
    if has_blocks {
        (top..)
            .zip(as_blocks(code))
            .for_each(|(y, row)| _ = canvas.write(left, y, dots, &row, style));
    }
    for (x, y) in (0..dots).flat_map(|y| (0..dots).map(move |x| (x, y))).filter(|_| !has_blocks) {
        let style = Style { inverse: is_light(code, x, y), ..style };
        canvas.write(left + 2 * x, top + y, 2, "  ", style);
    }
    canvas.width - left
}

/// Two rows of dots to a line. The light ones are the ink, so that it reads on a dark terminal without colour.
pub(crate) fn as_blocks(code: &QrCode) -> impl Iterator<Item = String> {
    let dots = code.side() + 2 * MARGIN;
    let block = move |x, y| {
        let is_lower_light = y + 1 < dots && is_light(code, x, y + 1);
        [' ', '▀', '▄', '█'][usize::from(is_light(code, x, y)) + 2 * usize::from(is_lower_light)]
    };
    (0..dots).step_by(2).map(move |y| (0..dots).map(|x| block(x, y)).collect())
}

fn is_light(code: &QrCode, x: i32, y: i32) -> bool {
    !code.is_dark(Position::new(x - MARGIN, y - MARGIN))
}
