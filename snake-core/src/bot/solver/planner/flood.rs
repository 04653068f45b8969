//! The earliest arrival at every place, for a head that could wait anywhere.

use alloc::vec::Vec;

use super::body::{Body, NEVER, Time};
use super::map::{Map, Place};

/// Whether a head may cut the free cells in two.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Cuts {
    Allowed,
    Avoided,
}

const END: u16 = u16::MAX;

/// Dijkstra's search, with a linked list of places for each time in place of a heap.
#[derive(Clone, Default)]
pub(crate) struct Flood {
    times: Vec<Time>,
    first_due: Vec<u16>,
    /// A place, and the next entry that is due at the same time.
    entries: Vec<(Place, u16)>,
}

impl Flood {
    /// Calls `visit` with each arrival in order of time, until it returns false.
    #[inline]
    pub(crate) fn run(
        &mut self,
        map: &Map,
        body: &Body,
        cuts: Cuts,
        mut visit: impl FnMut(Place, Time) -> bool,
    ) {
        self.times.clear();
        self.times.resize(map.len(), NEVER);
        self.first_due.clear();
        self.first_due.resize(map.len() + usize::from(body.length()) + 4, END);
        self.entries.clear();
        self.entries.push((body.head(), END));
        self.first_due[0] = 0;
        let (mut time, mut done) = (0, 0);
        while done < self.entries.len() {
            let mut entry = self.first_due[usize::from(time)];
            while entry != END {
                let place;
                (place, entry) = self.entries[usize::from(entry)];
                done += 1;
                if time == 0 || self.time(place) == time {
                    if time > 0 && !visit(place, time) {
                        return;
                    }
                    self.spread(map, body, cuts, place, time);
                }
            }
            time += 1;
        }
    }

    #[inline(always)]
    fn spread(&mut self, map: &Map, body: &Body, cuts: Cuts, from: Place, time: Time) {
        for (bearing, place) in map.exits(from) {
            let known = self.time(place);
            if known <= time + 1 {
                continue;
            }
            let mut arrival = body.life(place).max(time + 1);
            if cuts == Cuts::Avoided {
                arrival = arrival.max(body.cut_until(map, place, bearing, arrival));
            }
            // Every detour is an even number of moves.
            arrival += (arrival - time + 1) % 2;
            if arrival < known {
                self.times[usize::from(place)] = arrival;
                let first = &mut self.first_due[usize::from(arrival)];
                self.entries.push((place, *first));
                *first = self.entries.len() as u16 - 1;
            }
        }
    }

    /// The arrival at a place that has been visited.
    #[inline]
    pub(crate) fn time(&self, place: Place) -> Time {
        self.times[usize::from(place)]
    }
}
