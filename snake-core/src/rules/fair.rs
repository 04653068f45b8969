//! Fair starts for any field and number of snakes.

use alloc::vec::Vec;
use core::{cmp::Reverse, iter};

use super::error::Fault;
use super::starts::Start;
use super::terrain::Terrain;
use crate::geometry::{Direction, Position, Size};
use crate::grid::Code;

/// Keeps the first of `given`, and places the rest.
pub(super) fn place_starts(
    terrain: &Terrain,
    given: &[Start],
    count: usize,
    length: u32,
) -> Result<Vec<Start>, Fault> {
    if given.is_empty()
        && let Some(starts) = in_lanes(terrain.grid.size(), count as i32, length)
        && (terrain.is_plain || are_clear(terrain, &starts))
    {
        return Ok(starts);
    }
    spread(terrain, &given[..count.min(given.len())], count)
}

/// The starts on an open field, unless it is too crowded for lanes.
fn in_lanes(size: Size, lanes: i32, length: u32) -> Option<Vec<Start>> {
    let (width, height) = size.signed();
    if lanes == 1 {
        let head = Position::new((width / 2).min(width - 2), height / 2);
        Some([Start::new(head, Direction::Right)].into())
    } else if height >= 2 * lanes || height >= width.max(lanes) {
        Some(in_rows(size, lanes, length).collect())
    } else if width >= lanes {
        let turned = Size::new(size.height(), size.width());
        Some(in_rows(turned, lanes, length).map(transposed).collect())
    } else {
        None
    }
}

/// Whether all starts lie in the largest room, with no inner wall or portal close ahead.
fn are_clear(terrain: &Terrain, starts: &[Start]) -> bool {
    let field = terrain.sealed_from(terrain.largest_room());
    starts.iter().all(|start| {
        let way = iter::successors(Some(start.head()), |at| Some(at.step(start.heading())));
        way.take(1 + WAY_AHEAD).map_while(|at| field.find(at)).all(|spot| field[spot] == Code::FREE)
    })
}

/// A row for each snake, evenly spaced, with neighbours going opposite ways.
fn in_rows(size: Size, lanes: i32, length: u32) -> impl Iterator<Item = Start> {
    let (width, height) = size.signed();
    let behind = length.min(size.width().into()) as i32 - 1;
    // A head moves forward to make room for its body, but not up to the wall or a neighbour's head.
    let limit = if height >= 2 * lanes + lanes % 2 { width - 2 } else { (width - 1) / 2 };
    let x = if behind < limit { behind.max(width / 4) } else { width / 4 };
    (0..lanes).map(move |index| {
        let lane = index / 2;
        let y = (2 * lane + 1) * height / (2 * lanes);
        let start = match lane % 2 {
            // An odd one out has no twin, so it takes the centre.
            _ if 2 * lane + 1 == lanes => {
                Start::new(Position::new(x.max((width - 1) / 2), y), Direction::Right)
            }
            0 => Start::new(Position::new(x, y), Direction::Right),
            _ => Start::new(Position::new(width - 1 - x, y), Direction::Left),
        };
        if index % 2 == 0 { start } else { mirrored(size, start) }
    })
}

fn mirrored(size: Size, start: Start) -> Start {
    let (width, height) = size.signed();
    let Position { x, y } = start.head();
    Start::new(Position::new(width - 1 - x, height - 1 - y), start.heading().opposite())
}

fn transposed(start: Start) -> Start {
    let heading = if start.heading() == Direction::Right { Direction::Down } else { Direction::Up };
    Start::new(Position::new(start.head().y, start.head().x), heading)
}

/// Adds starts among walls, or on a crowded field: each second one mirrors the one before it
/// where it can, and the others go as far from the rest as a clear way ahead allows.
fn spread(terrain: &Terrain, given: &[Start], count: usize) -> Result<Vec<Start>, Fault> {
    let size = terrain.grid.size();
    let mut starts = given.to_vec();
    if starts.len() == count {
        return Ok(starts);
    }
    let room = match given.first() {
        Some(first) => Some(terrain.free_spot("start", first.head())?),
        None => terrain.largest_room(),
    };
    let field = terrain.sealed_from(room);
    let centre = Position::new(size.signed().0 / 2, size.signed().1 / 2);
    while starts.len() < count {
        let gap = |at: Position| starts.iter().map(|start| start.head().distance(at)).min();
        let is_open = |at: Position| {
            field.find(at).is_some_and(|spot| field[spot] == Code::FREE) && gap(at) != Some(0)
        };
        let clear_ahead = |start: Start| {
            (1..=WAY_AHEAD)
                .scan(start.head(), |at, _| {
                    *at = at.step(start.heading());
                    is_open(*at).then_some(())
                })
                .count()
        };
        let mirror = starts.last().map(|&last| mirrored(size, last)).filter(|&start| {
            let has_space = clear_ahead(start) > 0 && gap(start.head()) > Some(2);
            starts.len() % 2 == 1 && is_open(start.head()) && (has_space || terrain.is_plain)
        });
        let next = mirror.or_else(|| {
            let cells = size.positions().filter(|&at| is_open(at));
            let choices =
                cells.flat_map(|at| Direction::ALL.map(|heading| Start::new(at, heading)));
            choices.max_by_key(|&start| {
                let at = start.head();
                let off_centre = starts.len() + 1 == count || mirrored(size, start).head() != at;
                (
                    off_centre,
                    gap(at) != Some(1),
                    clear_ahead(start),
                    gap(at),
                    Reverse(at.distance(centre)),
                )
            })
        });
        starts.push(next.ok_or(Fault::NoRoomForSnakes { count, room: starts.len() })?);
    }
    Ok(starts)
}

/// Enough free cells for a player to see where the snake is going.
const WAY_AHEAD: usize = 4;
