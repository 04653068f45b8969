//! The views of a [`Sight`] for each cell.

use super::frame::Frame;
use super::hazards::{AllHazards, Outskirts};
use super::ink::{Classes, Depths, Ink, PAIRS_IN_CLASS, Sights, SightsAmong};
use super::lens::Lens;
use super::span::derive;
use crate::batch::view::{AHEAD_PLANE, Sight};
use crate::geometry::Position;
use crate::grid::Spans;
use crate::snake_id::{MAX_SNAKES, SnakeId, SnakeSet};
use crate::world::World;

/// For worlds of one snake and no hazard.
pub(super) fn draw_lone_window<const LAPS: usize, const ROTATES: bool, const RADIUS: u8>(
    frame: &Frame,
    world: &World,
    _: SnakeSet,
    out: &mut [u8],
) {
    debug_assert!(world.snake_count() == 1 && !world.has_hazards());
    let head = head_of(world, SnakeId::FIRST);
    let lens = Lens::<LAPS, ROTATES, RADIUS>::new(frame, head, world.heading_of(SnakeId::FIRST));
    lens.copy(&Classes(Spans::new(world.grid().codes())), out);
    if world.is_alive(SnakeId::FIRST) {
        lens.mark_own_head(head, Sight::Head as u8, out);
    }
}

pub(super) fn draw_planes<const LAPS: usize, const ROTATES: bool>(
    frame: &Frame,
    world: &World,
    viewers: SnakeSet,
    mut out: &mut [u8],
) {
    let len = frame.observation_len;
    let start = |sight: Sight| sight as usize * frame.cells;
    let lens =
        |viewer| Lens::<LAPS, true>::new(frame, Position::default(), world.heading_of(viewer));
    let depths = Depths::new(world, frame);
    if let Some(depths) = &depths {
        for (viewer, place) in viewers.zip(0..) {
            lens(viewer).copy(depths, &mut out[place * len + start(Sight::Hazard)..]);
        }
    }
    // The plane of the own body holds all sights until the others have been made from them.
    draw_sights::<LAPS, ROTATES>(frame, world, viewers, &mut out[start(Sight::Body)..]);
    for viewer in viewers {
        let (planes, ahead) = out[..len].split_at_mut(AHEAD_PLANE * frame.cells);
        split_by_sight(planes, ahead, depths.is_some());
        ahead.fill(0);
        if let Some(at) = cell_ahead(world, viewer) {
            lens(viewer).mark(at, 1, ahead);
        }
        out = &mut out[len..];
    }
}

#[inline(never)]
fn split_by_sight(planes: &mut [u8], spare: &mut [u8], has_depths: bool) {
    let cells = spare.len();
    let (others, sights) = planes.split_at_mut(Sight::Body as usize * cells);
    let (plain, hazards) = others.split_at_mut(Sight::Hazard as usize * cells);
    for (plane, sight) in plain.chunks_exact_mut(cells).zip(0..) {
        derive(sights, plane, |byte| (byte == sight).into());
    }
    if has_depths {
        hazards.iter_mut().for_each(|depth| *depth = (*depth).min(1));
    } else {
        hazards.fill(0);
    }
    spare.copy_from_slice(sights);
    derive(spare, sights, |byte| (byte == Sight::Body as u8).into());
}

/// Draws one plane of sights for each viewer, an observation's length apart.
#[inline]
pub(super) fn draw_sights<const LAPS: usize, const ROTATES: bool>(
    frame: &Frame,
    world: &World,
    viewers: SnakeSet,
    out: &mut [u8],
) {
    let plain = |viewer| Sights::new(world, viewer);
    match (world.layer_spans(), world.has_shrunk()) {
        (None, false) => draw_with::<LAPS, ROTATES, _>(frame, world, viewers, plain, out),
        (None, true) => {
            let outskirts = Outskirts::new(world, frame);
            let ink = |viewer| SightsAmong(plain(viewer), outskirts);
            draw_with::<LAPS, ROTATES, _>(frame, world, viewers, ink, out);
        }
        (Some(layers), false) => {
            let ink = |viewer| SightsAmong(plain(viewer), layers);
            draw_with::<LAPS, ROTATES, _>(frame, world, viewers, ink, out);
        }
        (Some(_), true) => {
            let hazards = AllHazards::new(world, frame);
            let ink = |viewer| SightsAmong(plain(viewer), hazards);
            draw_with::<LAPS, ROTATES, _>(frame, world, viewers, ink, out);
        }
    }
    if world.rules().portals().len() > PAIRS_IN_CLASS {
        mark_last_portals::<LAPS>(frame, world, viewers, out);
    }
}

#[cold]
fn mark_last_portals<const LAPS: usize>(
    frame: &Frame,
    world: &World,
    viewers: SnakeSet,
    out: &mut [u8],
) {
    for (viewer, place) in viewers.zip(0..) {
        let (head, heading) = (head_of(world, viewer), world.heading_of(viewer));
        let lens = Lens::<LAPS, true>::new(frame, head, heading);
        for mouth in world.rules().portals().skip(PAIRS_IN_CLASS).flatten() {
            lens.mark(mouth, Sight::Portal as u8, &mut out[place * frame.observation_len..]);
        }
    }
}

#[inline(never)]
fn draw_with<const LAPS: usize, const ROTATES: bool, I: Ink>(
    frame: &Frame,
    world: &World,
    viewers: SnakeSet,
    ink: impl Fn(SnakeId) -> I,
    out: &mut [u8],
) {
    let mut heads = [Position::default(); MAX_SNAKES];
    for (head, snake) in heads.iter_mut().zip(world.snakes()) {
        *head = snake.head();
    }
    for (viewer, place) in viewers.zip(0..) {
        let out = &mut out[place * frame.observation_len..];
        let lens =
            Lens::<LAPS, ROTATES>::new(frame, heads[viewer.index()], world.heading_of(viewer));
        lens.copy(&ink(viewer), out);
        for rival in world.alive().without(SnakeSet::only(viewer)) {
            lens.mark(heads[rival.index()], Sight::RivalHead as u8, out);
        }
        if world.is_alive(viewer) {
            lens.mark_own_head(heads[viewer.index()], Sight::Head as u8, out);
        }
    }
}

#[inline]
pub(super) fn head_of(world: &World, snake: SnakeId) -> Position {
    world.grid().position(world.head_spot(snake))
}

/// Where a living snake lands by going straight on, unless it hits a wall.
#[inline]
pub(super) fn cell_ahead(world: &World, snake: SnakeId) -> Option<Position> {
    let (grid, terrain) = (world.grid(), &world.rules().0.terrain);
    let ahead = world
        .is_alive(snake)
        .then(|| terrain.next(world.head_spot(snake), world.heading_of(snake)))?;
    grid[ahead].is_floor().then(|| grid.position(ahead))
}
