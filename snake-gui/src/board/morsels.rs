//! The food that comes, goes or moves during a tick.

use snake_core::{Cell, Edit, Event, FoodId, Item, Position, World};
use tiny_skia::Point;

use super::spine::centre;

/// Food that moves further than this, in cells either way, does not slide there but jumps.
const LONGEST_SLIDE: u32 = 2;

#[derive(Clone, Copy, PartialEq)]
enum Change {
    Comes,
    Goes,
    SlidesFrom(Position),
}

#[derive(Clone, Copy)]
pub(super) struct Morsel {
    at: Position,
    pub(super) kind: FoodId,
    pub(super) item: Option<Item>,
    change: Change,
}

impl Morsel {
    /// Whether this is the food that the world has on `at`.
    pub(super) fn is_on(&self, at: Position) -> bool {
        self.at == at && self.change != Change::Goes
    }

    /// Its centre and its size, in cells, this far through the tick.
    pub(super) fn pose(&self, progress: f32) -> (Point, f32) {
        let (place, left) = (centre(self.at), 1.0 - progress);
        match self.change {
            // It grows to a little over its size, and settles.
            Change::Comes => (place, 1.0 - 2.7 * left.powi(3) + 1.7 * left.powi(2)),
            Change::Goes => (place, 1.0 - progress.powi(2)),
            Change::SlidesFrom(from) => {
                let mut way = centre(from) - place;
                way.scale(left);
                (place + way, 1.0)
            }
        }
    }
}

/// What the last tick and its edits came to. Food that came and went within it never shows.
pub(super) fn of(world: &World) -> Vec<Morsel> {
    let (mut gone, mut arrivals) = (Vec::new(), Vec::new());
    // Takes the food off `at`, and tells where it lay before this tick.
    let lift = |arrivals: &mut Vec<(Position, Option<Position>)>, at| {
        let index = arrivals.iter().position(|&(cell, _)| cell == at);
        index.map_or(Some(at), |index| arrivals.swap_remove(index).1)
    };
    for event in world.events() {
        match event {
            Event::Spawned { at, .. } => arrivals.push((at, None)),
            Event::Ate { at, kind, item, .. } | Event::Vanished { at, kind, item, .. } => {
                let before = lift(&mut arrivals, at);
                gone.extend(before.map(|at| Morsel { at, kind, item, change: Change::Goes }));
            }
            Event::Edited { edit: Edit::MoveFood { from, to }, .. } => {
                let before = lift(&mut arrivals, from);
                arrivals.push((to, before));
            }
            _ => {}
        }
    }
    let mut morsels = gone;
    for (at, before) in arrivals {
        let Cell::Food(kind) = world.cell(at) else { continue };
        let morsel = Morsel { at, kind, item: world.item_at(at), change: Change::Comes };
        match before {
            Some(from) if from.x.abs_diff(at.x).max(from.y.abs_diff(at.y)) <= LONGEST_SLIDE => {
                morsels.push(Morsel { change: Change::SlidesFrom(from), ..morsel });
            }
            Some(at) => morsels.extend([Morsel { at, change: Change::Goes, ..morsel }, morsel]),
            None => morsels.push(morsel),
        }
    }
    morsels
}
