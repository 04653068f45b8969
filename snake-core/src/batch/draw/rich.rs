//! The views of a byte for each [`Plane`] and cell.

use super::cache::DrawCache;
use super::frame::Frame;
use super::ink::{Depths, FoodKinds, Ink, classes, is_portal};
use super::lens::Lens;
use super::segment_numbers::is_worth_numbers;
use super::sights::{cell_ahead, head_of, next_spot};
use super::span::{combine, derive};
use crate::batch::view::{Plane, RICH_PLANES, Sight};
use crate::grid::Spans;
use crate::snake_id::{SnakeId, SnakeSet};
use crate::world::{Snake, World};

pub(super) fn draw<const LAPS: usize, const ROTATES: bool, const RADIUS: u8>(
    frame: &Frame,
    world: &World,
    cache: &mut DrawCache,
    viewer: SnakeId,
    out: &mut [u8],
) {
    let (head, heading) = (head_of(world, viewer), world.heading_of(viewer));
    let lens = Lens::<LAPS, ROTATES, RADIUS>::new(frame, head, heading);
    // One check here spares one for each plane.
    assert!(out.len() >= RICH_PLANES * lens.cells());
    draw_ground(lens, frame, world, out);
    if frame.food_kinds > 1 {
        let kinds = FoodKinds(Spans::new(world.grid().codes()));
        overlay(lens.of_any_radius(), &kinds, Plane::Food, out);
    }
    if cache.has_hazards(world) {
        overlay(lens.of_any_radius(), &Depths::new(world, frame), Plane::Hazard, out);
    }
    if !cache.lacks_items_and_marks {
        mark_items(lens.of_any_radius(), world, out);
    }
    let (mut length, mut health) = (0, 0);
    if world.is_alive(viewer) {
        let own = world.snake(viewer);
        draw_body(lens, world, cache, own, Plane::Body, out);
        lens.mark_own_head(head, 1, plane_of(Plane::Head, lens.cells(), out));
        if let Some(ahead) = cell_ahead(world, viewer) {
            lens.mark(ahead, 1, plane_of(Plane::Ahead, lens.cells(), out));
        }
        (length, health) = (own.length(), health_percent(world, own));
    }
    let rivals = world.alive().without(SnakeSet::only(viewer));
    let longest_rival =
        if rivals.is_empty() { 0 } else { draw_rivals(lens, world, cache, rivals, length, out) };
    plane_of(Plane::Health, lens.cells(), out).fill(health);
    plane_of(Plane::Length, lens.cells(), out).fill(capped(length));
    plane_of(Plane::RivalLength, lens.cells(), out).fill(capped(longest_rival));
}

/// Draws walls, portals and food as if it had one kind, and clears the other planes before the figures.
#[inline(always)]
fn draw_ground<const LAPS: usize, const ROTATES: bool, const RADIUS: u8>(
    lens: Lens<'_, LAPS, ROTATES, RADIUS>,
    frame: &Frame,
    world: &World,
    out: &mut [u8],
) {
    let start = |plane: Plane| plane as usize * lens.cells();
    // The plane of portals holds the classes until the others have been made from them.
    lens.copy(&classes(world), &mut out[start(Plane::Portal)..]);
    // Clearing comes first, which gives the classes time to be stored.
    out[start(Plane::Hazard)..start(Plane::Health)].fill(0);
    let (walls, rest) = out.split_at_mut(start(Plane::Portal));
    let (classes, food) = rest.split_at_mut(lens.cells());
    let is = |sight: Sight| move |class| u8::from(class == sight as u8);
    derive(classes, walls, is(Sight::Wall));
    derive(classes, food, is(Sight::Food));
    if frame.portal_pairs > 0 {
        classes.iter_mut().for_each(|class| *class = is_portal(*class).into());
    } else {
        classes.fill(0);
    }
}

/// Raises each byte of a plane to that of an ink.
#[inline(never)]
fn overlay<const LAPS: usize, const ROTATES: bool, const RADIUS: u8>(
    lens: Lens<'_, LAPS, ROTATES, RADIUS>,
    ink: &impl Ink,
    plane: Plane,
    out: &mut [u8],
) {
    // The figures are drawn last, so their planes are free until then.
    let (planes, sketch) = out.split_at_mut(Plane::Health as usize * lens.cells());
    lens.copy(ink, sketch);
    combine(&sketch[..lens.cells()], &mut planes[plane as usize * lens.cells()..], u8::max);
}

#[inline(never)]
fn mark_items<const LAPS: usize, const ROTATES: bool>(
    lens: Lens<'_, LAPS, ROTATES>,
    world: &World,
    out: &mut [u8],
) {
    for (at, item) in world.items() {
        let plane = if item.is_harmful() { Plane::HarmfulItem } else { Plane::Item };
        lens.mark(at, 1, plane_of(plane, lens.cells(), out));
    }
}

#[inline(always)]
fn draw_body<const LAPS: usize, const ROTATES: bool, const RADIUS: u8>(
    lens: Lens<'_, LAPS, ROTATES, RADIUS>,
    world: &World,
    cache: &mut DrawCache,
    snake: Snake<'_>,
    plane: Plane,
    out: &mut [u8],
) {
    if is_worth_numbers(snake, lens.cells())
        && let Some(segments) = &mut cache.segments
    {
        return overlay(lens, &segments.moves_left(world, snake.id()), plane, out);
    }
    let plane = plane_of(plane, lens.cells(), out);
    if !cache.lacks_jumps {
        return mark_any_body(lens.of_any_radius(), snake, plane);
    }
    let (grid, mut spot) = (world.grid(), world.head_spot(snake.id()));
    for moves_after in (snake.stacked()..snake.length()).rev() {
        lens.mark(grid.position(spot), capped(moves_after + 1), plane);
        spot = next_spot(world, spot, grid[spot].entered().opposite());
    }
}

/// Follows the jumps of a body too.
#[inline(never)]
fn mark_any_body<const LAPS: usize, const ROTATES: bool>(
    lens: Lens<'_, LAPS, ROTATES>,
    snake: Snake<'_>,
    plane: &mut [u8],
) {
    for (at, moves_left) in snake.cells().zip((1..=snake.length()).rev()) {
        lens.mark(at, capped(moves_left), plane);
    }
}

/// Gives the length of the longest.
#[inline(never)]
fn draw_rivals<const LAPS: usize, const ROTATES: bool, const RADIUS: u8>(
    lens: Lens<'_, LAPS, ROTATES, RADIUS>,
    world: &World,
    cache: &mut DrawCache,
    rivals: SnakeSet,
    own_length: u32,
    out: &mut [u8],
) -> u32 {
    let mut longest = 0;
    for rival in rivals.map(|id| world.snake(id)) {
        draw_body(lens, world, cache, rival, Plane::RivalBody, out);
        let marks = [
            (Plane::RivalHead, 1),
            (Plane::LongerHead, (rival.length() >= own_length).into()),
            (Plane::RivalHealth, health_percent(world, rival)),
        ];
        for (plane, byte) in marks {
            lens.mark_without_branch(rival.head(), byte, plane_of(plane, lens.cells(), out));
        }
        longest = longest.max(rival.length());
    }
    longest
}

#[inline(always)]
fn plane_of(plane: Plane, cells: usize, observation: &mut [u8]) -> &mut [u8] {
    &mut observation[plane as usize * cells..][..cells]
}

#[inline]
fn health_percent(world: &World, snake: Snake<'_>) -> u8 {
    let share = |health| (100 * u32::from(health)).div_ceil(world.rules().full_health().into());
    snake.health().map_or(100, share) as u8
}

#[inline]
fn capped(count: u32) -> u8 {
    count.try_into().unwrap_or(u8::MAX)
}
