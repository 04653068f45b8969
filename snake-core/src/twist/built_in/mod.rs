//! The twists that the games offer. They use nothing but the public API.
//!
//! Records depend on how a twist plays, so a correction raises its revision.

mod bonus;
mod common;
mod cycles;
mod key;
mod lives;
mod mirror;
mod pair;
mod poison;
mod portal;
mod power;
mod remains;
mod sokoban;
mod sprint;
mod twin;
mod walls;
mod winged;
mod zen;

pub use bonus::Bonus;
pub use cycles::Cycles;
pub use key::Key;
pub use lives::Lives;
pub use mirror::Mirror;
pub use poison::Poison;
pub use portal::Portal;
pub use power::Power;
pub use remains::Remains;
pub use sokoban::Sokoban;
pub use sprint::Sprint;
pub use twin::Twin;
pub use walls::Walls;
pub use winged::Winged;
pub use zen::Zen;
