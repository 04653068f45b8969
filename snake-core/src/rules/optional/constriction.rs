//! Battlesnake's constrictor: every tick clears the food, restores health and grows each snake.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Constriction;

impl Constriction {
    /// The segments that a snake gains, so that its tail stays put on the next move.
    #[inline]
    pub(crate) fn growth(self, stacked: u32, room_to_grow: u32) -> u32 {
        u32::from(stacked == 0 && room_to_grow > 0)
    }
}
