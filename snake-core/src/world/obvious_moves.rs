//! The safe moves of the usual case, which a batch asks of every world on every step.

use super::state::World;
use crate::geometry::{Direction, Directions};
use crate::grid::{Code, Spot};
use crate::rules::Reversal;
use crate::snake_id::SnakeId;

// Sets of classes of codes, a bit for each.
const WARPS: u32 = 2 * bit_of_class(Code::WRAPPED_EDGE) - bit_of_class(Code::portal(0));
const SEGMENTS: u32 = !(bit_of_class(Code::head(SnakeId::FIRST, Direction::Up)) - 1);

#[inline(always)]
const fn bit_of_class(code: Code) -> u32 {
    1 << code.class()
}

impl World {
    /// The moves that are both [safe](Self::safe_moves) and [clear](Self::clear_moves), unless a
    /// rival, a warp or low health needs a closer look.
    #[inline(always)]
    pub(crate) fn obvious_moves(&self, snake: SnakeId) -> Option<Directions> {
        if self.is_over() || !self.is_alive(snake) {
            return Some(Directions::default());
        }
        let (body, mut moves) = (&self.bodies[snake.index()], Directions::default());
        let targets = self.grid.around(body.head);
        for (direction, target) in Direction::ALL.into_iter().zip(targets) {
            let code = self.grid[target];
            moves = moves.with(direction, code.is_free_or_food() | body.may_leave(target));
        }
        let may_meet_any = self.snake_count() > 1 || self.rules.0.terrain.has_warps;
        if may_meet_any && self.may_meet_rival_or_warp(snake, targets)
            || self.may_starve(body.health, targets)
        {
            return None;
        }
        let may_reverse = self.rules.reversal() == Reversal::Allowed;
        Some(if may_reverse { moves } else { moves.without_reversal(body.heading) })
    }

    #[inline(always)]
    fn may_meet_rival_or_warp(&self, snake: SnakeId, targets: [Spot; 4]) -> bool {
        let around =
            targets.iter().fold(0, |classes, &spot| classes | bit_of_class(self.grid[spot]));
        let rivals = SEGMENTS & !bit_of_class(Code::head(snake, Direction::Up));
        // Portals can lead every move of a rival to one cell, however far away it is.
        around & (WARPS | rivals) != 0 || self.snake_count() > 1 && self.rules.portals().len() > 0
    }

    /// Takes every target to lie outside the safe area, which spares working out where they are.
    #[inline(always)]
    fn may_starve(&self, health_left: u16, targets: [Spot; 4]) -> bool {
        self.rules.health().is_some_and(|health| {
            let deepest = self.hazards.tops_and_floor().map_or(0, |(tops, floor)| {
                targets.iter().fold(floor, |top, spot| tops[spot.index()].max(top)) - floor
            });
            let most_layers = deepest + u16::from(self.has_shrunk());
            // A hazard may heal, so the worst target may be one without any.
            health.after_move(health_left, 0) == 0
                || health.after_move(health_left, most_layers) == 0
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::setup::SnakeSetup;
    use crate::{Edit, Input, Position, Preset, Rules, Setup};

    const FIRST: SnakeId = SnakeId::FIRST;

    fn world(rules: Rules, bodies: &[[(i32, i32); 2]], health: Option<u16>) -> World {
        let mut setup = Setup::new(rules);
        let snake = |body: &[_; 2]| SnakeSetup::new(body.map(Position::from));
        setup.snakes = bodies.iter().map(snake).collect();
        (setup.snakes[0].health, setup.spawning) = (health, false);
        setup.try_into().unwrap()
    }

    fn with_portals() -> Rules {
        let pairs = [[(1, 0), (5, 6)], [(0, 1), (6, 5)], [(2, 1), (4, 5)]];
        Rules::builder().portals(pairs.map(|pair| pair.map(Position::from))).build().unwrap()
    }

    /// No mask can tell a shortcut from a closer look, so only this notices if one is never taken.
    #[test]
    fn moves_far_from_rivals_warps_and_starvation_are_obvious() {
        let bodies = [[(5, 3), (5, 2)], [(9, 9), (9, 10)]];
        let mut faded = world(Preset::Snail.rules(), &bodies[..1], Some(20));
        (0..3).for_each(|_| _ = faded.step(Input::default()));
        faded.apply(Edit::Lengthen { snake: FIRST, by: 2 }).unwrap();
        (0..2).for_each(|_| _ = faded.step(Input::default()));
        for world in [
            world(Rules::duel(), &bodies, None),
            world(with_portals(), &bodies[..1], None),
            world(Preset::Royale.rules(), &bodies, Some(2)),
            faded,
        ] {
            assert_eq!(world.obvious_moves(FIRST), Some(world.safe_moves(FIRST)), "in\n{world}");
        }
    }

    #[test]
    fn a_rival_beside_the_head_needs_a_closer_look() {
        let world = world(Rules::duel(), &[[(5, 3), (5, 2)], [(6, 3), (6, 2)]], None);
        assert_eq!([FIRST, SnakeId::SECOND].map(|snake| world.obvious_moves(snake)), [None; 2]);
    }

    #[test]
    fn a_far_rival_that_portals_force_onto_a_cell_needs_a_closer_look() {
        let world = world(with_portals(), &[[(5, 4), (5, 3)], [(1, 1), (1, 2)]], None);
        assert_ne!(world.safe_moves(FIRST), world.clear_moves(FIRST));
        assert_eq!(world.obvious_moves(FIRST), None);
    }
}
