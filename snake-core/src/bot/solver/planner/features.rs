//! The measures of a body from which the moves still to come are estimated.

use super::body::{Body, NEVER};
use super::flood::{Cuts, Flood};
use super::map::{Map, Place};
use crate::Position;

pub(crate) const FEATURE_COUNT: usize = 12;

/// A feature of 1.
pub(crate) const ONE: i64 = 256;

/// In order:
///
/// - the mean time to a free cell and its mean square, first with cuts and then without;
/// - the mean distance to a free cell;
/// - the spread of the cells that are free, and of those that soon will be;
/// - the sides of segments that touch the wall, counted plainly and by how long they stay;
/// - those that touch other segments, counted plainly, by how long they stay, and by its square.
pub(crate) type Features = [i64; FEATURE_COUNT];

#[derive(Clone, Default)]
pub(crate) struct Surveyor {
    pub(crate) with_cuts: Flood,
    pub(crate) without_cuts: Flood,
}

impl Surveyor {
    /// What one survey costs, in positions.
    pub(crate) fn price(map: &Map) -> u32 {
        3 * map.len() as u32
    }

    pub(crate) fn features(&mut self, map: &Map, body: &Body) -> Features {
        let (length, side) = (i64::from(body.length()), map.side);
        let (head, soon) = (map.position(body.head()), (2 * side).min(length / 2));
        let (mut free, mut soon_free) = (Scatter::default(), Scatter::default());
        let (mut distance, mut wall, mut contact) = (0, [0; 2], [0; 3]);
        for place in 0..map.len() as Place {
            let (life, at) = (i64::from(body.life(place)), map.position(place));
            if life <= soon {
                soon_free.add(at);
            }
            if life == 0 {
                free.add(at);
                distance += i64::from(map.streets.distance(head, at));
                continue;
            }
            for other in map.beside(place).map(|other| body.life(other)) {
                let (is_wall, is_later) = (other == NEVER, i64::from(other) > life + 1);
                let (by_wall, by_body) = (i64::from(is_wall), i64::from(is_later && !is_wall));
                wall = [wall[0] + by_wall, wall[1] + by_wall * life];
                let by_life = by_body * life;
                contact = [contact[0] + by_body, contact[1] + by_life, contact[2] + by_life * life];
            }
        }
        if free.count == 0 {
            return [0; FEATURE_COUNT];
        }
        let quick = arrivals(&mut self.with_cuts, map, body, Cuts::Allowed, free.count);
        let tidy = arrivals(&mut self.without_cuts, map, body, Cuts::Avoided, free.count);
        // A contact matters more on a larger field, so that one weight can serve many sizes.
        let per_contact = ONE * side / 16;
        [
            ONE * quick[0] / free.count,
            ONE * quick[1] / (4 * side * free.count),
            ONE * tidy[0] / free.count,
            ONE * tidy[1] / (4 * side * free.count),
            ONE * distance / free.count,
            free.spread(),
            soon_free.spread(),
            per_contact * wall[0],
            per_contact * wall[1] / length,
            per_contact * contact[0],
            per_contact * contact[1] / length,
            per_contact * contact[2] / (length * length),
        ]
    }
}

/// The sum of the times to the `free` cells, and of their squares.
#[inline(always)]
fn arrivals(flood: &mut Flood, map: &Map, body: &Body, cuts: Cuts, mut free: i64) -> [i64; 2] {
    let mut sums = [0; 2];
    flood.run(map, body, cuts, |place, time| {
        let is_free = i64::from(body.life(place) == 0);
        let time = is_free * i64::from(time);
        sums = [sums[0] + time, sums[1] + time * time];
        free -= is_free;
        free > 0
    });
    sums
}

#[derive(Clone, Default)]
struct Scatter {
    count: i64,
    x: i64,
    y: i64,
    squares: i64,
}

impl Scatter {
    #[inline]
    fn add(&mut self, at: Position) {
        let (x, y) = (i64::from(at.x), i64::from(at.y));
        self.count += 1;
        self.x += x;
        self.y += y;
        self.squares += x * x + y * y;
    }

    /// The root of the mean squared distance from the centre.
    fn spread(&self) -> i64 {
        let variance = self.squares * self.count - self.x * self.x - self.y * self.y;
        (ONE * ONE * variance / (self.count * self.count)).isqrt()
    }
}
