//! The board itself, in its border.

use snake_core::app::{Board, Glyphs, Rgb, Stat, Tile};
use snake_core::{Cell, Item, Position, SnakeId};

use super::color::{WHITE, brightness, ink_for, mix};
use super::fit::{Cells, Fit};
use super::line::{Line, fitted};
use super::parts::Kit;
use crate::canvas::{Canvas, Style};

/// A board, and where it goes on the canvas.
pub(super) struct Field<'a> {
    pub(super) board: &'a Board<'a>,
    pub(super) kit: &'a Kit,
    pub(super) fit: Fit,
    /// The top left cell in sight.
    pub(super) origin: Position,
    /// The column and the row of the border's top left corner.
    pub(super) x: i32,
    pub(super) y: i32,
}

impl Field<'_> {
    pub(super) fn draw(&self, canvas: &mut Canvas) {
        match self.fit.cells {
            Cells::Glyphs(glyphs) => {
                self.draw_glyphs(canvas, glyphs);
                self.draw_marks(canvas, glyphs);
            }
            Cells::HalfBlocks => self.draw_half_blocks(canvas),
        }
    }

    /// Marks crashes into the edge and the way to unseen food, on the border.
    fn draw_marks(&self, canvas: &mut Canvas, glyphs: &Glyphs) {
        let world = self.board.world();
        for at in
            self.board.crashes().filter(|&at| !self.is_in_sight(at) && self.on_border(at) == at)
        {
            let (text, style) = self.kit.tile(canvas, glyphs, Tile::Crash);
            self.put(canvas, at, &text, style);
        }
        let is_wanted = |at| !world.item_at(at).is_some_and(Item::is_harmful);
        let unseen = world.food().filter(|&(at, _)| !self.is_in_sight(at) && is_wanted(at));
        if let Some((food, kind)) =
            unseen.min_by_key(|&(at, _)| (at.distance(self.board.focus()), at))
        {
            let at = self.on_border(food);
            let arrow = match (food.x - self.origin.x, food.y - self.origin.y) {
                (x, _) if x < 0 => "<<",
                (x, _) if x >= self.fit.sight.0 => ">>",
                (_, y) if y < 0 => "^^",
                _ => "vv",
            };
            self.put(
                canvas,
                at,
                arrow,
                Style::ink(self.kit.palette.of(Tile::Food(kind))).inverse(),
            );
        }
    }

    /// A figure, after a sample of its snake as this field draws it.
    pub(super) fn stat(&self, canvas: &Canvas, stat: &Stat, room: Option<i32>) -> Line {
        let sample = stat.snake.map(Tile::Body).map(|body| match self.fit.cells {
            Cells::Glyphs(glyphs) => self.kit.tile(canvas, glyphs, body),
            Cells::HalfBlocks => ("■".into(), Style::ink(shade(body))),
        });
        let before =
            sample.map_or_else(Line::default, |(text, style)| Line::new(text, style).space(1));
        self.kit.stat(canvas, before, stat, room)
    }

    pub(super) fn is_whole(&self) -> bool {
        let size = self.board.world().rules().size();
        self.fit.sight == (size.width().into(), size.height().into())
    }

    /// The row of the canvas on which the head is.
    pub(super) fn focus_row(&self) -> i32 {
        self.y
            + 1
            + (self.board.focus().y - self.origin.y) * (self.fit.rows() - 2) / self.fit.sight.1
    }

    fn draw_glyphs(&self, canvas: &mut Canvas, glyphs: &Glyphs) {
        let (across, down) = self.fit.sight;
        let size = self.board.world().rules().size();
        // Where the field goes on out of sight, the border is that of an edge which can be crossed.
        let open = self.kit.border(glyphs, true);
        for (dx, dy) in (-1..=down).flat_map(|dy| (-1..=across).map(move |dx| (dx, dy))) {
            let at = Position::new(self.origin.x + dx, self.origin.y + dy);
            let border = if size.contains(at) { open } else { self.fit.border };
            let edge =
                |offset, sight| (offset < 0 || offset == sight).then_some(usize::from(offset >= 0));
            let piece = match (edge(dx, across), edge(dy, down)) {
                (Some(column), Some(row)) => border.corners[2 * row + column],
                (Some(column), None) => border.vertical[column],
                (None, Some(row)) => border.horizontal[row],
                (None, None) => {
                    let (text, style) = match self.board.tile(at) {
                        Tile::Empty if let Some(is_head) = self.ghost(at) => {
                            let ground = self.kit.palette.field[0];
                            let [paper, ink] =
                                [14, 45].map(|percent| mix(ground, ink_for(ground), percent));
                            (if is_head { "\"\"" } else { "::" }.into(), Style::ink(ink).on(paper))
                        }
                        Tile::Food(_)
                            if let Some(item) = self.kit.item(canvas, glyphs, self.board, at) =>
                        {
                            item
                        }
                        Tile::Empty if let Some(dot) = self.landmark(at) => {
                            (if self.kit.has_blocks { "·" } else { "`" }.into(), Style::ink(dot))
                        }
                        tile => self.kit.tile(canvas, glyphs, tile),
                    };
                    self.put(
                        canvas,
                        at,
                        &text,
                        Style { paper: style.paper.or(Some(self.ground(at))), ..style },
                    );
                    continue;
                }
            };
            let palette = self.kit.palette;
            self.put(canvas, at, piece, Style::ink(palette.of(Tile::Wall)).on(palette.background));
        }
    }

    fn draw_half_blocks(&self, canvas: &mut Canvas) {
        let rules = self.board.world().rules();
        let color = |x, y| match self.board.tile(Position::new(x, y)) {
            _ if y < -1 || y > self.fit.sight.1 => self.kit.palette.background,
            Tile::Wall if rules.wraps() && !rules.size().contains(Position::new(x, y)) => {
                Rgb(48, 48, 48)
            }
            Tile::Empty if self.ghost(Position::new(x, y)).is_some() => Rgb(58, 58, 78),
            Tile::Food(_)
                if let Some(look) =
                    self.board.world().item_at(Position::new(x, y)).and_then(Item::look) =>
            {
                // The field is black here.
                mix(look.color(), WHITE, if brightness(look.color()) < 70 { 35 } else { 0 })
            }
            tile => shade(tile),
        };
        for (column, row) in (0..self.fit.rows())
            .flat_map(|row| (0..self.fit.columns()).map(move |column| (column, row)))
        {
            let (upper, lower) = (color(column - 1, 2 * row - 2), color(column - 1, 2 * row - 1));
            let symbol = if upper == lower { " " } else { "▀" };
            canvas.write(self.x + column, self.y + row, 1, symbol, Style::ink(upper).on(lower));
        }
    }

    /// If the ghost lies on `at`, whether that is its head.
    fn ghost(&self, at: Position) -> Option<bool> {
        let ghost = self.board.ghost().filter(|ghost| ghost.rules().size().contains(at))?;
        (ghost.cell(at) == Cell::Snake(SnakeId::FIRST))
            .then(|| ghost.snake(SnakeId::FIRST).head() == at)
    }

    /// A chessboard helps to line up with far food, but only on square cells that stand still.
    fn ground(&self, at: Position) -> Rgb {
        let is_steady = self.fit.cell_columns() == 2 && self.is_whole();
        self.kit.palette.field[usize::from(is_steady && (at.x + at.y) % 2 == 1)]
    }

    /// The colour of a dot on a free cell. Dots stand for grid lines, and show that a field scrolls.
    fn landmark(&self, at: Position) -> Option<Rgb> {
        let shows_scrolling = !self.is_whole() && at.x % 5 == 0 && at.y % 5 == 0;
        self.kit
            .palette
            .grid
            .filter(|_| self.kit.has_blocks)
            .or(shows_scrolling.then_some(self.kit.palette.muted))
    }

    fn is_in_sight(&self, at: Position) -> bool {
        (0..self.fit.sight.0).contains(&(at.x - self.origin.x))
            && (0..self.fit.sight.1).contains(&(at.y - self.origin.y))
    }

    /// The cell of the border that is nearest to `at`, which is out of sight.
    fn on_border(&self, at: Position) -> Position {
        let Position { x, y } = self.origin;
        Position::new(
            at.x.clamp(x - 1, x + self.fit.sight.0),
            at.y.clamp(y - 1, y + self.fit.sight.1),
        )
    }

    /// Fills the cell `at`, which is in sight or on the border.
    fn put(&self, canvas: &mut Canvas, at: Position, text: &str, style: Style) {
        let (dx, side, cell) = (at.x - self.origin.x, self.fit.side(), self.fit.cell_columns());
        let x = if dx < 0 { self.x } else { self.x + side + dx * cell };
        let columns = if dx < 0 || dx == self.fit.sight.0 { side } else { cell };
        canvas.write(
            x,
            self.y + 1 + at.y - self.origin.y,
            columns,
            &fitted(canvas, text, columns),
            style,
        );
    }
}

/// Half-blocks have only colour to go by, so each kind of thing has a brightness of its own.
fn shade(tile: Tile) -> Rgb {
    match tile {
        Tile::Hazard(_) => Rgb(135, 0, 135),
        Tile::Wall => Rgb(88, 88, 88),
        Tile::Body(SnakeId::FIRST) => Rgb(95, 175, 95),
        Tile::Body(SnakeId::SECOND) => Rgb(0, 135, 215),
        Tile::Body(_) => Rgb(215, 95, 95),
        Tile::Portal(_) => Rgb(0, 215, 255),
        Tile::Food(_) => Rgb(255, 215, 0),
        Tile::Head(SnakeId::FIRST, _) | Tile::PausedHead(SnakeId::FIRST, _) => Rgb(255, 255, 255),
        Tile::Head(..) | Tile::PausedHead(..) => Rgb(215, 215, 255),
        Tile::Crash => Rgb(255, 135, 135),
        _ => Rgb(0, 0, 0),
    }
}

#[cfg(test)]
mod tests {
    use snake_core::{Direction, FoodId};

    use super::*;

    #[test]
    fn half_blocks_differ_in_brightness() {
        let head = Tile::Head(SnakeId::FIRST, Direction::Up);
        let [own, rival] = [SnakeId::FIRST, SnakeId::SECOND].map(Tile::Body);
        let rising =
            [Tile::Empty, Tile::Hazard(1), Tile::Wall, rival, own, Tile::Food(FoodId::FIRST), head];
        for pair in rising.windows(2) {
            assert!(brightness(shade(pair[0])) + 20 <= brightness(shade(pair[1])), "{pair:?}");
        }
    }
}
