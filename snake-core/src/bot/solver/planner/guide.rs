//! The cheapest way to the food from every place at every time, if a route could cross itself.

use alloc::vec::Vec;

use super::body::{Body, NEVER, Time};
use super::flood::{Cuts, Flood};
use super::map::{Map, Place};
use super::style::{Cost, MOVE, Style};
use crate::bot::Budget;

/// Costs from here up mean that the food is out of reach.
pub(crate) const HOPELESS: Cost = 1 << 29;

// In percent of a style's price for contact.
const WALL_CONTACT: Cost = 80;
const WAITING: Cost = 70;
/// A contact earns in full if it outlasts the meal by this percentage of the snake's length.
const LASTING: i32 = 60;
/// Contact gets dearer with the snake's length up to here, which keeps all sums in range.
const LONGEST: i32 = 1200;

#[derive(Clone)]
struct Street {
    from: Place,
    to: Place,
    opens: Time,
    cut_until: Time,
}

#[derive(Clone, Default)]
pub(crate) struct Guide {
    pub(crate) food: Place,
    /// When the meal is expected: contacts and cuts count for how long they outlast it.
    pub(crate) meal_time: Time,
    /// The latest arrival that is searched for.
    pub(crate) deadline: Time,
    /// The style's prices, for this snake.
    pub(crate) contact: Cost,
    pub(crate) cut: Cost,
    /// The cost of entering each place, less what its contacts with the present body earn.
    pub(crate) tolls: Vec<Cost>,
    /// A row of places for each time.
    costs: Vec<Cost>,
    /// The streets that can be taken from even and from odd times, by when they open.
    streets: [Vec<Street>; 2],
    flood: Flood,
}

impl Guide {
    /// Returns `None` if that costs more than the budget has.
    pub(crate) fn chart(
        &mut self,
        map: &Map,
        body: &Body,
        food: Place,
        style: &Style,
        budget: &mut Budget,
    ) -> Option<()> {
        budget.spend(8 * map.len() as u32).then_some(())?;
        self.flood.run(map, body, style.cuts, |place, _| place != food);
        let (earliest, side) = (self.flood.time(food).min(map.len() as Time), map.side as i32);
        self.food = food;
        self.meal_time = earliest + (side * style.delay / 100) as Time;
        self.deadline =
            earliest + 8 + ((side + i32::from(earliest) / 2) * style.reach / 100) as Time;
        self.contact = style.contact * (i32::from(body.length()).min(LONGEST) + 20) / 400;
        self.cut = style.cut;
        budget.spend(map.len() as u32 * u32::from(self.deadline) / 8).then_some(())?;
        self.set_tolls(map, body);
        self.list_streets(map, body);
        self.work_backwards(map.len());
        Some(())
    }

    /// The cost from each place after move number `time`.
    pub(crate) fn costs_at(&self, time: Time) -> &[Cost] {
        &self.costs[usize::from(time) * self.tolls.len()..][..self.tolls.len()]
    }

    /// The cost of a cut that is made at `time` and lasts until `until`.
    #[inline]
    pub(crate) fn cut_cost(&self, time: Time, until: Time) -> Cost {
        self.cut * Cost::from(until.saturating_sub(time.max(self.meal_time)))
    }

    fn set_tolls(&mut self, map: &Map, body: &Body) {
        let (contact, meal_time) = (self.contact, self.meal_time);
        let lasting = (i32::from(body.length()) * LASTING / 100).max(1);
        let earns = |place| match body.life(place) {
            NEVER => contact * WALL_CONTACT / 100,
            life if life <= meal_time => 0,
            life => contact * i32::from(life - meal_time).min(lasting) / lasting,
        };
        // Each move also loses about one contact at the tail.
        let toll = |place| MOVE + contact - map.beside(place).map(earns).iter().sum::<Cost>();
        self.tolls.clear();
        self.tolls.extend((0..map.len() as Place).map(toll));
    }

    fn list_streets(&mut self, map: &Map, body: &Body) {
        self.streets.iter_mut().for_each(Vec::clear);
        self.flood.run(map, body, Cuts::Allowed, |from, time| {
            for (bearing, to) in map.exits(from).filter(|_| from != self.food) {
                let opens = body.life(to).max(time + 1);
                let cut_until = body.cut_until(map, to, bearing, opens.max(self.meal_time));
                self.streets[usize::from(time % 2)].push(Street { from, to, opens, cut_until });
            }
            time < self.deadline
        });
        self.streets.iter_mut().for_each(|list| list.sort_unstable_by_key(|street| street.opens));
    }

    fn work_backwards(&mut self, places: usize) {
        let mut costs = core::mem::take(&mut self.costs);
        costs.resize(places * (usize::from(self.deadline) + 3), 0);
        costs[places * (usize::from(self.deadline) + 1)..].fill(2 * HOPELESS);
        let two_waits = 2 * (MOVE + self.contact * WAITING / 100);
        for time in (1..=self.deadline).rev() {
            let (now, later) = costs[usize::from(time) * places..].split_at_mut(places);
            for (cost, after_waiting) in now.iter_mut().zip(&later[places..]) {
                *cost = after_waiting + two_waits;
            }
            now[usize::from(self.food)] = 0;
            let streets = &self.streets[usize::from(time % 2)];
            for street in &streets[..streets.partition_point(|street| street.opens <= time + 1)] {
                let (from, to) = (usize::from(street.from), usize::from(street.to));
                let cost = later[to] + self.tolls[to] + self.cut_cost(time + 1, street.cut_until);
                now[from] = now[from].min(cost);
            }
        }
        self.costs = costs;
    }
}
