//! The board beside a page's rows, as large as its pane allows.

use snake_core::app::{Board, Glyphs, Preview, Tile};
use snake_core::{Item, Position};

use super::field::Field;
use super::fit::{Cells, Fit};
use super::line::Line;
use super::parts::Kit;
use crate::canvas::{Canvas, Style};

/// A rectangle of the canvas.
#[derive(Clone, Copy)]
pub(super) struct Pane {
    pub(super) x: i32,
    pub(super) y: i32,
    pub(super) columns: i32,
    pub(super) rows: i32,
}

impl Pane {
    /// A pane of this size at the top of this one, and in its middle.
    fn top_middle(self, columns: i32, rows: i32) -> Self {
        Self { x: self.x + (self.columns - columns) / 2, y: self.y, columns, rows }
    }
}

/// Draws the board in its own skin, and the caption below it in that of the page.
pub(super) fn draw(canvas: &mut Canvas, page_kit: &Kit, preview: &Preview, pane: Pane) {
    let (kit, board) = (&Kit::new(preview.skin, canvas.traits), &preview.board);
    let (rules, room) = (board.world().rules(), Pane { rows: pane.rows - 1, ..pane });
    let fit = Fit {
        cells: Cells::Glyphs(kit.glyphs),
        border: kit.border(kit.glyphs, rules.wraps()),
        sight: (rules.size().width().into(), rules.size().height().into()),
        scale: 1,
    };
    let rows = if fit.columns() <= room.columns && fit.rows() <= room.rows {
        let Pane { x, y, .. } = room.top_middle(fit.columns(), fit.rows());
        Field { board, kit, fit, origin: Position::default(), x, y }.draw(canvas);
        fit.rows()
    } else {
        Miniature::new(board, kit, room).draw(canvas)
    };
    let caption = Line::new(&preview.caption, page_kit.muted);
    caption.draw_centred(canvas, pane.x, pane.y + rows, pane.columns);
}

/// A board at two dots to a character, one above the other, in a ring of dots for its edge.
struct Miniature<'a> {
    board: &'a Board<'a>,
    kit: &'a Kit,
    /// The cells along each side of a dot.
    scale: i32,
    /// The dots of the field, across and down.
    dots: (i32, i32),
    pane: Pane,
}

/// The thing in a dot that matters most, and where it is.
type Dot = Option<(Tile, Position)>;

impl<'a> Miniature<'a> {
    fn new(board: &'a Board<'a>, kit: &'a Kit, room: Pane) -> Self {
        let size = board.world().rules().size();
        let parts = |whole: i32, part: i32| (whole + part - 1) / part;
        let (width, height) = (size.width().into(), size.height().into());
        let scale = parts(width, room.columns - 2).max(parts(height, 2 * room.rows - 2));
        let dots = (parts(width, scale), parts(height, scale));
        let pane = room.top_middle(dots.0 + 2, parts(dots.1 + 2, 2));
        Self { board, kit, scale, dots, pane }
    }

    /// Returns the rows that it took.
    fn draw(&self, canvas: &mut Canvas) -> i32 {
        let Pane { x, y, columns, rows } = self.pane;
        let has_colors = self.kit.has_blocks && canvas.traits.colors.has_shades();
        for (column, row) in (0..rows).flat_map(|row| (0..columns).map(move |at| (at, row))) {
            let dots = [2 * row - 1, 2 * row].map(|down| self.dot(column - 1, down));
            let (text, style) =
                if has_colors { self.half_block(dots) } else { self.character(canvas, dots) };
            canvas.write(x + column, y + row, 1, &text, style);
        }
        rows
    }

    fn dot(&self, across: i32, down: i32) -> Dot {
        let rules = self.board.world().rules();
        if !(0..self.dots.0).contains(&across) || !(0..self.dots.1).contains(&down) {
            // An edge that wraps is dotted.
            let is_gap = rules.wraps() && (across + down) % 2 != 0;
            let tile = if is_gap { Tile::Empty } else { Tile::Wall };
            return (down <= self.dots.1).then_some((tile, Position::new(-1, -1)));
        }
        let span = |dot: i32| dot * self.scale..(dot + 1) * self.scale;
        let cells = span(down).flat_map(|y| span(across).map(move |x| Position::new(x, y)));
        let tiles =
            cells.filter(|&at| rules.size().contains(at)).map(|at| (self.board.tile(at), at));
        tiles.max_by_key(|&(tile, _)| weight(tile))
    }

    fn half_block(&self, dots: [Dot; 2]) -> (String, Style) {
        let [upper, lower] = dots.map(|dot| {
            let (tile, at) = dot?;
            let look = self.board.world().item_at(at).and_then(Item::look);
            Some(look.map_or(self.kit.palette.of(tile), |look| look.color()))
        });
        let symbol = if upper == lower { " " } else { "▀" };
        (symbol.into(), Style { ink: upper, paper: lower, ..Style::default() })
    }

    fn character(&self, canvas: &Canvas, dots: [Dot; 2]) -> (String, Style) {
        let (kit, glyphs) = (self.kit, Glyphs::one_column());
        let chief = dots.into_iter().flatten().max_by_key(|&(tile, _)| weight(tile));
        let (text, style) = match chief {
            Some((Tile::Wall, _)) => {
                let [upper, lower] = dots.map(|dot| matches!(dot, Some((Tile::Wall, _))));
                let halves = if kit.has_blocks { ["▀", "▄", "█"] } else { ["\"", ",", "|"] };
                let half = halves[usize::from(lower) + usize::from(upper && lower)];
                (half.into(), Style::ink(kit.palette.of(Tile::Wall)))
            }
            Some((_, at)) if let Some(item) = kit.item(canvas, glyphs, self.board, at) => item,
            dot => kit.tile(canvas, glyphs, dot.map_or(Tile::Empty, |(tile, _)| tile)),
        };
        (text, Style { paper: style.paper.or(Some(kit.palette.field[0])), ..style })
    }
}

/// Of the tiles that share a dot, the heaviest shows.
fn weight(tile: Tile) -> u8 {
    match tile {
        Tile::Empty => 0,
        Tile::Hazard(_) => 1,
        Tile::Wall => 2,
        Tile::Head(..) | Tile::PausedHead(..) => 4,
        _ => 3,
    }
}
