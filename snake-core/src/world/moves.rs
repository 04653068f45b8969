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
    #[inline(always)]
    pub fn safe_moves(&self, snake: SnakeId) -> Directions {
        if self.snake_count() > 1 {
            return self.safe_moves_among_rivals(snake);
        }
        self.open_moves(snake, |_| snake)
    }

    /// The moves onto a free cell, food or a tail that is not stacked, without certain
    /// starvation: the usual choice for playouts and simple bots.
    ///
    /// Unlike [`safe_moves`](Self::safe_moves), it takes no account of what rivals might do, so
    /// it never hopes that one of them will die first.
    #[inline(always)]
    pub fn clear_moves(&self, snake: SnakeId) -> Directions {
        self.open_moves(snake, Code::owner_if_segment)
    }

    #[inline(always)]
    fn open_moves(&self, snake: SnakeId, owner: impl Fn(Code) -> SnakeId) -> Directions {
        if self.is_over() || !self.is_alive(snake) {
            return Directions::default();
        }
        let (body, mut moves) = (&self.bodies[snake.index()], Directions::default());
        // No branch depends on what a cell holds, since playouts make that a toss-up.
        for (direction, target) in Direction::ALL.into_iter().zip(self.targets(body)) {
            let code = self.grid[target];
            let is_tail = self.bodies[owner(code).index()].may_leave(target);
            moves = moves.with(direction, code.is_free_or_food() | is_tail);
        }
        self.without_doomed(body, moves)
    }

    fn safe_moves_among_rivals(&self, snake: SnakeId) -> Directions {
        let (body, mut moves) = (&self.bodies[snake.index()], self.clear_moves(snake));
        if self.is_over() || !self.is_alive(snake) {
            return moves;
        }
        for (direction, target) in Direction::ALL.into_iter().zip(self.targets(body)) {
            if let Some(rival) = self.grid[target].owner().filter(|&owner| owner != snake) {
                moves = moves.with(direction, self.may_give_way(rival, snake, target));
            }
            if self.rules.portals().len() > 0 && self.is_sure_to_lose_head_on(snake, target) {
                moves = moves.with(direction, false);
            }
        }
        self.without_doomed(body, moves)
    }

    /// Where each of [`Direction::ALL`] leads.
    #[inline(always)]
    fn targets(&self, body: &Body) -> [Spot; 4] {
        let terrain = &self.rules.0.terrain;
        if terrain.has_warps { terrain.next_in_all(body.head) } else { self.grid.around(body.head) }
    }

    /// Leaves out turning back, where that is no move or a fatal one, and certain starvation.
    #[inline(always)]
    fn without_doomed(&self, body: &Body, mut moves: Directions) -> Directions {
        if self.rules.reversal() != Reversal::Allowed {
            moves = moves.without_reversal(body.heading);
        }
        match self.rules.health() {
            Some(health) if health.after_move(body.health, 0) == 0 || !self.hazards.is_empty() => {
                self.without_starving(body, moves)
            }
            _ => moves,
        }
    }

    fn without_starving(&self, body: &Body, moves: Directions) -> Directions {
        let targets = self.targets(body);
        moves.iter().filter(|&direction| !self.starves(body, targets[direction as usize])).collect()
    }

    #[inline]
    fn starves(&self, body: &Body, target: Spot) -> bool {
        self.rules.health().is_some_and(|health| {
            health.after_move(body.health, self.hazards.layers(&self.grid, target)) == 0
                && !self.grid[target].is_food()
        })
    }

    /// Where any input may take a snake, fatal or not.
    fn possible_targets(&self, body: &Body) -> impl Iterator<Item = Spot> {
        let is_possible = |&direction: &Direction| {
            !self.state.ignores_reversal || direction != body.heading.opposite()
        };
        let directions = Direction::ALL.into_iter().filter(is_possible);
        directions.map(|direction| next(&self.grid, &self.rules, body.head, direction))
    }

    fn growth_on(&self, body: &Body, target: Spot) -> u8 {
        self.grid[target].food_kind().map_or(0, |kind| self.growth_from(body, FoodId(kind)))
    }

    /// Portals can lead every move of a rival to the same cell.
    fn is_sure_to_lose_head_on(&self, mover: SnakeId, target: Spot) -> bool {
        let length = |body: &Body| body.length + u32::from(self.growth_on(body, target));
        let leaves_early = self.rules.removal() == Removal::BeforeCollisions;
        self.living().filter(|&id| id != mover).any(|id| {
            let rival = &self.bodies[id.index()];
            self.possible_targets(rival).all(|its_target| its_target == target)
                && !(leaves_early && self.starves(rival, target))
                && (self.rules.head_on() == HeadOn::AllDie
                    || length(rival) >= length(&self.bodies[mover.index()]))
        })
    }

    /// Whether `owner` has a move after which `mover` can enter `target` and live.
    fn may_give_way(&self, owner: SnakeId, mover: SnakeId, target: Spot) -> bool {
        let (body, mover) = (&self.bodies[owner.index()], &self.bodies[mover.index()]);
        let leaves_early = self.rules.removal() == Removal::BeforeCollisions;
        self.possible_targets(body).any(|its_target| {
            let code = self.grid[its_target];
            if leaves_early && (code == Code::WALL || self.starves(body, its_target)) {
                return true;
            }
            let growth = self.growth_on(body, its_target);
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
