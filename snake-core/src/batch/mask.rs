use crate::geometry::Directions;
use crate::snake_id::SnakeId;
use crate::world::World;

/// Which moves a mask allows. A snake may still make any other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mask {
    /// Every move that is not certainly fatal, as [`World::safe_moves`] gives them. Under
    /// Battlesnake's rules that includes the body of a rival that could die first.
    #[default]
    Safe,
    /// Only moves onto a free cell, food or a tail that is not stacked, as [`World::clear_moves`]
    /// gives them. This suits training among rivals. It may allow nothing where a safe move is left.
    Clear,
}

impl Mask {
    #[inline(always)]
    pub(super) fn moves(self, world: &World, snake: SnakeId) -> Directions {
        world.obvious_moves(snake).unwrap_or_else(|| self.weighed_moves(world, snake))
    }

    #[inline(never)]
    fn weighed_moves(self, world: &World, snake: SnakeId) -> Directions {
        match self {
            Self::Safe => world.safe_moves(snake),
            Self::Clear => world.clear_moves(snake),
        }
    }
}
