//! The short way through a tick, for when snakes move onto free cells and nothing else happens.
//!
//! It holds no rule of its own. Wherever one might apply, it leaves the tick to the phases.

use super::World;
use super::body::{Body, steer};
use crate::geometry::Direction;
use crate::grid::{BorrowedGrid, Code, Spot};
use crate::input::Input;
use crate::rules::{Reversal, Rules};
use crate::snake_id::{MAX_SNAKES, SnakeId};

/// What the next tick may skip.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum FastPath {
    /// One snake without health may take it, on a field without warps.
    Lone,
    /// The same, but its tail may have to follow it through a warp.
    LoneAmongWarps,
    /// The living snakes may take it together.
    Joint,
    /// Every phase is needed.
    None,
}

impl World {
    #[inline]
    pub(super) fn choose_fast_path(&self) -> FastPath {
        let has_upkeep = !self.rules.0.allows_fast_path
            || self.is_food_due()
            || self.free_counts.as_ref().is_some_and(|counts| counts.is_in_use())
            || self.extras.as_ref().is_some_and(|extras| extras.items.any_is_timed());
        if has_upkeep || self.is_over() || self.has_hazards() {
            return FastPath::None;
        }
        // Any longer snake that turns back finds its neck in the way.
        let least_length = 1 + u32::from(self.rules.reversal() == Reversal::Fatal);
        let mut bodies = self.state.alive.map(|id| &self.bodies[id.index()]);
        if bodies.any(|body| body.stacked > 0 || body.length < least_length) {
            FastPath::None
        } else if self.snake_count() == 1 && self.rules.health().is_none() {
            if self.rules.0.terrain.has_warps { FastPath::LoneAmongWarps } else { FastPath::Lone }
        } else {
            FastPath::Joint
        }
    }

    /// Returns whether it played the tick.
    #[inline(always)]
    pub(super) fn step_fast_alone<const WARPS: bool>(&mut self, input: Input) -> bool {
        let (mut grid, body) = (self.grid.borrowed(), &mut self.bodies[0]);
        let heading =
            steer(body.heading, input.turn_of(SnakeId::FIRST), self.state.ignores_reversal);
        // A warp is no free cell, so a head that comes to one leaves the fast path.
        if grid[grid.beside(body.head, heading)] != Code::FREE {
            return false;
        }
        self.state.tick = self.state.tick.wrapping_add(1);
        slide::<WARPS>(&mut grid, &self.rules, SnakeId::FIRST, body, heading);
        true
    }

    /// Returns whether it played the tick.
    #[inline]
    pub(super) fn step_fast_together<const WARPS: bool>(&mut self, input: Input) -> bool {
        let (mut grid, health) = (self.grid.borrowed(), self.rules.health());
        let health_left = |body: &Body| health.map(|health| health.after_move(body.health, 0));
        let (mut claims, mut headings) = (Claims::default(), [Direction::Up; MAX_SNAKES]);
        for id in self.state.alive {
            let body = &self.bodies[id.index()];
            let heading = steer(body.heading, input.turn_of(id), self.state.ignores_reversal);
            let target = grid.beside(body.head, heading);
            let would_starve = health_left(body) == Some(0);
            if grid[target] != Code::FREE || !claims.is_first(target) || would_starve {
                return false;
            }
            headings[id.index()] = heading;
        }
        self.state.tick = self.state.tick.wrapping_add(1);
        for id in self.state.alive {
            let body = &mut self.bodies[id.index()];
            body.health = health_left(body).unwrap_or(0);
            slide::<WARPS>(&mut grid, &self.rules, id, body, headings[id.index()]);
        }
        true
    }
}

/// A whole move onto the next cell. It works on a copy, which writes to the grid cannot disturb.
#[inline(always)]
fn slide<const WARPS: bool>(
    grid: &mut BorrowedGrid<'_>,
    rules: &Rules,
    id: SnakeId,
    body: &mut Body,
    heading: Direction,
) {
    let mut moved = Body { heading, ..*body };
    moved.leave_head(grid);
    moved.pull_tail::<WARPS>(grid, rules);
    moved.put_head(grid, id, grid.beside(moved.head, heading));
    (body.head, body.tail, body.heading) = (moved.head, moved.tail, heading);
}

/// The cells that heads are aimed at, by their low bits alone.
#[derive(Default)]
pub(super) struct Claims(u64);

impl Claims {
    /// Claims `target`. False if an earlier claim may have been on the same cell.
    #[inline]
    pub(super) fn is_first(&mut self, target: Spot) -> bool {
        let (before, claim) = (self.0, 1 << (target.index() % 64));
        self.0 |= claim;
        before & claim == 0
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::Position;
    use crate::rules::{Health, Preset};

    /// No game can tell the fast path from the phases, so only this notices if it is never taken.
    #[test]
    fn plain_moves_take_the_fast_path() {
        let changed = [
            (Rules::builder().start_length(1), FastPath::Lone),
            (Preset::Orchard.rules().to_builder().start_length(2), FastPath::Lone),
            (Rules::builder().wrap(true), FastPath::LoneAmongWarps),
            (Rules::builder().health(Some(Health::new(9))), FastPath::Joint),
            (Rules::builder().snakes(4), FastPath::Joint),
        ];
        for (builder, fast_path) in changed {
            let mut world = World::new(builder.build().unwrap(), 0);
            assert_eq!(world.state.fast_path, fast_path);
            world.step(Input::default());
            assert!(world.state.report.moved.is_empty(), "the phases ran for {fast_path:?}");
        }
    }

    #[test]
    fn only_the_first_claim_on_a_cell_counts() {
        let (world, mut claims) = (World::new(Rules::classic(), 0), Claims::default());
        let spots = [1, 2, 1, 2].map(|x| world.grid.spot(Position::new(x, 0)));
        assert_eq!(spots.map(|spot| claims.is_first(spot)), [true, true, false, false]);
    }
}
