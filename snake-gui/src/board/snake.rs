//! The rounded snake.

use snake_core::app::{Board, Palette, Rgb, Tile};
use snake_core::{Cell, Direction, FoodId, Snake, SnakeId};
use tiny_skia::{PathBuilder, Point};

use super::spine::{Spine, degrees, unit};
use super::{food, markings};
use crate::paint::{Area, BLACK, Pen, Tint, WHITE};

// Radii and lengths, in cells.
const BODY: f32 = 0.37;
const TAIL: f32 = 0.2;
const BULGE: f32 = 0.13;
const TAPER: f32 = 6.0;
const NECK: f32 = 1.6;
/// How far the darker underside shows below the body.
const DEPTH: f32 = 0.08;
/// The part of a move during which the head swings round to its new heading.
const SWING: f32 = 0.45;

const TONGUE: Rgb = Rgb(255, 84, 112);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mood {
    Calm,
    /// About to eat.
    Eager,
    Dead,
}

/// A slice through the body: its centre and its radius.
type Slice = (Point, f32);

/// Draws `snake` with a pen that counts in cells. Nothing outside `sight` is drawn.
pub(super) fn draw(pen: &mut Pen, board: &Board, snake: Snake, palette: &Palette, sight: Area) {
    let spine = Spine::new(board, snake);
    let sight = sight.inset(-2.0, -2.0);
    let bulges: Vec<_> = board.bulges(snake.id()).collect();
    let radius = |along| radius(&spine, &bulges, along);
    let [head, mut body] = colors(snake.id(), palette);
    if !snake.is_alive() {
        body = body.mix(palette.field[0], 0.3);
    }

    let mut pieces: Vec<[Slice; 2]> = Vec::new();
    for index in 0..spine.tail.ceil() as usize {
        let ends = [spine.head.max(index as f32), spine.tail.min(index as f32 + 1.0)];
        for step in spine.steps(index).filter(|step| sight.contains(step.point(0.0))) {
            extend(
                &mut pieces,
                ends.map(|along| (step.point(along - index as f32), radius(along))),
            );
        }
    }
    flesh(pen, &pieces, body);

    for eighth in (1..=(NECK * 8.0) as u8).rev() {
        let back = f32::from(eighth) / 8.0;
        let along = spine.head + back;
        for (point, _) in (along <= spine.tail).then(|| spine.places(along)).into_iter().flatten() {
            pen.disc(point, radius(along), head.mix(body, back / NECK));
        }
    }
    let segments = if markings::has_any(snake.id()) { spine.tail - spine.head + 0.01 } else { 0.0 };
    for along in (1..=segments as u32).map(|segment| spine.head + segment as f32) {
        for (point, heading) in spine.places(along).filter(|&(point, _)| sight.contains(point)) {
            let scale = radius(along).min(BODY) / BODY;
            markings::draw(&mut pen.at(point, degrees(heading), scale), snake.id(), body);
        }
    }
    draw_head(pen, board, snake, &spine, head);
}

fn draw_head(pen: &mut Pen, board: &Board, snake: Snake, spine: &Spine, color: Rgb) {
    let world = board.world();
    let ahead = world.rules().neighbor(snake.head(), snake.heading()).map(|at| world.cell(at));
    let is_eating = spine.head > 0.5 && board.bulges(snake.id()).any(|segment| segment == 0);
    let mood = match ahead {
        _ if !snake.is_alive() => Mood::Dead,
        Some(Cell::Food(_)) => Mood::Eager,
        _ if is_eating => Mood::Eager,
        _ => Mood::Calm,
    };
    let facing = degrees(snake.heading());
    let turn = (degrees(spine.heading(1)) - facing + 540.0) % 360.0 - 180.0;
    let unswung = (1.0 - (1.0 - spine.head) / SWING).max(0.0);
    // A dead snake keeps the cells that it had before, so only its head shows the fatal move.
    let mut lunge = unit(snake.heading());
    lunge.scale(if mood == Mood::Dead { 0.12 } else { 0.0 });
    for (point, _) in spine.places(spine.head) {
        head(&mut pen.at(point + lunge, facing + turn * unswung, 1.0), color, mood);
    }
}

fn radius(spine: &Spine, bulges: &[usize], along: f32) -> f32 {
    let to_tail = spine.tail - along;
    let taper = TAPER.min(spine.tail - spine.head).max(1.0);
    let slim = TAIL + (BODY - TAIL) * (to_tail / taper).clamp(0.0, 1.0).powf(0.7);
    let nearness = |&segment: &usize| 1.0 - (along - segment as f32).abs();
    let swelling = bulges.iter().map(nearness).fold(0.0, f32::max);
    slim + BULGE * swelling * to_tail.min(along - spine.head).clamp(0.0, 1.0)
}

/// Adds a piece of body. Most just make the last one longer, which is far quicker to fill.
fn extend(pieces: &mut Vec<[Slice; 2]>, [front, back]: [Slice; 2]) {
    match pieces.last_mut() {
        Some([start, end])
            if *end == front
                && start.1 == front.1
                && front.1 == back.1
                && (start.0.x == back.0.x || start.0.y == back.0.y) =>
        {
            *end = back;
        }
        _ => pieces.push([front, back]),
    }
}

fn flesh(pen: &mut Pen, pieces: &[[Slice; 2]], color: Rgb) {
    let mut path = PathBuilder::new();
    let mut joint = None;
    for &[front, back] in pieces {
        for (centre, radius) in [front, back].into_iter().filter(|&slice| Some(slice) != joint) {
            path.push_circle(centre.x, centre.y, radius);
        }
        joint = Some(back);
        let mut way = back.0 - front.0;
        if way.normalize() {
            // Clockwise like the circles, or the overlaps would cancel out.
            let sides = [(front, 1.0), (back, 1.0), (back, -1.0), (front, -1.0)];
            let [first, rest @ ..] = sides.map(|((centre, radius), side)| {
                (centre.x + way.y * radius * side, centre.y - way.x * radius * side)
            });
            path.move_to(first.0, first.1);
            rest.into_iter().for_each(|(x, y)| path.line_to(x, y));
            path.close();
        }
    }
    pen.at((0.0, DEPTH), 0.0, 1.0).fill(path.clone(), color.mix(BLACK, 0.45));
    pen.fill(path, color);
}

/// A head around the origin that faces right.
pub(super) fn head(pen: &mut Pen, color: Rgb, mood: Mood) {
    if mood == Mood::Eager {
        pen.line(&[(0.4, 0.0), (0.64, 0.0), (0.76, -0.09)], 0.07, TONGUE);
        pen.line(&[(0.64, 0.0), (0.76, 0.09)], 0.07, TONGUE);
    }
    pen.oval((0.0, 0.0), (0.48, 0.42), color);
    for side in [-1.0, 1.0] {
        pen.disc((0.35, side * 0.1), 0.03, color.mix(BLACK, 0.55));
        let mut eye = pen.at((-0.02, side * 0.24), 0.0, 1.0);
        eye.disc((0.0, 0.0), 0.235, color.mix(BLACK, 0.3));
        eye.disc((0.0, 0.0), 0.195, WHITE);
        match mood {
            Mood::Dead => eye.cross(0.085, 0.07, BLACK),
            Mood::Calm => eye.disc((0.07, 0.0), 0.105, BLACK),
            Mood::Eager => eye.disc((0.06, -side * 0.02), 0.13, BLACK),
        }
    }
}

fn colors(snake: SnakeId, palette: &Palette) -> [Rgb; 2] {
    [Tile::Head(snake, Direction::Right), Tile::Body(snake)].map(|tile| palette.of(tile))
}

/// One segment of `snake`, a unit wide, to stand beside its name.
pub(crate) fn sample(pen: &mut Pen, snake: SnakeId, palette: &Palette) {
    let color = palette.of(Tile::Body(snake));
    pen.plate(Area::new(-0.5, -0.4, 1.0, 0.8), 0.3, color);
    markings::draw(pen, snake, color);
}

/// A snake on its way to an apple, about eleven units wide, for the front page.
pub(crate) fn mascot(pen: &mut Pen, palette: &Palette) {
    const SLICES: u8 = 64;
    let [light, body] = colors(SnakeId::FIRST, palette);
    let slice = |index: u8| {
        let share = f32::from(index) / f32::from(SLICES);
        let y = 0.45 * (share * 15.0).cos() * (share * 5.0).min(1.0).powi(2);
        (Point::from_xy(3.4 - 8.6 * share, y), BODY - (BODY - 0.12) * share.powi(3))
    };
    let pieces: Vec<_> = (0..SLICES).map(|index| [slice(index), slice(index + 1)]).collect();
    flesh(pen, &pieces, body);
    for index in (0..12).rev() {
        pen.disc(slice(index).0, slice(index).1, light.mix(body, f32::from(index) / 12.0));
    }
    head(&mut pen.at(slice(0).0, 0.0, 1.1), light, Mood::Eager);
    food::draw(&mut pen.at((4.95, 0.0), 0.0, 1.1), FoodId::FIRST, palette);
}
