//! From an observation to the network's inputs, each of which is on or off.

use snake_core::batch::{Plane, View};

const RADIUS: u8 = 5;
const CELLS: usize = (2 * RADIUS as usize + 1).pow(2);

/// The agents steer by `Turn`, so the snake always faces the top row.
pub(crate) const VIEW: View = View::rich_window(RADIUS);

/// Each cell of these planes has an input for each byte from 1 to the number beside it, which also
/// stands for all larger ones. So the network can tell a tail from a segment that will stay.
const MAPS: [(Plane, u8); 6] = [
    (Plane::Wall, 1),
    (Plane::Food, 1),
    (Plane::RivalHead, 1),
    (Plane::LongerHead, 1),
    (Plane::Body, LEVELS),
    (Plane::RivalBody, LEVELS),
];
const LEVELS: u8 = 4;
/// Health and the lead in length each fall into one of this many ranges.
const RANGES: usize = 11;

pub(crate) const INPUTS: usize = MAPS.len() * LEVELS as usize * CELLS + 2 * RANGES;

/// The inputs that are on.
pub(crate) fn active(observation: &[u8]) -> Vec<usize> {
    let plane = |plane: Plane| &observation[plane as usize * CELLS..][..CELLS];
    let figure = |of: Plane| usize::from(plane(of)[0]);
    let lead = (figure(Plane::Length) + RANGES / 2).saturating_sub(figure(Plane::RivalLength));
    let mut active = Vec::with_capacity(CELLS);
    active.extend([figure(Plane::Health) / 10, RANGES + lead.min(RANGES - 1)]);
    for (map, (of, most)) in MAPS.into_iter().enumerate() {
        for (cell, &byte) in plane(of).iter().enumerate().filter(|&(_, &byte)| byte > 0) {
            let level = map * usize::from(LEVELS) + usize::from(byte.min(most) - 1);
            active.push(2 * RANGES + level * CELLS + cell);
        }
    }
    active
}
