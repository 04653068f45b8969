//! A snake as the planner sees it: when it leaves each place.

use alloc::vec::Vec;

use super::map::{Bearing, Map, Place};
use crate::{Position, Snake};

/// A number of moves from now.
pub(crate) type Time = u16;

/// The life of a wall, and the time of an arrival that does not happen.
pub(crate) const NEVER: Time = Time::MAX;

/// Food, and what eating it does.
#[derive(Clone, Copy)]
pub(crate) struct Meal {
    pub(crate) at: Position,
    pub(crate) growth: u8,
    pub(crate) grows_at_once: bool,
}

#[derive(Clone, Default)]
pub(crate) struct Body {
    /// Tail first.
    pub(crate) places: Vec<Place>,
    /// The moves for which the tail stays put.
    pub(crate) stacked: Time,
    /// For each place and then the wall, the first move that may end there: 0 if it is free.
    pub(crate) lives: Vec<Time>,
    /// When the body stops touching the wall.
    pub(crate) leaves_wall: Time,
    /// When all of it lies along the streets.
    pub(crate) strays_until: Time,
}

impl Body {
    pub(crate) fn read(&mut self, map: &Map, snake: Snake<'_>) {
        self.places.clear();
        self.places.extend(snake.cells().map(|cell| map.place_of(cell)));
        self.places.reverse();
        self.settle(map, snake.stacked() as usize);
    }

    /// Becomes `before` after it has followed `route` and eaten at the end.
    pub(crate) fn set_to_outcome(&mut self, map: &Map, before: &Self, route: &[Place], meal: Meal) {
        let length = usize::from(before.length()) + usize::from(meal.growth);
        let spare = if meal.grows_at_once { meal.growth.saturating_sub(1) } else { meal.growth };
        let covered = (length - usize::from(spare)).min(before.places.len() + route.len());
        self.places.clear();
        self.places.extend(before.places.iter().chain(route));
        self.places.drain(..self.places.len() - covered);
        self.settle(map, length - covered);
    }

    fn settle(&mut self, map: &Map, stacked: usize) {
        self.stacked = stacked.min(map.len()) as Time;
        (self.leaves_wall, self.strays_until) = (0, 0);
        self.lives.clear();
        self.lives.resize(map.len(), 0);
        self.lives.push(NEVER);
        let mut behind = None;
        for (&place, life) in self.places.iter().zip(self.stacked + 1..) {
            // A place has an earlier life only if the body covers both twins.
            let earlier = core::mem::replace(&mut self.lives[usize::from(place)], life);
            self.strays_until = self.strays_until.max(earlier);
            if behind.replace(place).is_some_and(|from| map.exits(from).all(|(_, to)| to != place))
            {
                self.strays_until = life - 1;
            }
            if map.touches_wall(place) {
                self.leaves_wall = life;
            }
        }
    }

    /// Food on one twin can be eaten only after the tail has left the other.
    pub(crate) fn guard(&mut self, food: Place) {
        let life = &mut self.lives[usize::from(food)];
        *life += Time::from(*life > 0);
    }

    pub(crate) fn head(&self) -> Place {
        self.places[self.places.len() - 1]
    }

    pub(crate) fn length(&self) -> Time {
        self.places.len() as Time + self.stacked
    }

    #[inline]
    pub(crate) fn life(&self, place: Place) -> Time {
        self.lives[usize::from(place)]
    }

    /// [`cut_until`] for this body alone.
    #[inline]
    pub(crate) fn cut_until(&self, map: &Map, place: Place, bearing: Bearing, time: Time) -> Time {
        let around = map.around(place);
        cut_until(|turn| self.life(around[(bearing + turn) % 8]), time, self.leaves_wall)
    }
}

/// Until when a head that arrives at `time` cuts the free cells in two, by touching something
/// ahead with a gap beside it. `life_at` takes a bearing relative to the move.
#[inline]
pub(crate) fn cut_until(life_at: impl Fn(Bearing) -> Time, time: Time, leaves_wall: Time) -> Time {
    match (life_at(6) > time, life_at(0), life_at(2) > time) {
        (false, NEVER, false) => leaves_wall,
        (false, ahead, false) => ahead.max(finite(life_at(7))).max(finite(life_at(1))),
        (true, ahead, false) if ahead <= time => finite(life_at(1)),
        (false, ahead, true) if ahead <= time => finite(life_at(7)),
        _ => 0,
    }
}

/// The only wall that can be touched by a corner alone is the spare one, and that cuts nothing.
#[inline]
fn finite(life: Time) -> Time {
    if life == NEVER { 0 } else { life }
}
