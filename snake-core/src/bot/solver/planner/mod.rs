//! Finds the route to the food that leaves the least work for the rest of the game.
//!
//! Every route along the streets is safe, so the search is only about cost.
//!
//! 1. `guide` is a table of the cheapest way to the food from each place at each time, as the tail
//!    frees cells. Lying against the body or a wall makes a move cheaper, and fencing cells off
//!    makes it dearer.
//! 2. `beam` follows that table, takes each route's own cells into account, and returns eight
//!    routes of different lengths. Each of the three sets of prices in `style` gives one search.
//! 3. `value` judges a route by its length, plus the moves that the resulting body will cost later.
//!    That estimate is linear in the twelve `features`, with weights by field size and fill level.
//!    The example `fit_solver` fits them.
//! 4. Every ten moves, one more search looks for a better rest of the way.
//!
//! On a field of more than `MAX_CELLS` this does not fit the budget. The driver then takes the
//! shortest way along the streets that fences nothing off, which is as safe but takes more moves.
//!
//! The inner loops have `inline(always)`, without which the solver needs many more instructions.

mod beam;
mod body;
mod escape;
mod features;
mod flood;
mod guide;
mod map;
mod style;
mod value;
mod weights;

use alloc::vec::Vec;

pub(super) use self::body::Meal;
use self::map::{Map, Place};
use self::style::{STYLES, Style};
use self::{beam::Beam, body::Body, escape::escape, features::Surveyor, guide::Guide};
use super::streets::Streets;
use crate::bot::Budget;
use crate::{Direction, Position, Snake};

/// The largest field on which a search can fit into the default budget.
const MAX_CELLS: u32 = 4096;
/// The moves between two searches for a better route.
const PATIENCE: u32 = 10;

#[derive(Clone)]
pub(super) struct Planner {
    map: Map,
    body: Body,
    /// The body at the end of the route that is being judged.
    outcome: Body,
    guide: Guide,
    beam: Beam,
    surveyor: Surveyor,
    /// The worth of the body at the end of the current route, in the units of [`value::of`].
    prospect: Option<i64>,
    searches: usize,
    searches_due: usize,
    moves_since_search: u32,
}

impl Planner {
    pub(super) fn new(streets: Streets) -> Option<Self> {
        (streets.size().cell_count() <= MAX_CELLS).then(|| Self {
            map: Map::new(streets),
            body: Body::default(),
            outcome: Body::default(),
            guide: Guide::default(),
            beam: Beam::default(),
            surveyor: Surveyor::default(),
            prospect: None,
            searches: 0,
            searches_due: STYLES.len(),
            moves_since_search: 0,
        })
    }

    /// Forgets the current route.
    pub(super) fn start_afresh(&mut self) {
        (self.prospect, self.searches, self.searches_due) = (None, 0, STYLES.len());
    }

    /// Replaces `route`, last move first, if it finds a better one. Call it once for each move:
    /// it tries every style on new food, and one more now and then on the way.
    pub(super) fn improve(
        &mut self,
        route: &mut Vec<Direction>,
        snake: Snake<'_>,
        meal: Meal,
        budget: &mut Budget,
    ) {
        self.moves_since_search += 1;
        if self.moves_since_search >= PATIENCE && !(1..=4).contains(&route.len()) {
            self.searches_due = self.searches_due.max(1);
        }
        if self.searches_due == 0 || !budget.spend(self.map.len() as u32) {
            return;
        }
        self.body.read(&self.map, snake);
        self.body.guard(self.map.place_of(meal.at));
        let due = self.searches_due;
        while self.searches_due > 0 {
            let style = &STYLES[self.searches % STYLES.len()];
            let is_finished = self.search(style, route, meal, budget).is_some();
            // A search that ran out on the leftovers of others gets the next move's budget.
            if is_finished || self.searches_due == due {
                self.searches += 1;
                self.searches_due -= 1;
                self.moves_since_search = 0;
            }
            if !is_finished {
                break;
            }
        }
    }

    /// Returns `None` if the budget ends first.
    fn search(
        &mut self,
        style: &Style,
        best: &mut Vec<Direction>,
        meal: Meal,
        budget: &mut Budget,
    ) -> Option<()> {
        let (map, food) = (&self.map, self.map.place_of(meal.at));
        self.guide.chart(map, &self.body, food, style, budget)?;
        for route in self.beam.search(map, &self.body, &self.guide, budget)? {
            budget.spend(Surveyor::price(map)).then_some(())?;
            self.outcome.set_to_outcome(map, &self.body, &route, meal);
            let prospect = value::of(map, &self.outcome, &mut self.surveyor);
            let total = |moves: usize, prospect| moves as i64 * value::MOVE + prospect;
            let is_better = self
                .prospect
                .is_none_or(|current| total(route.len(), prospect) < total(best.len(), current));
            if is_better && escape(map, &self.outcome, None, budget).is_some() {
                self.prospect = Some(prospect);
                *best = self.directions(&route);
            }
        }
        Some(())
    }

    /// Moves, last first, after which the snake cannot be trapped: none if that is so already.
    pub(super) fn way_to_safety(
        &mut self,
        snake: Snake<'_>,
        food: Option<Position>,
        budget: &mut Budget,
    ) -> Option<Vec<Direction>> {
        self.prospect = None;
        self.body.read(&self.map, snake);
        let route = escape(&self.map, &self.body, food.map(|at| self.map.place_of(at)), budget)?;
        Some(self.directions(&route))
    }

    fn directions(&self, route: &[Place]) -> Vec<Direction> {
        let from = |index: usize| index.checked_sub(1).map_or(self.body.head(), |last| route[last]);
        (0..route.len()).rev().map(|index| self.map.direction(from(index), route[index])).collect()
    }
}
