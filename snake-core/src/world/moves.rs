//! The moves that a snake can make without dying for certain.

use super::World;
use super::body::{Body, next};
use super::tick::tail_stays;
use crate::geometry::{Direction, Directions};
use crate::grid::{Code, Spot};
use crate::rules::{FoodId, HeadOn, Removal, Reversal};
use crate::snake_id::SnakeId;

impl World {
    /// The moves that are not certainly fatal on the next tick, whatever the others do.
    ///
    /// Possible head-ons and tails that may leave are in. So is the body of a rival that could
    /// leave the field first, as Battlesnake's rules allow; [`clear_moves`](Self::clear_moves)
    /// does not count on that. An ignored opposite direction is never listed. A dead or absent
    /// snake, or any snake of a finished game, has no moves.
    ///
    /// ```
    /// use snake_core::{Direction, Rules, SnakeId, World};
    ///
    /// let moves = World::new(Rules::classic(), 0).safe_moves(SnakeId::FIRST);
    /// assert_eq!(Vec::from_iter(moves), [Direction::Up, Direction::Down, Direction::Right]);
    /// ```
    #[inline]
    pub fn safe_moves(&self, snake: SnakeId) -> Directions {
        self.moves_where(snake, |owner, target| {
            if owner == snake {
                self.bodies[snake.index()].may_leave(target)
            } else {
                self.may_give_way(owner, snake, target)
            }
        })
    }

    /// The moves onto a free cell, food or a tail that is not stacked, without certain
    /// starvation: the usual choice for playouts and simple bots.
    ///
    /// Unlike [`safe_moves`](Self::safe_moves), it takes no account of what rivals might do, so
    /// it never hopes that one of them will die first.
    #[inline]
    pub fn clear_moves(&self, snake: SnakeId) -> Directions {
        self.moves_where(snake, |owner, target| self.bodies[owner.index()].may_leave(target))
    }

    #[inline]
    fn moves_where(&self, snake: SnakeId, may_pass: impl Fn(SnakeId, Spot) -> bool) -> Directions {
        if self.is_over() || !self.state.alive.contains(snake) {
            return Directions::default();
        }
        let body = &self.bodies[snake.index()];
        let may_reverse = self.rules.reversal() == Reversal::Allowed;
        Directions::matching(|direction| {
            let target = next(&self.grid, &self.rules, body.head, direction);
            let code = self.grid[target];
            let is_open = code.owner().map_or(code != Code::WALL, |owner| may_pass(owner, target));
            is_open
                && (may_reverse || direction != body.heading.opposite())
                && !self.starves(body, target)
        })
    }

    #[inline]
    fn starves(&self, body: &Body, target: Spot) -> bool {
        self.rules.health().is_some_and(|health| {
            health.after_move(body.health, self.hazards.layers(&self.grid, target)) == 0
                && !self.grid[target].is_food()
        })
    }

    /// Whether `owner` has a move after which `mover` can enter `target` and live.
    fn may_give_way(&self, owner: SnakeId, mover: SnakeId, target: Spot) -> bool {
        let (body, mover) = (&self.bodies[owner.index()], &self.bodies[mover.index()]);
        let leaves_early = self.rules.0.options.removal == Removal::BeforeCollisions;
        let is_possible = |&direction: &Direction| {
            !self.state.ignores_reversal || direction != body.heading.opposite()
        };
        Direction::ALL.into_iter().filter(is_possible).any(|direction| {
            let its_target = next(&self.grid, &self.rules, body.head, direction);
            let code = self.grid[its_target];
            if leaves_early && (code == Code::WALL || self.starves(body, its_target)) {
                return true;
            }
            let growth = code.food_kind().map_or(0, |kind| self.growth_from(body, FoodId(kind)));
            let loses_head_on = match self.rules.head_on() {
                HeadOn::AllDie => {
                    its_target == target || (its_target == mover.head && target == body.head)
                }
                HeadOn::LongerWins => its_target == target && body.length >= mover.length,
            };
            target == body.tail && !tail_stays(body, growth, self.rules.growth()) && !loses_head_on
        })
    }
}
