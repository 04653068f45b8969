use super::action::Action;
use crate::geometry::{Direction, Directions};
use crate::grid::Spot;
use crate::rules::{Reversal, Rules};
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
        let usable = move |moves| usable(moves, heading, can_turn_back);
        let found = match world.obvious_moves(snake) {
            Some(moves) => usable(moves),
            None => self.weighed_moves(world, snake, usable),
        };
        found.unwrap_or_else(|| Direction::ALL.into_iter().collect())
    }

    /// As [`Self::moves`], among the moves that the twists leave legal.
    #[inline]
    pub(super) fn legal_moves<R>(
        self,
        game: &Game<R>,
        snake: SnakeId,
        can_turn_back: bool,
    ) -> Directions {
        let world = game.world();
        let usable = |moves| usable(moves, world.heading_of(snake), can_turn_back);
        let found = match world.obvious_moves(snake) {
            Some(safe) => usable(game.amend_moves(snake, safe)),
            None => {
                let (safe, clear) = (world.safe_moves(snake), world.clear_moves(snake));
                let legal = game.amend_moves(snake, safe);
                let is_wanted = |&to: &Direction| {
                    self == Self::Safe || clear.contains(to) || !safe.contains(to)
                };
                usable(legal.iter().filter(is_wanted).collect()).or(usable(legal))
            }
        };
        found.unwrap_or_else(|| Direction::ALL.into_iter().collect())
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

/// Whether these rules suit [`write_lone_mask`].
pub(super) fn has_lone_masks(rules: &Rules) -> bool {
    rules.snake_count() == 1 && rules.health().is_none()
}

/// Writes either [`Mask`] of a snake that has no rival and cannot starve. `WARPS` may be false
/// on a field that has none.
#[inline(always)]
pub(super) fn write_lone_mask<A: Action, const WARPS: bool>(
    rules: &Rules,
    world: &World,
    mask: &mut [bool],
) {
    let (grid, snake) = (world.grid(), world.snake(SnakeId::FIRST));
    let (head, heading) = (world.head_spot(SnakeId::FIRST), snake.heading());
    let (mask, mut has_any) = (&mut mask[..A::CHOICES.len()], false);
    if snake.is_alive() && !world.is_over() {
        let leaving = if snake.stacked() == 0 { grid.spot(snake.tail()) } else { Spot::BORDER };
        let may_reverse = A::IS_RELATIVE || rules.reversal() == Reversal::Allowed;
        for (flag, action) in mask.iter_mut().zip(A::CHOICES) {
            let way = action.steer(heading);
            let mut target = grid.steps().beside(head, way);
            if WARPS && grid[target].is_warp() {
                target = rules.0.terrain.land(target, way);
            }
            let is_open = grid[target].is_free_or_food() | (target == leaving);
            *flag = is_open & (may_reverse | !way.is_opposite(heading));
            has_any |= *flag;
        }
    }
    if !has_any {
        mask.fill(true);
    }
}

/// Those of `moves` that an action can make, if there are any.
#[inline(always)]
fn usable(moves: Directions, heading: Direction, can_turn_back: bool) -> Option<Directions> {
    let moves = if can_turn_back { moves } else { moves.without_reversal(heading) };
    (!moves.is_empty()).then_some(moves)
}
