//! Who hits what. All collisions are judged before any is applied.
//!
//! The rules are stated for pairs of moves, so that a tick and the search for safe moves share them.

use core::cmp::Reverse;

use super::parts::graves::Fate;
use super::state::World;
use crate::death::Cause;
use crate::grid::{Code, Spot};
use crate::rules::{HeadOn, Removal};
use crate::snake_id::{MAX_SNAKES, SnakeId, SnakeSet};

/// What one snake does on a tick.
#[derive(Clone, Copy)]
pub(super) struct Move {
    pub(super) snake: SnakeId,
    /// [`Move::HELD`] for a snake that stands still.
    pub(super) target: Spot,
    pub(super) growth: u16,
}

impl Move {
    /// No move ends on this corner of the border.
    pub(super) const HELD: Spot = Spot::BORDER;
}

/// What the snakes are about to do. Nothing moves until all of it is judged.
pub(super) struct Moves {
    /// The living snakes that are not held.
    pub(super) movers: SnakeSet,
    pub(super) targets: [Spot; MAX_SNAKES],
    pub(super) growth: [u16; MAX_SNAKES],
    /// The snakes that turned back where that is fatal.
    pub(super) reversed: SnakeSet,
    /// False if no snake can possibly hit anything.
    pub(super) may_collide: bool,
}

impl Moves {
    #[inline]
    pub(super) fn of(&self, snake: SnakeId) -> Move {
        Move { snake, target: self.targets[snake.index()], growth: self.growth[snake.index()] }
    }
}

impl World {
    pub(super) fn judge_collisions(&mut self, moves: &Moves) {
        for id in moves.movers.without(self.state.report.died) {
            if self.hits_wall(moves.of(id)) {
                self.doom(id, Fate::alone(Cause::Wall));
            }
        }
        let gone = if self.dead_leave_early() { self.state.report.died } else { SnakeSet::EMPTY };
        let obstacles = self.state.alive.without(gone);
        for id in moves.movers.without(self.state.report.died) {
            if let Some(fate) = self.collision(moves, id, obstacles) {
                self.doom(id, fate);
            }
        }
    }

    #[inline]
    pub(super) fn hits_wall(&self, mover: Move) -> bool {
        self.grid[mover.target] == Code::WALL
    }

    /// Whether a snake that starves or hits a wall is gone before others can run into it.
    #[inline]
    pub(super) fn dead_leave_early(&self) -> bool {
        self.rules.removal() == Removal::BeforeCollisions
    }

    /// What kills `mover` if it enters the body of the snake that makes the `other` move.
    #[inline]
    pub(super) fn body_hit(&self, mover: Move, other: Move) -> Option<Cause> {
        if self.grid[mover.target].owner() != Some(other.snake) {
            return None;
        }
        let (body, is_own) = (&self.bodies[other.snake.index()], other.snake == mover.snake);
        let swaps =
            !is_own && mover.target == body.head && other.target == self.head_spot(mover.snake);
        if swaps && self.rules.head_on() == HeadOn::AllDie {
            return Some(Cause::HeadOn);
        }
        let is_vacated = mover.target == body.tail
            && other.target != Move::HELD
            && !body.keeps_tail(other.growth, self.rules.growth());
        (!is_vacated).then_some(if is_own { Cause::OwnBody } else { Cause::OtherBody })
    }

    #[inline]
    pub(super) fn loses_head_on(&self, mover: Move, rival: Move) -> bool {
        mover.target == rival.target
            && (self.rules.head_on() == HeadOn::AllDie
                || self.length_after(rival) >= self.length_after(mover))
    }

    #[inline]
    fn length_after(&self, mover: Move) -> u32 {
        self.bodies[mover.snake.index()].length + u32::from(mover.growth)
    }

    #[inline]
    fn collision(&self, moves: &Moves, id: SnakeId, obstacles: SnakeSet) -> Option<Fate> {
        let mover = moves.of(id);
        if moves.reversed.contains(id) {
            return Some(Fate::by(id, Cause::OwnBody));
        }
        if let Some(owner) =
            self.grid[mover.target].owner().filter(|&owner| obstacles.contains(owner))
            && let Some(cause) = self.body_hit(mover, moves.of(owner))
        {
            return Some(Fate::by(owner, cause));
        }
        let others = obstacles.without(SnakeSet::only(id)).map(|rival| moves.of(rival));
        let winners = others.filter(|&rival| self.loses_head_on(mover, rival));
        let longest = winners.clone().min_by_key(|&rival| Reverse(self.length_after(rival)))?;
        let equals =
            winners.filter(|&rival| self.length_after(rival) == self.length_after(longest));
        // Where all die, a tie credits nobody. The referee of Battlesnake credits the first.
        let is_credited = self.rules.head_on() == HeadOn::LongerWins || equals.count() == 1;
        Some(Fate { cause: Cause::HeadOn, by: is_credited.then_some(longest.snake) })
    }
}
