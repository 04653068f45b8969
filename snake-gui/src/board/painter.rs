//! Puts a board together, layer by layer.

use snake_core::app::{Board, Palette, Shapes, Skin, Tile};
use snake_core::{Cell, Edit, Event, FoodId, Item, Position, SnakeId};
use tiny_skia::Point;

use super::spine::{centre, degrees};
use super::sprites::{Sprite, Sprites};
use super::viewport::Viewport;
use super::{characters, food, ghost, highlights, items, morsels, pictures, snake, terrain};
use crate::paint::{Area, Canvas, Fonts, Tint};

pub(crate) struct BoardPainter {
    sprites: Sprites,
    /// Whether food and heads get a line around them.
    pub(crate) outlines: bool,
}

/// One drawing of a board.
struct Job<'a> {
    /// The cells in sight. Its edges cut off a snake that slides over them.
    layer: &'a mut Canvas,
    sprites: &'a mut Sprites,
    fonts: &'a mut Fonts,
    board: &'a Board<'a>,
    skin: Skin,
    viewport: Viewport,
}

impl BoardPainter {
    pub(crate) fn new() -> Self {
        Self { sprites: Sprites::default(), outlines: false }
    }

    /// The `marked` snakes get a halo, so that their players find them in a crowd.
    pub(crate) fn draw(
        &mut self,
        canvas: &mut Canvas,
        fonts: &mut Fonts,
        board: &Board,
        marked: &[SnakeId],
        skin: Skin,
        viewport: Viewport,
    ) {
        let (Self { sprites, outlines }, palette) = (self, skin.window_palette());
        sprites.prepare(skin, viewport.cell as u32);
        rim(canvas, board, palette, viewport);
        canvas.within(viewport.area, |layer| {
            let mut job = Job { layer, sprites, fonts, board, skin, viewport };
            job.ground();
            job.ghost();
            job.terrain();
            job.props();
            match skin.shapes() {
                Shapes::Characters | Shapes::Pictures | Shapes::Squares => job.tiles(),
                _ => job.sliding(),
            }
            job.grid_lines();
            let pen = &mut layer.pen(viewport.origin, viewport.cell);
            highlights::draw(pen, board, skin, marked, *outlines);
        });
        if skin.shapes() != Shapes::Characters {
            crashes(canvas, board, palette, viewport);
        }
        point_to_unseen_food(canvas, board, palette, viewport);
    }
}

impl Job<'_> {
    fn stamp(&mut self, sprite: Sprite, at: Position) {
        let square = self.viewport.square(at);
        self.layer.stamp(self.sprites.get(sprite, self.fonts), Point::from_xy(square.x, square.y));
    }

    /// The bare field.
    fn ground(&mut self) {
        let palette = self.skin.window_palette();
        let [even, mut odd] = palette.field;
        if self.viewport.scrolls && even == odd && palette.grid.is_none() {
            // On a plain ground the snake would seem to stand still.
            odd = even.mix(palette.muted, 0.1);
        }
        self.layer.fill(self.layer.area(), even);
        for at in self.viewport.cells() {
            if (at.x + at.y) % 2 == 1 {
                self.layer.fill(self.viewport.square(at), odd);
            }
            if self.skin.shapes() == Shapes::Pictures {
                let scatter = (at.x * at.x * 3 + at.y * at.y * 5 + at.x * at.y + at.y) / 2;
                let variant = scatter.rem_euclid(pictures::GROUNDS.into());
                self.stamp(Sprite::Ground(variant as u8), at);
            }
        }
    }

    fn ghost(&mut self) {
        let Some(raced) = self.board.ghost() else { return };
        let (palette, sight) = (self.skin.window_palette(), self.viewport.sight());
        let pen = &mut self.layer.pen(self.viewport.origin, self.viewport.cell);
        match self.skin.shapes() {
            Shapes::Characters | Shapes::Pictures | Shapes::Squares => {
                ghost::stepping(pen, raced, palette, sight);
            }
            _ => ghost::sliding(pen, raced, self.board.progress(), palette, sight),
        }
    }

    /// The edge, the walls and the hazards.
    fn terrain(&mut self) {
        let world = self.board.world();
        for at in self.viewport.cells() {
            if !world.rules().size().contains(at) {
                self.edge(at);
                continue;
            }
            match (world.cell(at), world.hazard_layers(at)) {
                (Cell::Wall, _) if world.wall_prop_at(at).is_some() => {}
                (Cell::Wall, _) => self.stamp(Sprite::Tile(Tile::Wall), at),
                (_, layers @ 1..) => {
                    self.stamp(Sprite::Tile(Tile::Hazard(layers.min(terrain::DEEPEST))), at)
                }
                _ => {}
            }
        }
    }

    /// The marks, and the walls that have a look. Where snakes slide, so does a wall that is pushed.
    fn props(&mut self) {
        let (world, to_go) = (self.board.world(), 1.0 - self.board.progress());
        let slides = to_go > 0.0 && self.skin.shapes() == Shapes::Rounded;
        let pushes = Vec::from_iter(world.events().filter_map(|event| match event {
            Event::Edited { edit: Edit::MoveWall { from, to }, .. }
                if slides && from.distance(to) == 1 =>
            {
                Some((from, to))
            }
            _ => None,
        }));
        let bare_marks = world.marks().filter(|&(at, _)| world.cell(at) != Cell::Wall);
        for (at, prop) in bare_marks.chain(world.wall_props()) {
            let Some(&(from, _)) = pushes.iter().find(|&&(_, to)| to == at) else {
                self.stamp(Sprite::Item(prop.look()), at);
                continue;
            };
            let (Viewport { origin, cell, .. }, mut back) =
                (self.viewport, centre(from) - centre(at));
            back.scale(to_go);
            let mut place = centre(at) + back;
            place.scale(cell);
            items::draw(self.layer, self.fonts, prop.look(), origin + place, cell);
        }
    }

    fn food(&mut self, at: Position, kind: FoodId) {
        let look = self.board.world().item_at(at).and_then(Item::look);
        self.stamp(look.map_or(Sprite::Tile(Tile::Food(kind)), Sprite::Item), at);
    }

    /// The ring of an item that does not stay for ever, with `to_go` of the last tick still to come.
    fn timer(&mut self, place: Point, item: Item, to_go: f32) {
        let (Some(left), palette) = (item.ticks_left(), self.skin.window_palette()) else { return };
        let color = item.look().map_or(palette.of(Tile::Food(FoodId::FIRST)), |look| look.color());
        let mut pen = self.layer.pen(self.viewport.origin, self.viewport.cell);
        items::timer(&mut pen.at(place, 0.0, 1.0), left as f32 + to_go, color, palette.field[0]);
    }

    fn edge(&mut self, at: Position) {
        let rules = self.board.world().rules();
        self.layer.fill(self.viewport.square(at), self.skin.window_palette().background);
        let border = self.skin.glyphs().border(rules.wraps());
        let sprite = match self.skin.shapes() {
            Shapes::Characters => Sprite::Border(characters::border(border, rules.size(), at)),
            _ if rules.wraps() => Sprite::OpenEdge,
            _ => Sprite::Tile(Tile::Wall),
        };
        self.stamp(sprite, at);
    }

    /// Food, snakes and portals, a whole cell at a time.
    fn tiles(&mut self) {
        for at in self.viewport.cells() {
            let tile = match self.board.tile(at) {
                Tile::Food(kind) => {
                    self.food(at, kind);
                    continue;
                }
                Tile::Empty | Tile::Wall | Tile::Hazard(_) => continue,
                // The mark goes on top later, and should not leave a hole in a body.
                Tile::Crash if self.skin.shapes() != Shapes::Characters => {
                    let bitten =
                        self.board.snakes().find(|snake| snake.cells().any(|cell| cell == at));
                    let Some(snake) = bitten else { continue };
                    Tile::Body(snake.id())
                }
                tile => tile,
            };
            self.stamp(Sprite::Tile(tile), at);
        }
        for (at, item) in self.board.world().items() {
            self.timer(centre(at), item, 0.0);
        }
    }

    /// Food, snakes and portals, part of the way through a move.
    fn sliding(&mut self) {
        let (board, palette) = (self.board, self.skin.window_palette());
        let (world, progress) = (board.world(), board.progress());
        let mut changing = if progress < 1.0 { morsels::of(world) } else { Vec::new() };
        changing.retain(|morsel| board.shows_food() || morsel.item.is_some());
        let is_still = |at| !changing.iter().any(|morsel| morsel.is_on(at));
        for at in self.viewport.cells() {
            if matches!(world.cell(at), Cell::Food(_))
                && let Tile::Food(kind) = board.tile(at)
                && is_still(at)
            {
                self.food(at, kind);
            }
        }
        for (at, item) in world.items() {
            let morsel = changing.iter().find(|morsel| morsel.is_on(at));
            let place = morsel.map_or(centre(at), |morsel| morsel.pose(progress).0);
            self.timer(place, item, 1.0 - progress);
        }
        let Viewport { origin, cell, .. } = self.viewport;
        for morsel in changing {
            let (place, scale) = morsel.pose(progress);
            let (place, side) =
                (origin + Point::from_xy(place.x * cell, place.y * cell), scale * cell);
            match morsel.item.and_then(Item::look) {
                Some(look) => items::draw(self.layer, self.fonts, look, place, side),
                None => food::draw(&mut self.layer.pen(place, side), morsel.kind, palette),
            }
        }
        let mut pen = self.layer.pen(origin, cell);
        for snake in board.snakes() {
            snake::draw(&mut pen, board, snake, palette, self.viewport.sight());
        }
        for mouth in world.rules().portals().flatten() {
            self.stamp(Sprite::Tile(board.tile(mouth)), mouth);
        }
    }

    fn grid_lines(&mut self) {
        let Some(color) = self.skin.window_palette().grid.filter(|_| self.viewport.cell > 5.0)
        else {
            return;
        };
        for square in self.viewport.cells().map(|at| self.viewport.square(at)) {
            self.layer.fill(Area { width: 1.0, ..square }, color);
            self.layer.fill(Area { height: 1.0, ..square }, color);
        }
    }
}

/// A solid rim kills. One of dots lets a snake through.
fn rim(canvas: &mut Canvas, board: &Board, palette: &Palette, viewport: Viewport) {
    let (rules, wall) = (board.world().rules(), palette.of(Tile::Wall));
    let Viewport { area, rim, cell, .. } = viewport;
    if rim == 0.0 {
        // The last grid line, which no cell has.
        if let Some(grid) = palette.grid {
            canvas.fill(Area::new(area.right(), area.y, 1.0, area.height), grid);
        }
    } else if rules.wraps() {
        let dot = (rim / 3.0).ceil();
        let around = area.inset(-rim / 2.0, -rim / 2.0);
        let mut mark = |x, y| canvas.fill(Area::new(x, y, 0.0, 0.0).centred(dot, dot), wall);
        let centres = |cells: u16| (0..cells).map(|index| (f32::from(index) + 0.5) * cell);
        for x in centres(rules.size().width()) {
            [around.y, around.bottom()].into_iter().for_each(|y| mark(area.x + x, y));
        }
        for y in centres(rules.size().height()) {
            [around.x, around.right()].into_iter().for_each(|x| mark(x, area.y + y));
        }
    } else {
        canvas.plate(viewport.outline(), rim * 1.2, wall.mix(palette.background, 0.25));
    }
}

fn crashes(canvas: &mut Canvas, board: &Board, palette: &Palette, viewport: Viewport) {
    let Viewport { area, cell, rim, .. } = viewport;
    let (reach, size) = (area.inset(-cell, -cell), cell.max(10.0));
    let window = canvas.area().inset(size / 2.0, size / 2.0);
    for point in board.crashes().map(|at| viewport.centre_of(at)).filter(|&at| reach.contains(at)) {
        // A crash into the edge lies off the field, and is marked as near there as can be seen.
        let place = window.nearest(area.inset(-rim, -rim).nearest(point));
        terrain::crash(&mut canvas.pen(place, size), palette);
    }
}

/// An arrow at the edge of a scrolling board, while there is food but none in sight.
fn point_to_unseen_food(canvas: &mut Canvas, board: &Board, palette: &Palette, viewport: Viewport) {
    let is_in_sight = |at| viewport.area.contains(viewport.centre_of(at));
    let Some((at, kind)) = board.unseen_food(is_in_sight) else { return };
    let (food, size) = (viewport.centre_of(at), viewport.cell.max(8.0));
    let place = viewport.area.inset(size, size).nearest(food);
    let corners = [(0.8, 0.0), (-0.5, 0.6), (-0.2, 0.0), (-0.5, -0.6)];
    let mut pen = canvas.pen(place, size);
    pen.at((0.0, 0.0), degrees(food - place), 1.0).polygon(&corners, palette.of(Tile::Food(kind)));
}
