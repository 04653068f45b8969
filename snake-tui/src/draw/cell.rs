//! What one cell of a field looks like, at any scale.

use snake_core::app::{Glyphs, Shapes, Tile};
use snake_core::{Direction, FoodId, Look, SnakeId};

use super::body::{self, Segment};
use super::color::{ink_for, mix};
use super::line::fitted;
use super::parts::Kit;
use crate::canvas::{Canvas, Style};

/// The rows of a cell.
pub(super) struct Picture {
    pub(super) rows: Vec<String>,
    pub(super) style: Style,
    /// A character to cut out of its middle.
    pub(super) mark: Option<char>,
}

/// A skin's characters at a scale.
#[derive(Clone, Copy)]
pub(super) struct Brush<'a> {
    pub(super) kit: &'a Kit,
    pub(super) glyphs: &'a Glyphs,
    pub(super) scale: i32,
}

impl Brush<'_> {
    /// `text` as often as it fills a cell.
    pub(super) fn repeated(self, canvas: &Canvas, (text, style): (String, Style)) -> Picture {
        let row = fitted(canvas, &text, self.glyphs.columns().into()).repeat(self.scale as usize);
        Picture { rows: vec![row; self.scale as usize], style, mark: None }
    }

    /// `text` once, in the middle of a cell.
    pub(super) fn centred(self, canvas: &Canvas, (text, style): (String, Style)) -> Picture {
        let indent = " ".repeat(((self.columns() - canvas.columns(&text)).max(0) / 2) as usize);
        let mut rows = vec![String::new(); self.scale as usize];
        rows[(self.scale as usize - 1) / 2] = indent + &text;
        Picture { rows, style, mark: None }
    }

    pub(super) fn tile(self, canvas: &Canvas, tile: Tile) -> Picture {
        let (text, style) = self.kit.tile(canvas, self.glyphs, tile);
        let filled =
            Style::ink(self.kit.palette.of(tile)).on(ink_for(self.kit.palette.of(tile))).inverse();
        let is_large = self.scale > 1 && !self.keeps_characters();
        match tile {
            Tile::Hazard(2..) if self.glyphs.columns() == 2 => self.centred(canvas, (text, style)),
            Tile::Portal(_) if self.scale > 1 => self.centred(canvas, (text, filled)),
            Tile::Food(FoodId::FIRST) if is_large && self.has_dots() && !style.inverse => {
                let off_centre = |dot: i32| 2 * dot + 1 - 2 * self.scale;
                let is_inside =
                    |x, y| off_centre(x).pow(2) + off_centre(y).pow(2) <= 4 * self.scale.pow(2);
                Picture { rows: body::dots(self.scale, is_inside), style, mark: None }
            }
            Tile::Head(_, heading) | Tile::PausedHead(_, heading)
                if is_large && self.has_dots() =>
            {
                Picture { rows: self.eyes(heading), style: filled, mark: None }
            }
            Tile::Food(_) | Tile::Head(..) | Tile::PausedHead(..) if is_large => {
                self.centred(canvas, (text, filled))
            }
            _ => self.repeated(canvas, (text, style)),
        }
    }

    /// A wall fills its cell with its symbol, which tells it from an item. A mark leaves the floor
    /// to be seen.
    pub(super) fn prop(self, canvas: &Canvas, look: Look, is_wall: bool) -> Picture {
        let (color, text) =
            (look.color(), look.symbol().to_string().repeat(self.glyphs.columns().into()));
        let style = match is_wall {
            true => Style::ink(color).on(ink_for(color)).inverse(),
            false => Style::ink(mix(color, ink_for(self.kit.palette.field[0]), 25)).bold(),
        };
        self.repeated(canvas, (text, style))
    }

    /// The first snake is solid. Others are hollow, or bear marks, so that no colour is needed.
    pub(super) fn segment(self, canvas: &Canvas, segment: Segment) -> Picture {
        let (tile, is_first) = (Tile::Body(segment.snake), segment.snake == SnakeId::FIRST);
        if self.keeps_characters() {
            return self.tile(canvas, tile);
        }
        let palette = self.kit.palette;
        let style = match self.kit.skin.shapes() {
            // So pale a body needs its whole square, with the line in the head's colour.
            Shapes::Squares => Style::ink(palette.of(Tile::Head(segment.snake, segment.to_head)))
                .on(palette.of(tile)),
            // Lines of double width are thin in most fonts.
            _ if is_first && canvas.traits.wide => Style::ink(palette.of(tile)).inverse(),
            _ => Style::ink(palette.of(tile)),
        };
        let mark = self.glyphs.of(tile).text.chars().next().filter(|_| !is_first);
        if self.has_dots() && (is_first || self.scale > 1) {
            return Picture {
                rows: segment.solid(self.scale),
                style,
                mark: segment.to_tail.and(mark),
            };
        }
        let is_wide = canvas.traits.wide && self.glyphs.columns() == 2;
        let size = (self.columns() / if is_wide { 2 } else { 1 }, self.scale);
        let rows = if !self.kit.has_blocks && !is_wide {
            segment.stroked(
                &body::ASCII,
                size,
                Glyphs::one_column().of(tile).text.chars().next().filter(|_| !is_first),
            )
        } else {
            let needs_mark =
                !canvas.traits.colors.has_shades() && !is_wide && segment.snake != SnakeId::SECOND;
            let stroke = if is_first { &body::HEAVY } else { &body::DOUBLE };
            segment.stroked(stroke, size, mark.filter(|_| needs_mark))
        };
        // A wide terminal draws each piece of a line two columns wide, but not a space.
        let rows = rows.into_iter().map(|row| if is_wide { row.replace(' ', "  ") } else { row });
        Picture { rows: rows.collect(), style, mark: None }
    }

    /// A piece of `snake`, to stand beside its name.
    pub(super) fn sample(self, canvas: &Canvas, snake: SnakeId) -> (String, Style) {
        if self.scale > 1 && self.has_dots() {
            return self.kit.tile(canvas, self.glyphs, Tile::Body(snake));
        }
        let straight =
            Segment { snake, to_head: Direction::Right, to_tail: Some(Direction::Left), index: 0 };
        let Picture { rows, style, .. } = Self { scale: 1, ..self }.segment(canvas, straight);
        (rows.concat(), style)
    }

    pub(super) fn columns(self) -> i32 {
        i32::from(self.glyphs.columns()) * self.scale
    }

    /// The text-mode originals keep the characters of their tutorials.
    fn keeps_characters(self) -> bool {
        self.kit.skin.shapes() == Shapes::Characters
    }

    /// Whether a cell is a square of half-blocks.
    fn has_dots(self) -> bool {
        self.kit.has_blocks && self.glyphs.columns() == 2
    }

    /// A large head, with its eyes towards the front.
    fn eyes(self, heading: Direction) -> Vec<String> {
        let (last_column, last_row) = (self.columns() - 1, self.scale - 1);
        let inset = i32::from(self.scale > 2);
        let is_eye = |x: i32, y: i32| match heading {
            Direction::Up => y == 0 && [inset, last_column - inset].contains(&x),
            Direction::Down => y == last_row && [inset, last_column - inset].contains(&x),
            Direction::Left => x == 1 && [0, last_row].contains(&y),
            Direction::Right => x == last_column - 1 && [0, last_row].contains(&y),
        };
        let row = |y| (0..=last_column).map(|x| if is_eye(x, y) { '●' } else { ' ' }).collect();
        (0..=last_row).map(row).collect()
    }
}
