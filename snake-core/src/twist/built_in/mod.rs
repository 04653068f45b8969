//! The twists that the games offer. They use nothing but the public API.
//!
//! Records depend on how a twist plays, so a correction raises its revision.

mod bonus;
mod common;
mod cycles;
mod lives;
mod mirror;
mod pair;
mod poison;
mod power;
mod sprint;
mod twin;
mod walls;
mod winged;
mod zen;

pub use bonus::Bonus;
pub use cycles::Cycles;
pub use lives::Lives;
pub use mirror::Mirror;
pub use poison::Poison;
pub use power::Power;
pub use sprint::Sprint;
pub use twin::Twin;
pub use walls::Walls;
pub use winged::Winged;
pub use zen::Zen;

use crate::twist::Twists;

/// What kills comes before the mirror shares a death, and that before a life is spent on it.
pub(super) fn all() -> Twists {
    let food = Twists::new().with(Bonus::default()).with(Walls::default()).with(Twin::default());
    let food = food.with(Poison::default()).with(Winged::default()).with(Power::default());
    let moves = food.with(Cycles::default()).with(Mirror::default()).with(Zen::default());
    moves.with(Lives::default()).with(Sprint::default())
}
