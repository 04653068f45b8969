//! The list of the built-in twists.

use super::built_in::{
    Bonus, Cycles, Key, Lives, Mirror, Poison, Portal, Power, Remains, Sokoban, Sprint, Twin,
    Walls, Winged, Zen,
};
use super::list::Twists;

impl Twists {
    /// Every [`built_in`](super::built_in) twist, in the order in which they combine best.
    pub fn built_in() -> Self {
        // A head jumps before it becomes the tail.
        let food = Self::new().with(Bonus::default()).with(Walls::default()).with(Portal).with(Key);
        let food = food.with(Twin::default()).with(Poison::default()).with(Winged::default());
        // A box is pushed once the moves are settled, and before `zen` takes it for a wall.
        let moves = food.with(Power::default()).with(Cycles).with(Mirror::default());
        let moves = moves.with(Sokoban::default()).with(Zen);
        // What kills comes before the mirror shares a death, and that before a life is spent on it.
        moves.with(Remains::default()).with(Lives::default()).with(Sprint::default())
    }
}
