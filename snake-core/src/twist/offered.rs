//! The list of the built-in twists.

use super::built_in::{
    Bonus, Cycles, Lives, Mirror, Poison, Power, Sprint, Twin, Walls, Winged, Zen,
};
use super::list::Twists;

impl Twists {
    /// Every [`built_in`](super::built_in) twist, in the order in which they combine best.
    pub fn built_in() -> Self {
        // What kills comes before the mirror shares a death, and that before a life is spent on it.
        let food = Self::new().with(Bonus::default()).with(Walls::default()).with(Twin::default());
        let food = food.with(Poison).with(Winged::default()).with(Power::default());
        let moves = food.with(Cycles).with(Mirror::default()).with(Zen);
        moves.with(Lives::default()).with(Sprint::default())
    }
}
