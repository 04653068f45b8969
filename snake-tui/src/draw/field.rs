//! The board itself, in its border.

use snake_core::app::{Board, Glyphs, Stat, Tile};
use snake_core::{Direction, Position, Rgb, SnakeId};

use super::cell::{Brush, Picture};
use super::color::{ink_for, mix};
use super::fit::{Cells, Fit};
use super::line::{Line, fitted};
use super::parts::Kit;
use super::{body, half_blocks};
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
                self.draw_border(canvas, glyphs);
                self.draw_cells(canvas, self.brush(glyphs));
                self.draw_crashes_on_border(canvas);
                self.point_to_unseen_food(canvas);
            }
            Cells::HalfBlocks => {
                half_blocks::draw(canvas, self.board, self.kit, self.fit, (self.x, self.y))
            }
        }
    }

    /// Writes each name next to its snake's head. Where two would overlap, numbers take their place.
    pub(super) fn draw_names(&self, canvas: &mut Canvas, names: &[&(SnakeId, String)]) {
        let mut labels =
            Vec::from_iter(names.iter().flat_map(|it| self.label(canvas, it.0, &it.1)));
        labels.sort();
        let overlap = |[(row, x, text), next]: &[(i32, i32, String); 2]| {
            next.0 == *row && next.1 <= x + canvas.columns(text)
        };
        if labels.array_windows().any(overlap) {
            let numbered = names.iter().zip(1..);
            labels =
                numbered.flat_map(|(it, n)| self.label(canvas, it.0, &n.to_string())).collect();
        }
        for (row, x, text) in labels {
            canvas.write(x, row, canvas.width, &text, self.kit.text.inverse());
        }
    }

    /// The row, the column and the text that name a snake in sight, off its way ahead.
    fn label(&self, canvas: &Canvas, snake: SnakeId, name: &str) -> Option<(i32, i32, String)> {
        let snake =
            Some(self.board.world().snake(snake)).filter(|it| self.is_in_sight(it.head()))?;
        let (x, y) = self.corner_of(snake.head());
        let is_above = y > self.y + 1 && snake.heading() != Direction::Up;
        let (row, arrow) = if is_above { (y - 1, 'v') } else { (y + self.fit.scale, '^') };
        let x = x + (self.fit.cell_columns() - 1) / 2;
        let (text, x) = match x + 2 + canvas.columns(name) <= self.x + self.fit.columns() {
            true => (format!("{arrow} {name}"), x),
            false => (format!("{name} {arrow}"), x - 1 - canvas.columns(name)),
        };
        Some((row, x, text))
    }

    pub(super) fn draw_crashes_on_border(&self, canvas: &mut Canvas) {
        let Cells::Glyphs(glyphs) = self.fit.cells else { return };
        for at in
            self.board.crashes().filter(|&at| !self.is_in_sight(at) && self.on_border(at) == at)
        {
            let (text, style) = self.kit.tile(canvas, glyphs, Tile::Crash);
            self.put_on_border(canvas, at, &text, style);
        }
    }

    fn point_to_unseen_food(&self, canvas: &mut Canvas) {
        if let Some((food, kind)) = self.board.unseen_food(|at| self.is_in_sight(at)) {
            let arrow = match (food.x - self.origin.x, food.y - self.origin.y) {
                (x, _) if x < 0 => "<<",
                (x, _) if x >= self.fit.sight.0 => ">>",
                (_, y) if y < 0 => "^^",
                _ => "vv",
            };
            let style = Style::ink(self.kit.palette.of(Tile::Food(kind))).inverse();
            self.put_on_border(canvas, self.on_border(food), arrow, style);
        }
    }

    /// A figure, after a sample of its snake as this field draws it.
    pub(super) fn stat(&self, canvas: &Canvas, stat: &Stat, room: Option<i32>) -> Line {
        let sample = stat.snake.map(|snake| match self.fit.cells {
            Cells::Glyphs(glyphs) => self.brush(glyphs).sample(canvas, snake),
            Cells::HalfBlocks => ("■".into(), Style::ink(half_blocks::shade(Tile::Body(snake)))),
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
        self.corner_of(self.board.focus()).1
    }

    fn brush<'a>(&'a self, glyphs: &'a Glyphs) -> Brush<'a> {
        Brush { kit: self.kit, glyphs, scale: self.fit.scale }
    }

    fn draw_border(&self, canvas: &mut Canvas, glyphs: &Glyphs) {
        let ((across, down), palette) = (self.fit.sight, self.kit.palette);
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
                (None, None) => continue,
            };
            self.put_on_border(
                canvas,
                at,
                piece,
                Style::ink(palette.of(Tile::Wall)).on(palette.background),
            );
        }
    }

    fn draw_cells(&self, canvas: &mut Canvas, brush: Brush) {
        let ((across, down), segments) = (self.fit.sight, body::segments(self.board));
        for (dx, dy) in (0..down).flat_map(|dy| (0..across).map(move |dx| (dx, dy))) {
            let at = Position::new(self.origin.x + dx, self.origin.y + dy);
            let picture = match self.board.tile(at) {
                Tile::Body(_) if let Some(&segment) = segments.get(&at) => {
                    brush.segment(canvas, segment)
                }
                tile @ (Tile::Wall | Tile::Empty | Tile::Hazard(_))
                    if let Some(look) = self.board.look(at) =>
                {
                    brush.prop(canvas, look, tile == Tile::Wall)
                }
                Tile::Empty if let Some(is_head) = body::ghost(self.board, at) => {
                    let ground = self.kit.palette.field[0];
                    let [paper, ink] =
                        [14, 45].map(|percent| mix(ground, ink_for(ground), percent));
                    brush.repeated(
                        canvas,
                        (if is_head { "\"\"" } else { "::" }.into(), Style::ink(ink).on(paper)),
                    )
                }
                Tile::Food(_)
                    if let Some(item) = self.kit.item(canvas, brush.glyphs, self.board, at) =>
                {
                    brush.centred(canvas, item)
                }
                Tile::Empty if let Some(dot) = self.landmark(at) => brush.centred(
                    canvas,
                    (if self.kit.has_blocks { "·" } else { "`" }.into(), Style::ink(dot)),
                ),
                // Two numbers side by side would read as one.
                tile @ Tile::Hazard(2..) if at.x % 2 == 0 => {
                    let picture = brush.tile(canvas, tile);
                    Picture {
                        style: Style { ink: self.kit.accent.ink, ..picture.style.bold() },
                        ..picture
                    }
                }
                tile => brush.tile(canvas, tile),
            };
            self.put(canvas, at, picture);
        }
    }

    /// A chessboard helps to line up with far food, but only on square cells that stand still.
    fn ground(&self, at: Position) -> Rgb {
        let is_steady = self.fit.cell_columns() == 2 * self.fit.scale && self.is_whole();
        match self.board.world().hazard_layers(at) {
            0 => self.kit.palette.field[usize::from(is_steady && (at.x + at.y) % 2 == 1)],
            layers => self.kit.palette.hazard_ground(layers),
        }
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

    /// The column and the row at which the cell `at` begins. It is in sight or on the border.
    fn corner_of(&self, at: Position) -> (i32, i32) {
        let (dx, dy) = (at.x - self.origin.x, at.y - self.origin.y);
        let x = if dx < 0 { 0 } else { self.fit.side() + dx * self.fit.cell_columns() };
        let y = match self.fit.cells {
            _ if dy < 0 => 0,
            Cells::Glyphs(_) => 1 + dy * self.fit.scale,
            Cells::HalfBlocks => 1 + dy / 2,
        };
        (self.x + x, self.y + y)
    }

    fn put(&self, canvas: &mut Canvas, at: Position, Picture { rows, style, mark }: Picture) {
        let ((x, top), columns, scale) =
            (self.corner_of(at), self.fit.cell_columns(), self.fit.scale);
        let style = Style { paper: style.paper.or(Some(self.ground(at))), ..style };
        for (y, row) in (top..).zip(rows) {
            canvas.write(x, y, columns, &fitted(canvas, &row, columns), style);
        }
        if let Some(mark) = mark {
            canvas.write(x + scale - 1, top + scale / 2, 1, &mark.to_string(), style.inverse());
        }
    }

    /// Fills the border beside one cell. It stays one row high and as thin at any scale.
    fn put_on_border(&self, canvas: &mut Canvas, at: Position, text: &str, style: Style) {
        let ((x, top), scale) = (self.corner_of(at), self.fit.scale);
        let row = match (0..self.fit.sight.0).contains(&(at.x - self.origin.x)) {
            true => fitted(canvas, text, self.fit.cell_columns() / scale).repeat(scale as usize),
            false => fitted(canvas, text, self.fit.side()),
        };
        let rows = if (0..self.fit.sight.1).contains(&(at.y - self.origin.y)) { scale } else { 1 };
        for y in top..top + rows {
            canvas.write(x, y, canvas.width, &row, style);
        }
    }
}
