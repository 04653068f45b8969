//! The streets as tables, for the inner loops.

use alloc::vec::Vec;

use super::super::streets::Streets;
use crate::{Direction, Position};

/// A place's number in reading order. One past the last stands for every wall.
pub(crate) type Place = u16;

/// A direction in eighths of a turn, clockwise from up. Moves have the even ones.
pub(crate) type Bearing = usize;

const COMPASS: [(i32, i32); 8] =
    [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];
const CLOCKWISE: [Direction; 4] =
    [Direction::Up, Direction::Right, Direction::Down, Direction::Left];

#[derive(Clone)]
pub(crate) struct Map {
    pub(crate) streets: Streets,
    /// The mean of width and height, by area.
    pub(crate) side: i64,
    positions: Vec<Position>,
    around: Vec<[Place; 8]>,
    /// A bit for the bearing of each exit.
    exits: Vec<u8>,
}

impl Map {
    pub(crate) fn new(streets: Streets) -> Self {
        let (size, wall) = (streets.size(), streets.place_count() as Place);
        let positions: Vec<Position> = size.positions().take(wall.into()).collect();
        let number = |at: Position| (at.y * i32::from(size.width()) + at.x) as Place;
        let around = |&from: &Position| {
            COMPASS.map(|(dx, dy)| streets.offset(from, dx, dy).map_or(wall, number))
        };
        let exits = |&from: &Position| {
            let is_exit = |&quarter: &usize| streets.follow(from, CLOCKWISE[quarter]).is_some();
            (0..4).filter(is_exit).map(|quarter| 1 << (2 * quarter)).sum::<u8>()
        };
        Self {
            streets,
            side: size.cell_count().isqrt().into(),
            around: positions.iter().map(around).collect(),
            exits: positions.iter().map(exits).collect(),
            positions,
        }
    }

    /// The number of places.
    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.positions.len()
    }

    pub(crate) fn place_of(&self, cell: Position) -> Place {
        let at = self.streets.place_of(cell);
        (at.y * i32::from(self.streets.size().width()) + at.x) as Place
    }

    #[inline]
    pub(crate) fn position(&self, place: Place) -> Position {
        self.positions[usize::from(place)]
    }

    /// The eight places round `place`, by bearing.
    #[inline]
    pub(crate) fn around(&self, place: Place) -> &[Place; 8] {
        &self.around[usize::from(place)]
    }

    /// The four places next to `place`.
    #[inline]
    pub(crate) fn beside(&self, place: Place) -> [Place; 4] {
        let around = self.around(place);
        [around[0], around[2], around[4], around[6]]
    }

    #[inline]
    pub(crate) fn touches_wall(&self, place: Place) -> bool {
        self.beside(place).contains(&(self.len() as Place))
    }

    #[inline]
    pub(crate) fn exits(&self, from: Place) -> impl Iterator<Item = (Bearing, Place)> {
        let (mut left, around) = (self.exits[usize::from(from)], self.around(from));
        core::iter::from_fn(move || {
            let bearing = (left != 0).then(|| left.trailing_zeros() as usize % 8)?;
            left &= left - 1;
            Some((bearing, around[bearing]))
        })
    }

    /// The move between neighbours.
    pub(crate) fn direction(&self, from: Place, to: Place) -> Direction {
        CLOCKWISE[self.beside(from).iter().position(|&place| place == to).unwrap_or_default()]
    }
}
