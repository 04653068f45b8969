//! What an agent would be told of one position, outside any batch.

use alloc::{vec, vec::Vec};

use super::action::Action;
use super::buffers::LengthError;
use super::draw::{DrawCache, Painter};
use super::mask::Mask;
use super::view::View;
use crate::snake_id::{SnakeId, SnakeSet};
use crate::twist::Game;
use crate::world::World;

impl View {
    /// Writes what `snake` sees, as a batch with actions of type `A` would. So a policy that has
    /// learnt in a batch can play anywhere.
    ///
    /// ```
    /// use snake_core::batch::{Sight, Turn, View};
    /// use snake_core::{Rules, SnakeId, World};
    ///
    /// let mut seen = [0; 9];
    /// View::window(1).observe::<Turn>(&World::new(Rules::classic(), 1), SnakeId::FIRST, &mut seen)?;
    /// assert_eq!([seen[4], seen[7]], [Sight::Head as u8, Sight::Body as u8]);
    /// # Ok::<(), snake_core::batch::LengthError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If `out` does not have the length of the view's [`shape`](Self::shape).
    ///
    /// # Panics
    ///
    /// If the world has no such snake.
    pub fn observe<A: Action>(
        self,
        world: &World,
        snake: SnakeId,
        out: &mut [u8],
    ) -> Result<(), LengthError> {
        let painter = Painter::new::<A>(self, world.rules());
        LengthError::check("out", out, painter.observation_len())?;
        painter.draw(
            world,
            &mut DrawCache::default(),
            SnakeSet::only(world.snake(snake).id()),
            out,
        );
        Ok(())
    }
}

impl Mask {
    /// Whether it allows `snake` each of [`Action::CHOICES`], as in a batch.
    ///
    /// # Panics
    ///
    /// If the game has no such snake.
    pub fn of<A: Action, R>(self, game: &Game<R>, snake: SnakeId) -> Vec<bool> {
        let (heading, mut mask) =
            (game.world().snake(snake).heading(), vec![false; A::CHOICES.len()]);
        A::write_mask(self.legal_moves(game, snake, !A::IS_RELATIVE), heading, &mut mask);
        mask
    }
}
