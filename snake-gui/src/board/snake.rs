//! The rounded snake.

use std::collections::BTreeSet;

use snake_core::app::{Board, Palette, Tile};
use snake_core::{Cell, Direction, FoodId, Item, Rgb, Snake, SnakeId};
use tiny_skia::Point;

use super::flesh::Flesh;
use super::spine::{Place, Spine, centre, degrees, times};
use super::{food, markings};
use crate::paint::{Area, BLACK, Pen, Tint, WHITE};

// Radii and lengths, in cells.
const BODY: f32 = 0.37;
const TAIL: f32 = 0.18;
const BULGE: f32 = 0.12;
const TAPER: f32 = 6.0;
/// A cell's length of body is drawn from this many slices.
const SLICES: f32 = 8.0;
/// Over this many of them, the colour of the head fades into that of the body.
const NECK_SLICES: u8 = 13;
/// The part of a move during which the head swings round to its new heading.
const SWING: f32 = 0.45;

const TONGUE: Rgb = Rgb(255, 84, 112);
const HOLE: Rgb = Rgb(0, 175, 255);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mood {
    Calm,
    /// About to eat.
    Eager,
    Dead,
}

/// Draws `snake` with a pen that counts in cells. Nothing outside `sight` is drawn.
pub(super) fn draw(pen: &mut Pen, board: &Board, snake: Snake, palette: &Palette, sight: Area) {
    let spine = Spine::new(board.world(), board.progress(), snake);
    let sight = sight.inset(-2.0, -2.0);
    let bulges: BTreeSet<_> = board.bulges(snake.id()).collect();
    let radius = |along| radius(&spine, &bulges, along);
    let [head, mut body] = colors(snake.id(), palette);
    if !snake.is_alive() {
        body = body.mix(palette.field[0], 0.2);
    }
    flesh(&spine, sight, radius).draw(pen, body);

    for back in (1..=NECK_SLICES).rev().map(|slice| f32::from(slice) / SLICES) {
        let (along, shade) = (spine.head + back, back * SLICES / f32::from(NECK_SLICES));
        for place in spine.places(along).filter(|_| along <= spine.tail) {
            pen.disc(place.point, radius(along).min(BODY), head.mix(body, shade));
        }
    }
    let segments = if markings::has_any(snake.id()) { spine.tail - spine.head + 0.01 } else { 0.0 };
    for along in (1..=segments as u32).map(|segment| spine.head + segment as f32) {
        for Place { point, way } in spine.places(along).filter(|place| sight.contains(place.point))
        {
            let scale = radius(along).min(BODY) / BODY;
            markings::draw(&mut pen.at(point, degrees(way), scale), snake.id(), body);
        }
    }
    draw_head(pen, board, snake, &spine, head);
    for Place { point, way } in spine.holes().filter(|hole| sight.contains(hole.point)) {
        let mut pen = pen.at(point, degrees(way), 1.0);
        pen.oval((0.0, 0.0), (0.2, 0.54), HOLE);
        pen.oval((0.0, 0.0), (0.11, 0.43), HOLE.mix(BLACK, 0.75));
    }
}

pub(super) fn flesh(spine: &Spine, sight: Area, radius: impl Fn(f32) -> f32) -> Flesh {
    let mut flesh = Flesh::default();
    for index in 0..spine.tail.ceil() as usize {
        for (side, step) in spine.steps(index).enumerate() {
            let is_in_sight = sight.contains(centre(step.front));
            if side > 0 || !is_in_sight {
                flesh.cut();
            }
            let (first, last) = (index as f32 + step.shown.0, index as f32 + step.shown.1);
            let shows = is_in_sight && first <= spine.tail && last >= spine.head;
            for slice in (0..=SLICES as u8).take_while(|_| shows) {
                let along = (index as f32 + f32::from(slice) / SLICES).clamp(first, last);
                let along = along.clamp(spine.head, spine.tail);
                flesh.push(spine.place(step, along), radius(along));
            }
        }
    }
    flesh
}

fn draw_head(pen: &mut Pen, board: &Board, snake: Snake, spine: &Spine, color: Rgb) {
    let world = board.world();
    let ahead = world.neighbor(snake.head(), snake.heading());
    let ahead = ahead.filter(|&at| !world.item_at(at).is_some_and(Item::is_harmful));
    let ahead = ahead.map(|at| world.cell(at));
    let is_eating = spine.head > 0.5 && board.bulges(snake.id()).any(|segment| segment == 0);
    let mood = match ahead {
        _ if !snake.is_alive() => Mood::Dead,
        Some(Cell::Food(_)) => Mood::Eager,
        _ if is_eating => Mood::Eager,
        _ => Mood::Calm,
    };
    let [facing, faced] = [snake.heading(), spine.heading(1)].map(|way| degrees(times(way, 1.0)));
    let turn = (faced - facing + 540.0) % 360.0 - 180.0;
    let unswung = (1.0 - (1.0 - spine.head) / SWING).max(0.0);
    // A dead snake keeps the cells that it had before, so only its head shows the fatal move.
    let lunge = times(snake.heading(), if mood == Mood::Dead { 0.1 } else { 0.0 });
    for place in spine.places(spine.head) {
        head(&mut pen.at(place.point + lunge, facing + turn * unswung, 1.0), color, mood);
    }
}

fn radius(spine: &Spine, bulges: &BTreeSet<usize>, along: f32) -> f32 {
    let to_tail = spine.tail - along;
    let taper = TAPER.min(spine.tail - spine.head).max(1.0);
    let slim = BODY - (BODY - TAIL) * (1.0 - to_tail / taper).clamp(0.0, 1.0).powi(2);
    let near = bulges.range(along as usize..=along as usize + 1);
    let swell =
        |&segment: &usize| (1.0 - ((along - segment as f32) / 0.8).powi(2)).max(0.0).powi(2);
    let swelling = near.map(swell).fold(0.0, f32::max);
    slim + BULGE * swelling * to_tail.min(along - spine.head).clamp(0.0, 1.0)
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

/// A snake on its way to an apple, about eleven units wide, for the front page.
pub(crate) fn mascot(pen: &mut Pen, palette: &Palette) {
    const STEPS: u8 = 96;
    let [light, body] = colors(SnakeId::FIRST, palette);
    let point = |share: f32| {
        let swing = 0.45 * (1.0 - (-(share * 6.0).powi(2)).exp());
        let y = swing * (share * 15.0).cos();
        Point::from_xy(3.4 - 8.6 * share, y)
    };
    let shares = (0..=STEPS).map(|step| f32::from(step) / f32::from(STEPS));
    let mut flesh = Flesh::default();
    for share in shares.clone() {
        let mut way = point(share - 0.01) - point(share + 0.01);
        way.normalize();
        flesh.push(Place { point: point(share), way }, BODY - (BODY - 0.12) * share.powi(3));
    }
    flesh.draw(pen, body);
    for share in shares.rev().filter(|&share| share < 0.2) {
        pen.disc(point(share), BODY - 0.005, light.mix(body, share / 0.2));
    }
    head(&mut pen.at(point(0.0), 0.0, 1.1), light, Mood::Eager);
    food::draw(&mut pen.at((4.95, 0.0), 0.0, 1.1), FoodId::FIRST, palette);
}

/// The front end of a snake on a rounded square, one unit wide.
#[cfg(feature = "desktop")]
pub(crate) fn portrait(pen: &mut Pen, palette: &Palette) {
    let [light, body] = colors(SnakeId::FIRST, palette);
    pen.plate(Area::new(-0.5, -0.5, 1.0, 1.0), 0.2, palette.field[1]);
    pen.line(&[(-0.22, 0.25), (-0.22, -0.08), (0.0, -0.08)], 0.32, body);
    head(&mut pen.at((0.02, -0.08), 0.0, 0.58), light, Mood::Eager);
}
