//! When the head last passed each place.

use alloc::{vec, vec::Vec};

use super::streets::Streets;
use crate::bot::field_cache::{Index, index_of, position_of};
use crate::bot::pathfinder::Quest;
use crate::{Direction, Position, Rules, Snake};

/// One snake's past on the streets. Keeping it up costs the same on a field of any size.
#[derive(Clone)]
pub(super) struct Trail {
    pub(super) streets: Streets,
    /// The value of `clock` when the head was last on each place.
    passed: Vec<u64>,
    clock: u64,
    /// Its value when the head was last next to a wall.
    passed_wall: u64,
    head: Position,
    length: u32,
}

impl Trail {
    /// Reads the whole body, and picks the streets that it fits best.
    pub(super) fn new(snake: Snake<'_>, rules: &Rules) -> Self {
        let misfit = |streets: &Streets| {
            let back = streets.follow(streets.place_of(snake.head()), snake.heading().opposite());
            (streets.stray(snake.cells()), back.is_some())
        };
        let layouts = Streets::layouts(rules, snake.tail());
        let streets = layouts.min_by_key(misfit).expect("there are always two layouts");
        let mut passed = vec![0; rules.size().cell_count() as usize];
        let clock = u64::from(snake.length());
        let mut passed_wall = 0;
        for (cell, time) in snake.cells().zip((1..=clock).rev()) {
            let passed = &mut passed[index_of(rules.size(), streets.place_of(cell)) as usize];
            *passed = time.max(*passed);
            if streets.touches_wall(streets.place_of(cell)) {
                passed_wall = time.max(passed_wall);
            }
        }
        Self { streets, passed, clock, passed_wall, head: snake.head(), length: snake.length() }
    }

    /// Notes one more move, unless `snake` is not one move on from where it was.
    #[must_use]
    pub(super) fn extend(&mut self, snake: Snake<'_>, rules: &Rules) -> bool {
        if rules.neighbor(self.head, snake.heading()) != Some(snake.head()) {
            return false;
        }
        self.clock += 1;
        (self.head, self.length) = (snake.head(), snake.length());
        let head = index_of(rules.size(), self.place());
        self.passed[head as usize] = self.clock;
        if self.streets.touches_wall(self.place()) {
            self.passed_wall = self.clock;
        }
        self.life(self.streets.place_of(snake.tail())) == snake.stacked() + 1
    }

    /// The head's place.
    pub(super) fn place(&self) -> Position {
        self.streets.place_of(self.head)
    }

    pub(super) fn passed(&self, place: Position) -> u64 {
        self.passed[index_of(self.streets.size(), place) as usize]
    }

    /// The first move from now that may end on `place`: 0 if it is free.
    pub(super) fn life(&self, place: Position) -> u32 {
        self.life_since(self.passed(place))
    }

    /// Whether move number `time`, onto `place`, cuts the free cells in two.
    pub(super) fn cuts(&self, place: Position, to: Direction, time: u32) -> bool {
        let is_taken = |at: Option<Position>| at.map(|at| self.life(at) > time);
        let Some(ahead) = self.streets.beside(place, to) else {
            let is_open = |side| is_taken(self.streets.beside(place, side)) == Some(false);
            return is_open(to.turned_left())
                && is_open(to.turned_right())
                && self.life_since(self.passed_wall) > time;
        };
        let [left, right] = [to.turned_left(), to.turned_right()].map(|side| {
            let is_open = is_taken(self.streets.beside(place, side)) == Some(false);
            (is_open, is_open && is_taken(self.streets.beside(ahead, side)) == Some(true))
        });
        if self.life(ahead) > time { left.0 && right.0 } else { left.1 || right.1 }
    }

    fn life_since(&self, passed: u64) -> u32 {
        match passed {
            0 => 0,
            passed => (passed + u64::from(self.length)).saturating_sub(self.clock) as u32,
        }
    }
}

/// A drive along the streets to the place of some food.
pub(super) struct Errand<'a> {
    pub(super) trail: &'a Trail,
    pub(super) food: Position,
    pub(super) may_cut: bool,
}

impl Quest for Errand<'_> {
    const PRICE: u32 = 16;

    fn steps(&mut self, cell: Index, time: u32) -> [Option<(Direction, Index)>; 4] {
        let (streets, size) = (self.trail.streets, self.trail.streets.size());
        let from = position_of(size, cell);
        Direction::ALL.map(|to| {
            let next = streets.follow(from, to)?;
            // The tail does not move on the move that eats.
            let opens = self.trail.life(next) + u32::from(next == self.food);
            (opens <= time && (self.may_cut || !self.trail.cuts(next, to, time)))
                .then(|| (to, index_of(size, next)))
        })
    }

    fn is_goal(&self, cell: Index) -> bool {
        cell == index_of(self.trail.streets.size(), self.food)
    }

    /// Overrating the distance keeps the search narrow, at the cost of a few moves.
    fn estimate(&self, cell: Index) -> u32 {
        let streets = self.trail.streets;
        2 * streets.distance(position_of(streets.size(), cell), self.food)
    }
}
