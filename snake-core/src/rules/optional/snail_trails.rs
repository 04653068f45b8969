//! Battlesnake's Snail Mode: tails leave hazards behind, and all hazards fade.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SnailTrails;

impl SnailTrails {
    /// The layers that a move leaves where the tail was, by the snake as it was before the move.
    #[inline]
    pub(crate) fn layers(self, length: u32, stacked: u32) -> u8 {
        if stacked == 0 { length.try_into().unwrap_or(u8::MAX) } else { 0 }
    }
}
