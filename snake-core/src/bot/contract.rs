use alloc::boxed::Box;
use core::any::Any;

use super::budget::Budget;
use crate::{Direction, SnakeId, World};

/// Something that steers a snake. The type must be `Clone`, so that a crew or a batch can be copied.
///
/// ```
/// use snake_core::bot::{Bot, Budget};
/// use snake_core::{Direction, Input, Rules, SnakeId, World};
///
/// /// Goes straight on until it has to turn.
/// #[derive(Clone)]
/// struct Stubborn;
///
/// impl Bot for Stubborn {
///     fn choose(&mut self, world: &World, snake: SnakeId, _: &mut Budget) -> Direction {
///         let (ahead, moves) = (world.snake(snake).heading(), world.clear_moves(snake));
///         if moves.contains(ahead) { ahead } else { moves.get(0).unwrap_or(ahead) }
///     }
/// }
///
/// let mut world = World::new(Rules::classic(), 0);
/// for _ in 0..50 {
///     let turn = Stubborn.choose(&world, SnakeId::FIRST, &mut Budget::default());
///     world.step(Input::turn(turn));
/// }
/// assert!(!world.is_over());
/// ```
pub trait Bot: CloneBot + Any + Send + Sync {
    /// The next move of `snake`, which must be a snake of `world`.
    ///
    /// A bot that searches pays for it from `budget`, and settles for a cheaper answer once that
    /// is spent. It may remember its plans, but cannot count on its move being played, nor on
    /// seeing the same game again.
    fn choose(&mut self, world: &World, snake: SnakeId, budget: &mut Budget) -> Direction;

    /// For a server, which has a clock and spare cores: a second bot to ask about the same
    /// position on another thread. From now on the two share what they find, and each `choose`
    /// goes on where the last one stopped. Their moves are then no longer repeatable.
    ///
    /// By default a bot has none.
    fn helper(&mut self) -> Option<Box<dyn Bot>> {
        None
    }
}

/// Clones a boxed bot. Every bot that is `Clone` has it.
#[diagnostic::on_unimplemented(message = "a bot must be `Clone`, and `{Self}` is not")]
pub trait CloneBot {
    fn boxed(&self) -> Box<dyn Bot>;
}

impl<B: Bot + Clone> CloneBot for B {
    fn boxed(&self) -> Box<dyn Bot> {
        Box::new(self.clone())
    }
}

impl Clone for Box<dyn Bot> {
    fn clone(&self) -> Self {
        self.boxed()
    }
}
