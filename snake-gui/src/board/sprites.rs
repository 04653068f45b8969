//! The picture of each kind of cell, drawn once for a skin and a size.

use snake_core::app::{Palette, Shapes, Skin, Tile};
use snake_core::{Look, Rgb, SnakeId};
use tiny_skia::Point;

use super::snake::{self, Mood};
use super::spine::{degrees, times};
use super::{characters, food, items, markings, pictures, terrain};
use crate::paint::{Area, BLACK, Canvas, Face, Fonts, Pen, Tint, WHITE};

/// Twists may give items any number of looks, so the sprites are dropped once there are this many.
const MOST_SPRITES: usize = 256;
/// In a cell of fewer pixels, a number could not be read.
const LEAST_NUMBERED: f32 = 14.0;
/// The side of a swatch, in pixels.
#[cfg(feature = "desktop")]
const SWATCH: u32 = 64;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Sprite {
    Tile(Tile),
    Item(Look),
    /// One of the orchard's pictures of the ground.
    Ground(u8),
    /// A piece of a border of characters.
    Border(&'static str),
    /// A piece of the ring around a field whose edges wrap.
    OpenEdge,
}

#[derive(Default)]
pub(super) struct Sprites {
    look: (Skin, u32),
    drawn: Vec<(Sprite, Canvas)>,
}

impl Sprites {
    /// Chooses the skin and the side of a cell.
    pub(super) fn prepare(&mut self, skin: Skin, cell: u32) {
        if self.look != (skin, cell) || self.drawn.len() > MOST_SPRITES {
            *self = Self { look: (skin, cell), drawn: Vec::new() };
        }
    }

    pub(super) fn get(&mut self, sprite: Sprite, fonts: &mut Fonts) -> &Canvas {
        let index =
            self.drawn.iter().position(|(known, _)| *known == sprite).unwrap_or_else(|| {
                let (skin, cell) = self.look;
                let mut canvas = Canvas::new(cell, cell);
                draw(&mut canvas, sprite, skin, fonts);
                self.drawn.push((sprite, canvas));
                self.drawn.len() - 1
            });
        &self.drawn[index].1
    }
}

/// One segment of `snake`, `side` pixels wide, to stand beside its name.
pub(crate) fn sample(snake: SnakeId, skin: Skin, side: u32, fonts: &mut Fonts) -> Canvas {
    let (mut canvas, tile) = (Canvas::new(side, side), Tile::Body(snake));
    if skin.shapes() == Shapes::Rounded {
        let color = skin.window_palette().of(tile);
        let pen = &mut canvas.pen(canvas.area().centre(), side as f32);
        pen.plate(Area::new(-0.5, -0.4, 1.0, 0.8), 0.3, color);
        markings::draw(pen, snake, color);
    } else {
        draw(&mut canvas, Sprite::Tile(tile), skin, fonts);
    }
    canvas
}

/// A large picture of each thing that an edit can bring onto a field: walls, hazards and `looks`.
#[cfg(feature = "desktop")]
pub(crate) fn swatches(skin: Skin, looks: &[Look]) -> Vec<Canvas> {
    let (fonts, terrain) = (&mut Fonts::new(), [1, 2, 4, 8, 16, 32].map(Tile::Hazard));
    let terrain = terrain.into_iter().chain([Tile::Wall]).map(Sprite::Tile);
    let swatch = |sprite| {
        let mut canvas = Canvas::new(SWATCH, SWATCH);
        canvas.fill(canvas.area(), skin.window_palette().field[0]);
        draw(&mut canvas, sprite, skin, fonts);
        canvas
    };
    terrain.chain(looks.iter().copied().map(Sprite::Item)).map(swatch).collect()
}

fn draw(canvas: &mut Canvas, sprite: Sprite, skin: Skin, fonts: &mut Fonts) {
    let (area, palette) = (canvas.area(), skin.window_palette());
    let pen = &mut canvas.pen(area.centre(), area.width);
    match (sprite, skin.shapes()) {
        (Sprite::Ground(variant), _) => pictures::ground(pen, variant, palette),
        (Sprite::Item(look), _) => items::draw(canvas, fonts, look, area.centre(), area.width),
        (Sprite::OpenEdge, _) => pen.disc((0.0, 0.0), 0.12, palette.of(Tile::Wall)),
        (Sprite::Border(text), _) => characters::draw(canvas, fonts, text, palette.of(Tile::Wall)),
        (Sprite::Tile(tile), Shapes::Characters) if !matches!(tile, Tile::Hazard(2..)) => {
            let (glyph, color) = (skin.glyphs().of(tile), palette.of(tile));
            canvas.fill(area, if glyph.inverse { color } else { palette.field[0] });
            let ink = if glyph.inverse { palette.field[0] } else { color };
            characters::draw(canvas, fonts, glyph.text, ink);
        }
        (Sprite::Tile(Tile::Hazard(layers)), _) => {
            let is_numbered = layers > 1 && area.width >= LEAST_NUMBERED;
            terrain::hazard(pen, layers, is_numbered, palette);
            if is_numbered {
                let ground = palette.hazard_ground(layers);
                number(canvas, fonts, layers.into(), 0.62, ground.mix(ground.ink(), 0.8));
            }
        }
        (Sprite::Tile(tile @ Tile::Portal(pair)), _) => {
            terrain::portal(pen, tile, palette);
            number(canvas, fonts, (pair.index() + 1) % 10, 0.5, WHITE);
        }
        (Sprite::Tile(tile), Shapes::Squares) => square(pen, tile, palette),
        (Sprite::Tile(tile), shapes) => picture(pen, tile, shapes, palette),
    }
}

/// Writes `number` in the middle of a sprite, at this `share` of its height.
fn number(canvas: &mut Canvas, fonts: &mut Fonts, number: usize, share: f32, color: Rgb) {
    let (area, text) = (canvas.area(), number.to_string());
    let size = area.height * share;
    let x = (area.width - fonts.width(Face::Sans, &text, size)) / 2.0;
    fonts.draw(canvas, Face::Sans, &text, Point::from_xy(x, area.height / 2.0), size, color);
}

fn picture(pen: &mut Pen, tile: Tile, shapes: Shapes, palette: &Palette) {
    match tile {
        Tile::Wall if shapes == Shapes::Pictures => pictures::bricks(pen, palette),
        Tile::Wall => terrain::wall(pen, palette),
        Tile::Food(kind) => food::draw(pen, kind, palette),
        Tile::Body(id) => pictures::body(pen, id, palette),
        Tile::Head(_, heading) | Tile::PausedHead(_, heading) => {
            snake::head(
                &mut pen.at((0.0, 0.0), degrees(times(heading, 1.0)), 1.04),
                palette.of(tile),
                Mood::Calm,
            );
        }
        _ => {}
    }
}

/// The original's three squares are flat. What it did not have gets a mark as well.
fn square(pen: &mut Pen, tile: Tile, palette: &Palette) {
    let color = palette.of(tile);
    pen.plate(Area::new(-1.0, -1.0, 2.0, 2.0), 0.0, color);
    match tile {
        Tile::Wall => pen.cross(0.5, 0.06, color.mix(BLACK, 0.3)),
        Tile::Food(kind) if kind.index() > 0 => {
            pen.star(kind.index() as u8 + 4, 0.36, 0.18, WHITE);
        }
        Tile::Body(id) => markings::draw(pen, id, color),
        _ => {}
    }
}
