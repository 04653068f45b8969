//! Menus, tables and pages of text.

use std::ops::RangeInclusive;

use snake_core::app::{Frame, Page, Row, Tile};
use snake_core::{Direction, FoodId, SnakeId};

use super::line::{self, Line};
use super::parts::Kit;
use super::preview::{self, Pane};
use super::{notice, qr_code};
use crate::canvas::Canvas;

const TEXT_COLUMNS: i32 = 64;
const WIDE_TEXT_COLUMNS: i32 = 76;
const LEAST_ROW_COLUMNS: i32 = 22;
/// The width of rows beside a preview. In 80 columns it leaves room for the widest built-in level.
const ROW_COLUMNS: i32 = 39;
const LEAST_PANE_ROWS: usize = 5;
/// Choices keep this width, so that the page holds still as they change.
const CHOICE_COLUMNS: i32 = 14;
/// An item, and the space before it.
const PICTURE_COLUMNS: i32 = 3;
const HINT_ROWS: usize = 2;

/// Drawn with the skin's own cells, so that it doubles as a sample of them.
const LOGO: [&str; 5] = [
    "### #  # ### #  # ##>  *",
    "#   ## # # # # #  #     ",
    "### # ## ### ##   ###   ",
    "  # #  # # # # #  #     ",
    "### #  # # # #  # ###   ",
];

/// `previewed` is the heading of the last page that had a preview.
pub(super) fn draw(
    canvas: &mut Canvas,
    kit: &Kit,
    page: &Page,
    view: &Frame,
    previewed: &mut Option<String>,
) {
    if view.preview.is_some() {
        *previewed = Some(page.heading.clone());
    }
    // A preview comes and goes with the choices, and its room stays so that the rows hold still.
    let is_previewed = has_choices(&page.rows)
        || previewed.as_ref() == Some(&page.heading) && !page.rows.is_empty();
    let pane = pane_size(canvas).filter(|_| is_previewed);
    let taken = page.qr_code.as_ref().map_or(0, |code| qr_code::draw(canvas, code, kit.has_blocks));
    let columns = canvas.width - taken;
    let room = (if pane.is_some() { WIDE_TEXT_COLUMNS } else { TEXT_COLUMNS }).min(columns - 2);
    let mut footer = notice::lines(canvas, kit, view, canvas.width, canvas.height / 2);
    footer.push(line::fill(canvas, kit.keyed_buttons(canvas, &view.buttons), canvas.width));
    let height = canvas.height as usize - footer.len();

    let text = &page.text;
    let mut above = vec![Line::new(&page.heading, kit.accent), Line::default()];
    let paragraphs =
        Vec::from_iter(text.iter().map(|text| line::wrap(canvas, text, room, kit.text)));
    // Paragraphs that wrap would run together, where there are no rows to need the room.
    let is_spaced = page.rows.is_empty()
        && canvas.height >= 20
        && paragraphs.iter().any(|lines| lines.len() > 1);
    above.extend(paragraphs.join(&vec![Line::default(); is_spaced.into()][..]));
    above.extend(text.first().map(|_| Line::default()));
    let mut below = vec![Line::default()];
    below.extend(page.hint.iter().flat_map(|hint| line::wrap(canvas, hint, room, kit.muted)));
    // Hints come and go with the selected row, and their room stays.
    if !page.rows.is_empty() {
        below.resize(below.len().max(1 + HINT_ROWS + usize::from(pane.is_some())), Line::default());
    }
    let span = if pane.is_some() { ROW_COLUMNS..=ROW_COLUMNS } else { LEAST_ROW_COLUMNS..=columns };
    let rows = rows(canvas, kit, &page.rows, span);
    let selected = page.rows.iter().position(|row| row.selected).unwrap_or(0);
    let (start, count) = (rows[..selected].concat().len(), rows.get(selected).map_or(0, Vec::len));
    let mut rows = rows.concat();

    let logo = logo(canvas, kit);
    if page.is_front
        && logo[0].columns(canvas) <= canvas.width
        && logo.len() + above.len() + rows.len() + below.len() < height
    {
        above.splice(..0, logo.into_iter().chain([Line::default()]));
    }
    // On a small screen the hint goes first, then gaps, then the text, and at last the rows scroll.
    // The selected row cannot scroll within itself, so it may take all but the heading's line.
    let wanted = rows.len().min(height / 2).max(count.min(height.saturating_sub(1)));
    below.truncate(height.saturating_sub(above.len() + wanted));
    if above.len() > height - wanted {
        above.retain(|line| line.columns(canvas) > 0);
    }
    above.truncate(height - wanted);
    let most = height - above.len() - below.len();
    let visible = rows.len().min(most);
    let first =
        start.saturating_sub((visible + 1).saturating_sub(count) / 2).min(rows.len() - visible);
    let body = pane.map_or(visible, |(_, rows)| (rows as usize).clamp(visible, most));

    let top = (height - above.len() - body - below.len()).div_ceil(2) as i32;
    let y = top + above.len() as i32;
    let around = (top..).zip(above).chain((y + body as i32..).zip(below));
    around.for_each(|(y, line)| line.draw_centred(canvas, 0, y, columns));
    for (y, line) in (height as i32..).zip(footer) {
        line.draw_centred(canvas, 0, y, canvas.width);
    }
    let (x, width) = pane.map_or((0, columns), |(columns, _)| {
        ((canvas.width - ROW_COLUMNS - 1 - columns) / 2, ROW_COLUMNS)
    });
    for (y, line) in (y..).zip(rows.drain(first..first + visible)) {
        line.draw_centred(canvas, x, y, width);
    }
    if let (Some((columns, _)), Some(preview)) =
        (pane.filter(|_| body >= LEAST_PANE_ROWS), &view.preview)
    {
        let pane = Pane { x: x + width + 1, y, columns, rows: body as i32 };
        preview::draw(canvas, kit, preview, pane);
    }
}

/// The columns and the rows for a preview. They follow from the size of the terminal alone.
fn pane_size(canvas: &Canvas) -> Option<(i32, i32)> {
    let spare = canvas.width - ROW_COLUMNS - 1;
    match (spare, canvas.height) {
        (..22, _) | (_, ..16) => None,
        // The largest built-in level, in cells of two columns.
        (78.., 30..) => Some((78, 23)),
        (_, 30..) => Some((spare.min(44), 23)),
        _ => Some((spare.min(44), 16)),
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

/// The lines of each row, all of one width. The selected one has a mark, so that it shows without colour.
fn rows(canvas: &Canvas, kit: &Kit, rows: &[Row], span: RangeInclusive<i32>) -> Vec<Vec<Line>> {
    let mut rows = rows.to_vec();
    rows.iter_mut().for_each(|row| row.cells.extend(row.stars.map(|stars| stars.to_string())));
    let indent = if rows.iter().any(|row| row.look.is_some()) { PICTURE_COLUMNS } else { 0 };
    let widths = column_widths(canvas, &rows, span.start() - indent..=span.end() - indent);
    let lines = |row: &Row| {
        let plain = if row.target.is_none() { kit.muted } else { kit.text };
        let plain = if row.is_heading { plain.bold() } else { plain };
        let [style, muted] =
            [plain, kit.muted].map(|it| if row.selected { kit.accent.inverse() } else { it });
        let margins = |column| if column == 1 && has_choices(&rows) { 3 } else { 1 };
        let cell = |(column, &width): (usize, &i32)| {
            let (text, room) =
                (row.cells.get(column).map_or("", String::as_str), width + 2 - 2 * margins(column));
            (line::wrap(canvas, text, room.max(2), style), room)
        };
        let cells = Vec::from_iter(widths.iter().enumerate().map(cell));
        let blank = |columns: i32| Line::new(" ".repeat(columns.max(0) as usize), style);
        let line = |index: usize| {
            let mut line = Line::new(if row.selected && index == 0 { " >" } else { "  " }, style);
            let picture = kit.picture(canvas, row.look.filter(|_| index == 0)).first_span();
            line = line.join(blank(indent - picture.columns(canvas))).join(picture);
            for (column, (lines, room)) in cells.iter().enumerate() {
                let text = lines.get(index).cloned().unwrap_or_default();
                let padding = blank(room - text.columns(canvas));
                let [before, after] = match row.arrows.filter(|_| column == 1 && index == 0) {
                    Some([back, on]) => [(" < ", back), (" > ", on)]
                        .map(|(arrow, target)| Line::new(arrow, muted).targeting(Some(target))),
                    None => [(); 2].map(|()| blank(margins(column))),
                };
                line = line.join(before).join(text).join(padding).join(after);
            }
            line.targeting(row.target)
        };
        (0..cells.iter().map(|(lines, _)| lines.len()).max().unwrap_or(1)).map(line).collect()
    };
    rows.iter().map(lines).collect()
}

fn has_choices(rows: &[Row]) -> bool {
    rows.iter().any(|row| row.arrows.is_some())
}

/// Their sum, with the margins, lies within `span`.
fn column_widths(canvas: &Canvas, rows: &[Row], span: RangeInclusive<i32>) -> Vec<i32> {
    let count = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let widest = |column| {
        rows.iter()
            .filter_map(|row| row.cells.get(column))
            .map(|text: &String| canvas.columns(text).min(canvas.width))
            .max()
    };
    let mut widths: Vec<i32> = (0..count).filter_map(widest).collect();
    if has_choices(rows) {
        // Where room is short, the labels come before the spare columns of a choice.
        let spare = span.end() - widths[0] - 10;
        widths[1] = widths[1].max(CHOICE_COLUMNS.min(spare)) + 4;
    }
    let total = |widths: &[i32]| widths.iter().map(|width| width + 2).sum::<i32>() + 2;
    let missing = span.start() - total(&widths);
    if let Some(last) = widths.last_mut() {
        *last += missing.max(0);
    }
    while total(&widths) > *span.end()
        && let Some(widest) = widths.iter_mut().max().filter(|width| **width > 0)
    {
        *widest -= 1;
    }
    widths
}
