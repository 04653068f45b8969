//! The views of a [`Sight`] for each cell.

use super::cache::DrawCache;
use super::frame::Frame;
use super::hazards::{AllHazards, Outskirts};
use super::ink::{Depths, Ink, PAIRS_IN_CLASS, SightsAmong, classes, sights};
use super::lens::Lens;
use super::span::derive;
use crate::batch::view::{AHEAD_PLANE, Sight};
use crate::geometry::{Direction, Position};
use crate::grid::Spot;
use crate::snake_id::{SnakeId, SnakeSet};
use crate::world::World;

/// Draws one plane of sights.
#[inline(never)]
pub(super) fn draw_sights<const LAPS: usize, const ROTATES: bool, const RADIUS: u8>(
    frame: &Frame,
    world: &World,
    cache: &mut DrawCache,
    viewer: SnakeId,
    out: &mut [u8],
) {
    if !cache.classes_are_sights {
        return draw_any_sights::<LAPS, ROTATES, RADIUS>(frame, world, cache, viewer, out);
    }
    let head = head_of(world, SnakeId::FIRST);
    let lens = Lens::<LAPS, ROTATES, RADIUS>::new(frame, head, world.heading_of(SnakeId::FIRST));
    lens.copy(&classes(world), out);
    if world.is_alive(SnakeId::FIRST) {
        lens.mark_own_head(head, Sight::Head as u8, out);
    }
}

#[inline(always)]
fn draw_with<const LAPS: usize, const ROTATES: bool, const RADIUS: u8>(
    frame: &Frame,
    world: &World,
    viewer: SnakeId,
    ink: impl Ink,
    out: &mut [u8],
) {
    let head = head_of(world, viewer);
    let lens = Lens::<LAPS, ROTATES, RADIUS>::new(frame, head, world.heading_of(viewer));
    lens.copy(&ink, out);
    let plane = &mut out[..lens.cells()];
    for rival in world.alive().without(SnakeSet::only(viewer)) {
        lens.mark_without_branch(head_of(world, rival), Sight::RivalHead as u8, plane);
    }
    if world.is_alive(viewer) {
        lens.mark_own_head(head, Sight::Head as u8, plane);
    }
}

#[inline(never)]
fn draw_any_sights<const LAPS: usize, const ROTATES: bool, const RADIUS: u8>(
    frame: &Frame,
    world: &World,
    cache: &DrawCache,
    viewer: SnakeId,
    out: &mut [u8],
) {
    if !cache.lacks_hazards || frame.portal_pairs > PAIRS_IN_CLASS {
        return draw_rare_sights::<LAPS, ROTATES>(frame, world, viewer, out);
    }
    draw_with::<LAPS, ROTATES, RADIUS>(frame, world, viewer, sights(world, viewer), out);
}

/// For a world that may have hazards, or more portals than have a portal's class.
#[inline(never)]
fn draw_rare_sights<const LAPS: usize, const ROTATES: bool>(
    frame: &Frame,
    world: &World,
    viewer: SnakeId,
    out: &mut [u8],
) {
    let plain = sights(world, viewer);
    match (world.layer_spans(), world.has_shrunk()) {
        (None, false) => draw_with::<LAPS, ROTATES, 0>(frame, world, viewer, plain, out),
        (None, true) => {
            let ink = SightsAmong(plain, Outskirts::new(world, frame));
            draw_with::<LAPS, ROTATES, 0>(frame, world, viewer, ink, out);
        }
        (Some(layers), false) => {
            draw_with::<LAPS, ROTATES, 0>(frame, world, viewer, SightsAmong(plain, layers), out);
        }
        (Some(_), true) => {
            let ink = SightsAmong(plain, AllHazards::new(world, frame));
            draw_with::<LAPS, ROTATES, 0>(frame, world, viewer, ink, out);
        }
    }
    if frame.portal_pairs > PAIRS_IN_CLASS {
        let lens =
            Lens::<LAPS, ROTATES>::new(frame, head_of(world, viewer), world.heading_of(viewer));
        for mouth in world.rules().portals().skip(PAIRS_IN_CLASS).flatten() {
            lens.mark(mouth, Sight::Portal as u8, out);
        }
    }
}

pub(super) fn draw_planes<const LAPS: usize, const ROTATES: bool>(
    frame: &Frame,
    world: &World,
    cache: &mut DrawCache,
    viewer: SnakeId,
    out: &mut [u8],
) {
    let start = |sight: Sight| sight as usize * frame.cells;
    let lens = Lens::<LAPS, ROTATES>::new(frame, Position::default(), world.heading_of(viewer));
    let has_depths = cache.has_hazards(world);
    if has_depths {
        lens.copy(&Depths::new(world, frame), &mut out[start(Sight::Hazard)..]);
    }
    // The plane of the own body holds all sights until the others have been made from them.
    draw_sights::<LAPS, ROTATES, 0>(frame, world, cache, viewer, &mut out[start(Sight::Body)..]);
    let (planes, ahead) = out[..frame.observation_len].split_at_mut(AHEAD_PLANE * frame.cells);
    split_by_sight(planes, ahead, has_depths);
    ahead.fill(0);
    if let Some(at) = cell_ahead(world, viewer) {
        lens.mark(at, 1, ahead);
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

#[inline]
pub(super) fn head_of(world: &World, snake: SnakeId) -> Position {
    world.grid().position(world.head_spot(snake))
}

/// Where a living snake lands by going straight on, unless it hits a wall.
#[inline(always)]
pub(super) fn cell_ahead(world: &World, snake: SnakeId) -> Option<Position> {
    let ahead = || next_spot(world, world.head_spot(snake), world.heading_of(snake));
    let (grid, ahead) = (world.grid(), world.is_alive(snake).then(ahead)?);
    grid[ahead].is_floor().then(|| grid.position(ahead))
}

/// Where a move ends. It reads the rules only at a warp.
#[inline(always)]
pub(super) fn next_spot(world: &World, from: Spot, way: Direction) -> Spot {
    let beside = world.grid().steps().beside(from, way);
    if world.grid()[beside].is_warp() { world.rules().0.terrain.land(beside, way) } else { beside }
}
