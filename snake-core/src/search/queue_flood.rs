//! Floods of any field, a cell at a time. Each costs the cells that it gets to.

use alloc::{vec, vec::Vec};

use super::cell_set::CellSet;
use super::obstacles::for_each_obstacle;
use crate::grid::{Code, Spot};
use crate::snake_id::SnakeSet;
use crate::{Position, World};

/// Its tables start as untouched zeroes, so a large field costs only the part that is seen.
#[derive(Clone)]
pub(super) struct QueueFlood {
    /// By spot: the first move that may end there, or 0.
    opens: Vec<u32>,
    closed: Vec<Spot>,
    /// By spot: the move that gets there, or 0.
    arrivals: Vec<u32>,
    /// By spot: the snakes that get there on that move.
    snakes: Vec<u8>,
    /// The spots that the flood got to, in order.
    queue: Vec<Spot>,
    /// For `fill`, which leaves the rest alone.
    frontier: Vec<Spot>,
}

impl QueueFlood {
    pub(super) fn new(world: &World) -> Self {
        let spots = world.grid().codes().len();
        Self {
            opens: vec![0; spots],
            closed: Vec::with_capacity(spots),
            arrivals: vec![0; spots],
            snakes: vec![0; spots],
            queue: Vec::with_capacity(spots),
            frontier: Vec::with_capacity(spots),
        }
    }

    fn clear(&mut self) {
        self.queue.drain(..).for_each(|spot| self.arrivals[spot.index()] = 0);
        self.closed.drain(..).for_each(|spot| self.opens[spot.index()] = 0);
    }

    pub(super) fn fill(
        &mut self,
        world: &World,
        from: Position,
        through: &CellSet,
        mut limit: usize,
        filled: &mut CellSet,
    ) {
        let grid = world.grid();
        self.frontier.extend(grid.find(from).filter(|&spot| grid[spot].is_floor()));
        if !self.frontier.is_empty() && through.contains(from) {
            filled.insert(from);
        }
        while let Some(spot) = self.frontier.pop() {
            for next in neighbors(world, spot) {
                let at = grid.position(next);
                if limit > 0 && through.contains(at) && !filled.contains(at) {
                    filled.insert(at);
                    self.frontier.push(next);
                    limit -= 1;
                }
            }
        }
    }

    /// Stops after the move on which it has got to `limit` cells. Returns whether it had to.
    pub(super) fn spread(&mut self, world: &World, snakes: SnakeSet, limit: usize) -> bool {
        self.clear();
        for_each_obstacle(world, |spot, opens| {
            self.opens[spot.index()] = opens;
            self.closed.push(spot);
        });
        snakes
            .for_each(|id| self.advance(world, world.head_spot(id), SnakeSet::only(id).bits(), 1));
        let (mut done, mut arrival) = (0, 1);
        while done < self.queue.len() && self.queue.len() < limit {
            arrival += 1;
            for index in core::mem::replace(&mut done, self.queue.len())..self.queue.len() {
                let spot = self.queue[index];
                self.advance(world, spot, self.snakes[spot.index()], arrival);
            }
        }
        done < self.queue.len()
    }

    #[inline]
    fn advance(&mut self, world: &World, from: Spot, snakes: u8, arrival: u32) {
        for next in neighbors(world, from) {
            let known = &mut self.arrivals[next.index()];
            if *known == arrival {
                self.snakes[next.index()] |= snakes;
            } else if *known == 0 && self.opens[next.index()] <= arrival {
                (*known, self.snakes[next.index()]) = (arrival, snakes);
                self.queue.push(next);
            }
        }
    }

    /// The spots that the flood got to, each with the snakes that get there first.
    #[inline]
    pub(super) fn reached(&self) -> impl Iterator<Item = (Spot, SnakeSet)> {
        self.queue.iter().map(|&spot| (spot, SnakeSet::from_bits(self.snakes[spot.index()])))
    }

    /// The snakes that got anywhere on the last move.
    pub(super) fn last_arrivals(&self) -> SnakeSet {
        let last = self.queue.last().and_then(|&spot| self.arrival(spot));
        let wave = self.queue.iter().rev().take_while(|&&spot| self.arrival(spot) == last);
        SnakeSet::from_bits(wave.fold(0, |all, spot| all | self.snakes[spot.index()]))
    }

    #[inline]
    pub(super) fn arrival(&self, spot: Spot) -> Option<u32> {
        Some(self.arrivals[spot.index()]).filter(|&arrival| arrival > 0)
    }

    /// The closed spots, each with the move on which it opens.
    pub(super) fn obstacles(&self) -> impl Iterator<Item = (Spot, u32)> {
        self.closed.iter().map(|&spot| (spot, self.opens[spot.index()]))
    }
}

#[inline]
pub(super) fn neighbors(world: &World, from: Spot) -> impl Iterator<Item = Spot> {
    world.targets(from).into_iter().filter(|&next| world.grid()[next] != Code::WALL)
}
