//! The moves that a snake can make without dying for certain.

use super::collisions::Move;
use super::parts::body::{Body, next, steer};
use super::state::World;
use crate::geometry::{Direction, Directions};
use crate::grid::{Code, Spot};
use crate::input::Input;
use crate::rules::Reversal;
use crate::snake_id::{SnakeId, SnakeSet};

impl World {
    /// The moves that are not certainly fatal on the next tick, whatever way the others move.
    ///
    /// Possible head-ons and tails that may leave are in. So is the body of a rival that could
    /// leave the field first, as Battlesnake's rules allow; [`clear_moves`](Self::clear_moves)
    /// does not count on that. An ignored opposite direction is never listed. A dead or absent
    /// snake, or any snake of a finished game, has no moves. It takes no snake to be held.
    ///
    /// ```
    /// use snake_core::{Direction, Rules, SnakeId, World};
    ///
    /// let moves = World::new(Rules::classic(), 0).safe_moves(SnakeId::FIRST);
    /// assert_eq!(Vec::from_iter(moves), [Direction::Up, Direction::Down, Direction::Right]);
    /// ```
    #[inline]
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
    #[inline]
    pub fn clear_moves(&self, snake: SnakeId) -> Directions {
        self.open_moves(snake, Code::owner_if_segment)
    }

    /// The way that `snake` will go under `input`: its turn, unless the rules ignore that, and
    /// otherwise its heading. `None` if it will not move, since it is held or not alive.
    pub fn way_under(&self, snake: SnakeId, input: Input) -> Option<Direction> {
        let way = steer(self.heading_of(snake), input.turn_of(snake), self.state.ignores_reversal);
        (self.is_alive(snake) && !input.is_held(snake) && !self.is_over()).then_some(way)
    }

    #[inline]
    fn open_moves(&self, snake: SnakeId, owner: impl Fn(Code) -> SnakeId) -> Directions {
        if self.is_over() || !self.is_alive(snake) {
            return Directions::default();
        }
        let (body, mut moves) = (&self.bodies[snake.index()], Directions::default());
        // No branch depends on what a cell holds, since playouts make that a toss-up.
        for (direction, target) in Direction::ALL.into_iter().zip(self.targets(body.head)) {
            let code = self.grid[target];
            // A wall may stand where a dead snake's tail was.
            let is_tail =
                code.owner().is_some() & self.bodies[owner(code).index()].may_leave(target);
            moves = moves.with(direction, code.is_free_or_food() | is_tail);
        }
        self.without_doomed(body, moves)
    }

    fn safe_moves_among_rivals(&self, snake: SnakeId) -> Directions {
        let (body, mut moves) = (&self.bodies[snake.index()], self.clear_moves(snake));
        if self.is_over() || !self.is_alive(snake) {
            return moves;
        }
        let has_portals = self.rules.portals().len() > 0;
        for (direction, target) in Direction::ALL.into_iter().zip(self.targets(body.head)) {
            let owner = self.grid[target].owner().filter(|&owner| owner != snake);
            // Only portals can lead every move of a rival to the same cell.
            let mut rivals = match owner {
                _ if has_portals && (owner.is_some() || moves.contains(direction)) => {
                    self.state.alive.without(SnakeSet::only(snake))
                }
                Some(owner) => SnakeSet::only(owner),
                None => continue,
            };
            let mover = self.move_onto(snake, target);
            moves = moves.with(direction, rivals.all(|rival| self.may_spare(rival, mover)));
        }
        self.without_doomed(body, moves)
    }

    /// Where each of [`Direction::ALL`] leads.
    #[inline]
    pub(crate) fn targets(&self, from: Spot) -> [Spot; 4] {
        let terrain = &self.rules.0.terrain;
        if terrain.has_warps { terrain.next_in_all(from) } else { self.grid.around(from) }
    }

    /// Leaves out turning back, where that is no move or a fatal one, and certain starvation.
    #[inline]
    fn without_doomed(&self, body: &Body, mut moves: Directions) -> Directions {
        if self.rules.reversal() != Reversal::Allowed {
            moves = moves.without_reversal(body.heading);
        }
        match self.rules.health() {
            Some(health) if health.after_move(body.health, 0) == 0 || self.has_hazards() => {
                self.without_starving(body, moves)
            }
            _ => moves,
        }
    }

    fn without_starving(&self, body: &Body, moves: Directions) -> Directions {
        let targets = self.targets(body.head);
        moves.iter().filter(|&direction| !self.starves(body, targets[direction as usize])).collect()
    }

    #[inline]
    fn starves(&self, body: &Body, target: Spot) -> bool {
        !self.grid[target].is_food() && self.health_after(body, target) == Some(0)
    }

    fn move_onto(&self, snake: SnakeId, target: Spot) -> Move {
        Move { snake, target, growth: self.growth_on(&self.bodies[snake.index()], target) }
    }

    /// Whether `rival` has a move, fatal or not, that `mover` lives through.
    fn may_spare(&self, rival: SnakeId, mover: Move) -> bool {
        let body = &self.bodies[rival.index()];
        let is_possible = |&direction: &Direction| {
            !self.state.ignores_reversal || direction != body.heading.opposite()
        };
        Direction::ALL.into_iter().filter(is_possible).any(|direction| {
            let other = self.move_onto(rival, next(&self.grid, &self.rules, body.head, direction));
            self.dead_leave_early() && (self.hits_wall(other) || self.starves(body, other.target))
                || self.body_hit(mover, other).is_none() && !self.loses_head_on(mover, other)
        })
    }
}
