use crate::{SnakeId, World};

/// What a world is worth to a snake. More is better, and a search counts at most 800,000 either way.
pub type Score = i32;

/// Judges the worlds at which an [`AlphaBeta`](super::AlphaBeta) search stops. The search itself
/// knows a win from a loss.
pub trait Evaluation {
    /// What a meal is worth for each tick by which it comes sooner. At 0, a snake that can eat
    /// whenever it likes may put that off.
    const HASTE: u8 = 1;

    /// What a running game is worth to `snake`, which is alive.
    fn worth(&mut self, world: &World, snake: SnakeId) -> Score;

    /// The worth of dying together with the last rival. By default it only beats a loss.
    fn draw(&self, world: &World) -> Score {
        _ = world;
        Score::MIN
    }

    /// What one call of [`worth`](Self::worth) takes from the [`Budget`](super::Budget). The default
    /// suits one flood of the field.
    fn price(&self, world: &World) -> u32 {
        world.rules().size().cell_count()
    }
}
