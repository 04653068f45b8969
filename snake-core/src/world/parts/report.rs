//! What a tick leaves for its events, and for the next tick.

use crate::geometry::Direction;
use crate::snake_id::SnakeSet;

/// What one tick did that the board does not show. A lone snake's fast path writes none.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Report {
    pub(crate) tick: u64,
    pub(crate) moved: SnakeSet,
    pub(crate) tails_kept: SnakeSet,
    pub(crate) ate: SnakeSet,
    pub(crate) died: SnakeSet,
    pub(crate) food_cleared: bool,
    pub(crate) shrank: Option<Direction>,
}

impl Report {
    #[inline]
    pub(crate) fn empty(tick: u64) -> Self {
        let nobody = SnakeSet::EMPTY;
        Self {
            tick,
            moved: nobody,
            tails_kept: nobody,
            ate: nobody,
            died: nobody,
            food_cleared: false,
            shrank: None,
        }
    }
}

/// What the next tick may skip.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FastPath {
    /// One snake without health needs no upkeep, on a field without warps.
    Lone,
    /// The same, but its tail may have to follow it through a warp.
    LoneAmongWarps,
    /// Unless one dies, the living snakes may move without collisions being judged.
    Joint,
    /// The same, where hazards may lie.
    JointAmongHazards,
    /// The same, where there may be warps as well.
    JointAmongWarps,
    /// Every phase is needed.
    None,
}
