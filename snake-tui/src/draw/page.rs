//! Menus, tables and pages of text.

use snake_core::app::{Page, Row, Tile, View};
use snake_core::{Direction, FoodId, SnakeId};

use super::line::{self, Line, fitted};
use super::notice;
use super::parts::Kit;
use crate::canvas::Canvas;

const TEXT_COLUMNS: i32 = 64;
const LEAST_ROW_COLUMNS: i32 = 22;
/// Choices keep this width, so that the page holds still as they change.
const CHOICE_COLUMNS: i32 = 14;
const HINT_ROWS: usize = 2;

/// Drawn with the skin's own cells, so that it doubles as a sample of them.
const LOGO: [&str; 5] = [
    "### #  # ### #  # ##>  *",
    "#   ## # # # # #  #     ",
    "### # ## ### ##   ###   ",
    "  # #  # # # # #  #     ",
    "### #  # # # #  # ###   ",
];

pub(super) fn draw(canvas: &mut Canvas, kit: &Kit, page: &Page, view: &View) {
    let room = TEXT_COLUMNS.min(canvas.width - 2);
    let mut footer = notice::lines(canvas, kit, view, canvas.width, canvas.height / 2);
    footer.push(line::fill(canvas, kit.keyed_buttons(canvas, &view.buttons), canvas.width));
    let height = canvas.height as usize - footer.len();

    let mut above = vec![Line::new(&page.heading, kit.accent), Line::default()];
    above.extend(page.text.iter().flat_map(|text| line::wrap(canvas, text, room, kit.text)));
    above.extend(page.text.first().map(|_| Line::default()));
    let mut below = vec![Line::default()];
    below.extend(page.hint.iter().flat_map(|hint| line::wrap(canvas, hint, room, kit.muted)));
    below.resize(below.len().max(1 + HINT_ROWS), Line::default());
    let mut rows = rows(canvas, kit, &page.rows);

    let logo = logo(canvas, kit);
    if page.is_front
        && logo[0].columns(canvas) <= canvas.width
        && logo.len() + above.len() + rows.len() + below.len() < height
    {
        above.splice(..0, logo.into_iter().chain([Line::default()]));
    }
    // On a small screen the hint goes first, then the text, and at last the rows scroll.
    let wanted = rows.len().min(height / 2);
    below.truncate(height.saturating_sub(above.len() + wanted));
    above.truncate(height - wanted);
    let visible = rows.len().min(height - above.len() - below.len());
    let selected = page.rows.iter().position(|row| row.selected).unwrap_or(0);
    let first = selected.saturating_sub(visible / 2).min(rows.len() - visible);
    let lines: Vec<Line> =
        above.into_iter().chain(rows.drain(first..first + visible)).chain(below).collect();

    let top = (height - lines.len()).div_ceil(2) as i32;
    for (y, line) in (top..).zip(lines).chain((height as i32..).zip(footer)) {
        line.draw_centred(canvas, 0, y, canvas.width);
    }
}

fn logo(canvas: &Canvas, kit: &Kit) -> Vec<Line> {
    let cell = |line: Line, mark| {
        let tile = match mark {
            '#' => Tile::Body(SnakeId::FIRST),
            '>' => Tile::Head(SnakeId::FIRST, Direction::Right),
            '*' => Tile::Food(FoodId::FIRST),
            _ => Tile::Empty,
        };
        let (text, style) = kit.tile(canvas, kit.glyphs, tile);
        line.then(text, style)
    };
    let indent = || Line::default().space(3 * i32::from(kit.glyphs.columns()));
    LOGO.iter().map(|row| row.chars().fold(indent(), cell)).collect()
}

/// The rows as lines of one width. The selected one has a mark, so that it shows without colour.
fn rows(canvas: &Canvas, kit: &Kit, rows: &[Row]) -> Vec<Line> {
    let widths = column_widths(canvas, rows);
    let line = |row: &Row| {
        let mut line = Line::new(if row.selected { " >" } else { "  " }, kit.text);
        for (column, &width) in widths.iter().enumerate() {
            let text = row.cells.get(column).map_or("", String::as_str);
            let style = if row.target.is_none() { kit.muted } else { kit.text };
            line = line.join(match row.arrows.filter(|_| column == 1) {
                Some([back, on]) => Line::new(" < ", kit.muted)
                    .targeting(Some(back))
                    .then(fitted(canvas, text, width - 4), style)
                    .join(Line::new(" > ", kit.muted).targeting(Some(on))),
                None if column == 1 && has_choices(rows) => {
                    Line::new(format!("   {} ", fitted(canvas, text, width - 2)), style)
                }
                None => Line::new(format!(" {} ", fitted(canvas, text, width)), style),
            });
        }
        let line = line.targeting(row.target);
        if row.selected { line.restyled(kit.accent.inverse()) } else { line }
    };
    rows.iter().map(line).collect()
}

fn has_choices(rows: &[Row]) -> bool {
    rows.iter().any(|row| row.arrows.is_some())
}

fn column_widths(canvas: &Canvas, rows: &[Row]) -> Vec<i32> {
    let count = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let widest = |column| {
        rows.iter()
            .filter_map(|row| row.cells.get(column))
            .map(|text: &String| canvas.columns(text).min(canvas.width))
            .max()
    };
    let mut widths: Vec<i32> = (0..count).filter_map(widest).collect();
    if has_choices(rows) {
        widths[1] = widths[1].max(CHOICE_COLUMNS) + 4;
    }
    let total = |widths: &[i32]| widths.iter().map(|width| width + 2).sum::<i32>() + 2;
    let missing = LEAST_ROW_COLUMNS - total(&widths);
    if let Some(last) = widths.last_mut() {
        *last += missing.max(0);
    }
    while total(&widths) > canvas.width
        && let Some(widest) = widths.iter_mut().max().filter(|width| **width > 0)
    {
        *widest -= 1;
    }
    widths
}
