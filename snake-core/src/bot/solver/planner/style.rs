//! The ways to search. Each prices moves differently, so together they offer unlike routes.

use super::flood::Cuts;

/// The price of a route while it is searched for. A plain move costs [`MOVE`].
pub(crate) type Cost = i32;

pub(crate) const MOVE: Cost = 256;

#[derive(Clone)]
pub(crate) struct Style {
    /// What lying against a body or wall earns, for a snake of about 400 cells.
    pub(crate) contact: Cost,
    /// What cutting the free cells in two costs, for each move that the cut lasts after the meal.
    pub(crate) cut: Cost,
    /// How the earliest arrival is reckoned.
    pub(crate) cuts: Cuts,
    /// How much later than that the meal is expected, in percent of the field's side.
    pub(crate) delay: i32,
    /// How much later it may be, in percent of the side plus half the earliest arrival.
    pub(crate) reach: i32,
}

pub(crate) const STYLES: [Style; 3] = [
    Style { contact: 800, cut: 8, cuts: Cuts::Allowed, delay: 60, reach: 160 },
    Style { contact: 2000, cut: 300, cuts: Cuts::Avoided, delay: 30, reach: 60 },
    Style { contact: 6000, cut: 75, cuts: Cuts::Avoided, delay: 30, reach: 200 },
];
