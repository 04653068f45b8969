//! The way back to safety for a body that lies across the streets, or has yet to grow.

use alloc::{vec, vec::Vec};

use super::body::{Body, Time};
use super::map::{Map, Place};
use crate::bot::Budget;

/// How many steps the search may try for each move that it needs.
const TRIES_PER_MOVE: usize = 16;
/// The price in positions of one try.
const PRICE: u32 = 3;

/// A route along the streets, clear of `food`, after which the body keeps to them and its tail
/// moves. It is empty if that is so already.
pub(crate) fn escape(
    map: &Map,
    body: &Body,
    food: Option<Place>,
    budget: &mut Budget,
) -> Option<Vec<Place>> {
    let needed = usize::from(body.strays_until.max(body.stacked));
    if needed == 0 {
        return Some(Vec::new());
    }
    let mut lives = body.lives.clone();
    // A depth-first search: each place of the route with its former life, and the exits tried.
    let mut route: Vec<(Place, Time)> = Vec::new();
    let mut tried = vec![0];
    for _ in 0..TRIES_PER_MOVE * (needed + 4) {
        budget.spend(PRICE).then_some(())?;
        let (from, time) = (route.last().map_or(body.head(), |step| step.0), tried.len() as Time);
        let is_open = |&to: &Place| lives[usize::from(to)] <= time && Some(to) != food;
        let mut exits: Vec<Place> = map.exits(from).map(|(_, to)| to).filter(is_open).collect();
        // The tighter place first, which keeps the most room for later.
        let room = |&to: &Place| map.beside(to).iter().filter(|next| is_open(next)).count();
        exits.sort_by_key(room);
        let attempt = tried.last_mut()?;
        if let Some(&to) = exits.get(*attempt) {
            *attempt += 1;
            route.push((to, core::mem::replace(&mut lives[usize::from(to)], time + body.length())));
            tried.push(0);
        } else {
            let (place, life) = route.pop()?;
            lives[usize::from(place)] = life;
            tried.pop();
        }
        if route.len() == needed {
            return Some(route.into_iter().map(|(place, _)| place).collect());
        }
    }
    None
}
