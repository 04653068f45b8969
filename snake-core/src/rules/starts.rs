//! Where snakes begin, and how their bodies lie.

use alloc::{vec, vec::Vec};

use super::error::{Fault, RulesError};
use super::terrain::Terrain;
use crate::geometry::{Direction, Position, Size};
use crate::grid::{Code, Spot};
use crate::snake_id::{SnakeId, SnakeSet};

/// Where a snake's head begins, and which way it faces.
///
/// The body lies straight behind it. Without room there, it begins stacked on the head and
/// unrolls as the snake moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
pub struct Start {
    head: Position,
    heading: Direction,
}

impl Start {
    /// A head on `head` that faces `heading`.
    pub const fn new(head: Position, heading: Direction) -> Self {
        Self { head, heading }
    }

    /// The head's cell.
    pub const fn head(self) -> Position {
        self.head
    }

    /// The way it faces.
    pub const fn heading(self) -> Direction {
        self.heading
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Starts {
    Listed(Vec<Start>),
    /// This many snakes, placed by the seed as on Battlesnake's standard map.
    Battlesnake(usize),
}

impl Starts {
    pub(crate) fn listed(&self) -> Option<&[Start]> {
        match self {
            Self::Listed(starts) => Some(starts),
            Self::Battlesnake(_) => None,
        }
    }

    pub(crate) fn count(&self) -> usize {
        match self {
            Self::Listed(starts) => starts.len(),
            Self::Battlesnake(count) => *count,
        }
    }
}

/// Battlesnake's centre, which rounds towards the bottom left.
pub(crate) fn battlesnake_centre(size: Size) -> Position {
    let (width, height) = size.signed();
    Position::new((width - 1) / 2, height / 2)
}

/// Whether Battlesnake may start a snake here when it has no fixed start cells. Its cells are
/// all of one colour of a chessboard, so that any two heads can meet.
pub(crate) fn is_battlesnake_start(size: Size, at: Position) -> bool {
    (at.x + size.signed().1 - 1 - at.y) % 2 == 0 && at != battlesnake_centre(size)
}

pub(super) fn heads(terrain: &Terrain, starts: &[Start]) -> Result<Vec<Spot>, RulesError> {
    let mut heads = Vec::new();
    for start in starts {
        let head = terrain.free_spot("start", start.head)?;
        if heads.contains(&head) {
            return Err(Fault::CellTaken { what: "start", at: start.head }.into());
        }
        heads.push(head);
    }
    Ok(heads)
}

/// The snakes that have room behind them. Bodies that would cross all go without, so that the
/// order of snakes does not matter.
pub(super) fn with_room(terrain: &Terrain, starts: &[Start], length: u32) -> SnakeSet {
    let trails: Vec<Option<Vec<Spot>>> =
        starts.iter().map(|&start| trail(terrain, start, length)).collect();
    let mut claims = vec![0_u8; terrain.grid.codes().len()];
    let heads = starts.iter().map(|start| terrain.grid.spot(start.head));
    for spot in heads.chain(trails.iter().flatten().flatten().copied()) {
        claims[spot.index()] += 1;
    }
    let mut with_room = SnakeSet::EMPTY;
    for (index, trail) in trails.iter().enumerate() {
        if trail.as_ref().is_some_and(|trail| trail.iter().all(|spot| claims[spot.index()] == 1)) {
            with_room.insert(SnakeId::wrapping(index));
        }
    }
    with_room
}

/// The cells behind a head, unless they run into a wall or come round to it.
fn trail(terrain: &Terrain, start: Start, length: u32) -> Option<Vec<Spot>> {
    let head = terrain.grid.spot(start.head);
    let mut at = head;
    (1..length)
        .map(|_| {
            at = terrain.next(at, start.heading.opposite());
            (at != head && terrain.grid[at] != Code::WALL).then_some(at)
        })
        .collect()
}
