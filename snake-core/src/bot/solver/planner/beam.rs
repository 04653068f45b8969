//! A beam search over time for routes to the food that keep the body compact.

use alloc::{vec, vec::Vec};

use super::body::{Body, Time, cut_until};
use super::guide::{Guide, HOPELESS};
use super::map::{Bearing, Map, Place};
use super::style::{Cost, MOVE};
use crate::bot::Budget;

/// The routes that go on from each move, no two of them from the same place.
const WIDTH: usize = 32;
/// The routes that a search returns.
const SHORTLIST: usize = 8;
/// A route is dropped once it looks worse than a finished one by this many moves without contact.
const SLACK: Cost = 12;
// In percent of the price for contact.
const OWN_CONTACT: Cost = 130;
const TURN: Cost = 6;
/// The price in positions of taking one route one move further.
const PRICE: u32 = 8;

/// The end of a route.
#[derive(Clone, Copy)]
struct Node {
    place: Place,
    bearing: u8,
    touches_wall: bool,
    parent: u32,
    cost: Cost,
}

#[derive(Clone)]
struct Arrival {
    node: usize,
    time: Time,
}

/// A set of places, a bit for each.
#[derive(Clone, Copy)]
struct Footprint<'a>(&'a [u64]);

impl Footprint<'_> {
    #[inline]
    fn contains(self, place: Place) -> bool {
        self.0[usize::from(place / 64)] >> (place % 64) & 1 != 0
    }
}

#[derive(Clone, Default)]
pub(crate) struct Beam {
    /// All routes, as a tree. Those from `front` on are the longest, and still growing.
    nodes: Vec<Node>,
    front: usize,
    /// The footprints of the front's routes, one after the other.
    footprints: Vec<u64>,
    next_footprints: Vec<u64>,
    words: usize,
    candidates: Vec<Node>,
    /// Each candidate's promise in the high half, and its index in the low.
    ranking: Vec<i64>,
    /// The last time at which a route ended on each place.
    taken: Vec<Time>,
    arrivals: Vec<Arrival>,
    cheapest_arrival: Cost,
}

impl Beam {
    /// A few good routes of different lengths, or `None` if the budget ends before any is found.
    pub(crate) fn search(
        &mut self,
        map: &Map,
        body: &Body,
        guide: &Guide,
        budget: &mut Budget,
    ) -> Option<Vec<Vec<Place>>> {
        self.begin(map, body);
        for time in 1..=guide.deadline {
            let routes = self.nodes.len() - self.front;
            if routes == 0 {
                break;
            }
            budget.spend(PRICE * routes as u32).then_some(())?;
            self.extend(map, body, guide, time);
            self.select(guide.food, time);
        }
        Some(self.shortlist().into_iter().map(|node| self.route_to(node)).collect())
    }

    fn begin(&mut self, map: &Map, body: &Body) {
        self.nodes.clear();
        let place = body.head();
        self.nodes.push(Node { place, bearing: 0, touches_wall: false, parent: 0, cost: 0 });
        (self.front, self.words, self.cheapest_arrival) = (0, map.len() / 64 + 1, HOPELESS / 2);
        self.footprints = vec![0; self.words];
        self.taken = vec![0; map.len()];
        self.arrivals.clear();
    }

    /// Lists every move from the front that can still lead to the food.
    fn extend(&mut self, map: &Map, body: &Body, guide: &Guide, time: Time) {
        self.candidates.clear();
        self.ranking.clear();
        let costs_ahead = guide.costs_at(time);
        let worst = self.cheapest_arrival + SLACK * (MOVE + guide.contact);
        let footprints = self.footprints.chunks_exact(self.words).map(Footprint);
        for (parent, footprint) in (self.front..self.nodes.len()).zip(footprints) {
            let node = self.nodes[parent];
            for (bearing, place) in map.exits(node.place).filter(|_| node.place != guide.food) {
                let ahead = costs_ahead[usize::from(place)];
                if body.life(place) > time || footprint.contains(place) || ahead >= HOPELESS {
                    continue;
                }
                let step = Step { node, footprint, place, bearing, time };
                let cost = node.cost + step.cost(map, body, guide);
                if cost + ahead <= worst {
                    self.ranking.push(i64::from(cost + ahead) << 32 | self.candidates.len() as i64);
                    let touches_wall = node.touches_wall || map.touches_wall(place);
                    let (bearing, parent) = (bearing as u8, parent as u32);
                    self.candidates.push(Node { place, bearing, touches_wall, parent, cost });
                }
            }
        }
    }

    /// Makes the most promising candidates the new front.
    fn select(&mut self, food: Place, time: Time) {
        self.ranking.sort_unstable();
        let old_front = core::mem::replace(&mut self.front, self.nodes.len());
        self.next_footprints.clear();
        for node in self.ranking.iter().map(|&rank| self.candidates[rank as u32 as usize]) {
            let taken = &mut self.taken[usize::from(node.place)];
            if node.place == food {
                self.cheapest_arrival = self.cheapest_arrival.min(node.cost);
                self.arrivals.push(Arrival { node: self.nodes.len(), time });
            } else if *taken == time || self.nodes.len() - self.front >= WIDTH {
                continue;
            }
            *taken = time;
            self.nodes.push(node);
            let from = (node.parent as usize - old_front) * self.words;
            let word = self.next_footprints.len() + usize::from(node.place / 64);
            self.next_footprints.extend_from_slice(&self.footprints[from..from + self.words]);
            self.next_footprints[word] |= 1 << (node.place % 64);
        }
        core::mem::swap(&mut self.footprints, &mut self.next_footprints);
    }

    /// The first arrival, and then the cheapest of those with the fewest picks near their time.
    /// Costs compare routes of about one length well, and those of different lengths badly.
    fn shortlist(&mut self) -> Vec<usize> {
        let [first, .., last] = &self.arrivals[..] else {
            return self.arrivals.iter().map(|arrival| arrival.node).collect();
        };
        let near = (usize::from(last.time - first.time) * 7 / 10 / SHORTLIST).max(1);
        let mut picks = vec![self.arrivals.remove(0)];
        while picks.len() < SHORTLIST {
            let crowding = |arrival: &Arrival| {
                let is_near =
                    |pick: &&Arrival| usize::from(pick.time.abs_diff(arrival.time)) < near;
                (picks.iter().filter(is_near).count(), self.nodes[arrival.node].cost)
            };
            let best = (0..self.arrivals.len()).min_by_key(|&at| crowding(&self.arrivals[at]));
            let Some(best) = best else { break };
            picks.push(self.arrivals.remove(best));
        }
        picks.into_iter().map(|pick| pick.node).collect()
    }

    fn route_to(&self, mut node: usize) -> Vec<Place> {
        let mut route = Vec::new();
        while node != 0 {
            route.push(self.nodes[node].place);
            node = self.nodes[node].parent as usize;
        }
        route.reverse();
        route
    }
}

/// One more move on the end of a route.
struct Step<'a> {
    node: Node,
    footprint: Footprint<'a>,
    place: Place,
    bearing: Bearing,
    time: Time,
}

impl Step<'_> {
    /// The guide's price, with the route itself taken into account.
    #[inline]
    fn cost(&self, map: &Map, body: &Body, guide: &Guide) -> Cost {
        let around = map.around(self.place);
        let at = |turn: Bearing| around[(self.bearing + turn) % 8];
        let is_own = |turn| self.footprint.contains(at(turn));
        // A footprint does not say when each place was passed; most touches are of recent ones.
        let horizon = self.time.max(guide.meal_time);
        let own_life = (body.length() + self.time).saturating_sub(4).max(horizon + 1);
        let life_at = |turn| if is_own(turn) { own_life } else { body.life(at(turn)) };
        let leaves_wall = if self.node.touches_wall { own_life } else { body.leaves_wall };
        let contacts = Cost::from(is_own(6)) + Cost::from(is_own(0)) + Cost::from(is_own(2));
        let turns = Cost::from(self.time > 1 && self.bearing != usize::from(self.node.bearing));
        guide.tolls[usize::from(self.place)]
            + guide.cut_cost(self.time, cut_until(life_at, horizon, leaves_wall))
            + guide.contact * (TURN * turns - OWN_CONTACT * contacts) / 100
    }
}
