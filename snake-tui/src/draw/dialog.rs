//! The result of a game, in a box over the board.

use snake_core::app::{Banner, Button};

use super::field::Field;
use super::line::{self, Line};
use crate::canvas::Canvas;

const TEXT_COLUMNS: i32 = 56;

/// Draws the box away from the head, so that the crash stays in sight.
/// It ends above row `bottom` if it can.
pub(super) fn draw(
    canvas: &mut Canvas,
    field: &Field,
    banner: &Banner,
    buttons: &[Button],
    bottom: i32,
) {
    let (kit, room) = (field.kit, (canvas.width - 4).min(TEXT_COLUMNS));
    let mut lines = vec![Line::new(kit.heading(banner), kit.accent)];
    lines.extend(banner.text.iter().flat_map(|text| line::wrap(canvas, text, room, kit.text)));
    let keys = line::flow(canvas, kit.keyed_buttons(canvas, buttons), room);
    if !buttons.is_empty() {
        lines.push(Line::default());
    }
    // On a small screen the keys matter more than the last sentences.
    let most = (canvas.height - 2) as usize;
    lines.truncate(most.saturating_sub(keys.len()).max(most / 3));
    lines.extend(keys.into_iter().filter(|_| !buttons.is_empty()).take(most - lines.len()));
    let inner = lines.iter().map(|line| line.columns(canvas)).max().unwrap_or(0).min(room) + 2;
    let rows = lines.len() as i32 + 2;
    let middle = (canvas.height - rows) / 2;
    let y = match field.focus_row() {
        head if head < middle - 1 || head > middle + rows => middle,
        head if head < canvas.height / 2 => (head + 2).min(canvas.height - rows),
        head => head - 1 - rows,
    };
    let (x, y) = ((canvas.width - inner - 2) / 2, y.min(bottom - rows).max(0));
    let [top, side, bottom] = if kit.has_blocks {
        [["╭", "─", "╮"], ["│", " ", "│"], ["╰", "─", "╯"]]
    } else {
        [["+", "-", "+"], ["|", " ", "|"], ["+", "-", "+"]]
    };
    for row in 0..rows {
        let pieces = [(0, top), (rows - 1, bottom)].into_iter().find(|&(at, _)| at == row);
        let [left, middle, right] = pieces.map_or(side, |(_, pieces)| pieces);
        let inside = match pieces {
            Some(_) if banner.celebrates => kit.confetti(inner),
            _ => Line::new(middle.repeat(inner as usize), kit.muted),
        };
        let edge = if banner.celebrates { kit.accent } else { kit.muted };
        Line::new(left, edge).join(inside).then(right, edge).draw(canvas, x, y + row, inner + 2);
    }
    for (y, line) in (y + 1..).zip(lines) {
        line.draw_centred(canvas, x + 2, y, inner - 2);
    }
}
