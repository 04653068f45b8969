use crate::geometry::{Direction, Directions};
use crate::snake_id::SnakeId;
use crate::twist::Game;
use crate::world::World;

/// Which moves a mask allows. A snake may still make any other. Twists add and drop moves as in
/// [`Game::legal_moves`].
///
/// No mask is ever empty, so a softmax can take it: that of a dead or trapped snake allows all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mask {
    /// The moves onto a free cell, food or a tail that is not stacked, as [`World::clear_moves`]
    /// gives them. If there are none, the safe ones.
    #[default]
    Clear,
    /// Every move that is not certainly fatal, as [`World::safe_moves`] gives them. Under
    /// Battlesnake's rules that includes the body of a rival that could die first.
    Safe,
}

impl Mask {
    /// `can_turn_back` tells whether an action can do that. If not, that move does not count.
    #[inline(always)]
    pub(super) fn moves(self, world: &World, snake: SnakeId, can_turn_back: bool) -> Directions {
        let heading = world.heading_of(snake);
        let usable = move |moves: Directions| {
            let moves = if can_turn_back { moves } else { moves.without_reversal(heading) };
            (!moves.is_empty()).then_some(moves)
        };
        let found = match world.obvious_moves(snake) {
            Some(moves) => usable(moves),
            None => self.weighed_moves(world, snake, usable),
        };
        found.unwrap_or_else(|| Direction::ALL.into_iter().collect())
    }

    /// As [`Self::moves`], among the moves that the twists leave legal.
    #[inline(never)]
    pub(super) fn legal_moves<R>(
        self,
        game: &Game<R>,
        snake: SnakeId,
        can_turn_back: bool,
    ) -> Directions {
        let (world, legal) = (game.world(), game.legal_moves(snake));
        let legal =
            if can_turn_back { legal } else { legal.without_reversal(world.heading_of(snake)) };
        let (safe, clear) = (world.safe_moves(snake), world.clear_moves(snake));
        let is_wanted =
            |&to: &Direction| self == Self::Safe || clear.contains(to) || !safe.contains(to);
        let choices = [legal.iter().filter(is_wanted).collect(), legal];
        choices
            .into_iter()
            .find(|moves| !moves.is_empty())
            .unwrap_or_else(|| Direction::ALL.into_iter().collect())
    }

    #[inline(never)]
    fn weighed_moves(
        self,
        world: &World,
        snake: SnakeId,
        usable: impl Fn(Directions) -> Option<Directions>,
    ) -> Option<Directions> {
        let clear = if self == Self::Clear { usable(world.clear_moves(snake)) } else { None };
        clear.or_else(|| usable(world.safe_moves(snake)))
    }
}
