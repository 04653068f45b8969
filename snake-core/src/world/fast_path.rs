//! The short way through a tick, for when a lone snake moves onto a free cell and nothing else
//! happens, and the choice between that, the joint path and the phases.
//!
//! Neither path holds a rule of its own. Wherever one might apply, it leaves the tick to the phases.

use super::parts::body::{Body, steer};
use super::parts::report::FastPath;
use super::state::World;
use crate::grid::Code;
use crate::input::Input;
use crate::rules::Reversal;
use crate::snake_id::SnakeId;

impl World {
    /// Chooses the path, and for how many ticks it may go without upkeep.
    #[inline]
    pub(super) fn choose_fast_path(&self) -> (FastPath, u8) {
        let rules = &self.rules;
        let is_counting = self.free_counts.as_ref().is_some_and(|counts| counts.is_in_use());
        if is_counting || self.is_over() || self.state.alive.is_empty() || self.open_jumps() > 0 {
            return (FastPath::None, 0);
        }
        let is_busy = self.is_food_due()
            || self.extras.as_ref().is_some_and(|extras| extras.items.any_is_timed());
        let mut quiet_ticks =
            if is_busy { 0 } else { rules.0.options.optional.quiet_ticks(self.state.tick) };
        let (is_strict, has_warps) =
            (rules.reversal() == Reversal::Fatal, rules.0.terrain.has_warps);
        if self.snake_count() == 1 && rules.health().is_none() {
            // Any longer snake that turns back finds its neck in the way.
            let body = &self.bodies[0];
            if quiet_ticks > 0 && body.stacked == 0 && body.length > is_strict.into() {
                return (if has_warps { FastPath::LoneAmongWarps } else { FastPath::Lone }, 0);
            }
            quiet_ticks = 0;
        }
        // The joint path lets a head follow a tail, which is the neck of a snake on two cells.
        let is_short = |id: SnakeId| self.bodies[id.index()].cell_count() < 3;
        let path = match () {
            _ if is_strict && self.living().any(is_short) => FastPath::None,
            _ if has_warps => FastPath::JointAmongWarps,
            _ if self.has_hazards() || rules.has_snail_trails() => FastPath::JointAmongHazards,
            _ => FastPath::Joint,
        };
        (path, quiet_ticks)
    }

    /// Returns whether it played the tick.
    #[inline(always)]
    pub(super) fn step_fast_alone<const WARPS: bool>(&mut self, input: Input) -> bool {
        let (mut grid, body) = (self.grid.borrowed(), &mut self.bodies[0]);
        let heading =
            steer(body.heading, input.turn_of(SnakeId::FIRST), self.state.ignores_reversal);
        // A warp is no free cell, so a head that comes to one leaves the fast path.
        let target = grid.beside(body.head, heading);
        if grid[target] != Code::FREE {
            return false;
        }
        self.state.tick = self.state.tick.wrapping_add(1);
        // Writes to the grid cannot disturb a copy.
        let mut moved = Body { heading, ..*body };
        moved.leave_head(&mut grid);
        moved.pull_tail::<WARPS>(&mut grid, &self.rules);
        moved.put_head(&mut grid, SnakeId::FIRST, target);
        (body.head, body.tail, body.heading) = (moved.head, moved.tail, heading);
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Growth, Health, Preset, Rules, Supply};
    use crate::{Direction, Edit, FoodId, Item, Position, Size};

    /// No game can tell a fast path from the phases, so only this notices if one is never taken.
    #[test]
    fn plain_moves_take_a_fast_path() {
        let changed = [
            (Rules::builder().start_length(1), FastPath::Lone, 0),
            (Preset::Orchard.rules().to_builder().start_length(2), FastPath::Lone, 0),
            (Rules::builder().wrap(true), FastPath::LoneAmongWarps, 0),
            (Rules::builder().health(Some(Health::new(9))), FastPath::Joint, u8::MAX),
            (Rules::builder().snakes(4).wrap(true), FastPath::JointAmongWarps, u8::MAX),
            (Rules::builder().size(Size::new(200, 200)), FastPath::Lone, 0),
            (Rules::builder().snakes(2).reversal(Reversal::Fatal), FastPath::Joint, u8::MAX),
            (Preset::Royale.rules().to_builder(), FastPath::Joint, 24),
            (Preset::Snail.rules().to_builder(), FastPath::JointAmongHazards, u8::MAX),
        ];
        for (builder, fast_path, quiet_ticks) in changed {
            let mut world = World::new(builder.build().unwrap(), 0);
            world.set_spawning(false);
            assert_eq!((world.state.fast_path, world.state.quiet_ticks), (fast_path, quiet_ticks));
            world.step(Input::default());
            assert_eq!(world.state.quiet_ticks, quiet_ticks.saturating_sub(1), "{fast_path:?}");
            assert_eq!(world.state.report.moved.is_empty(), quiet_ticks == 0, "{fast_path:?}");
        }
    }

    #[test]
    fn a_constrictor_and_a_lasting_item_keep_the_fast_path() {
        assert_eq!(World::new(Preset::Constrictor.rules(), 0).state.fast_path, FastPath::Joint);
        let mut world = World::new(Rules::builder().supply(Supply::none()).build().unwrap(), 0);
        world.apply(Edit::PlaceItem { at: Position::new(0, 0), item: Item::new() }).unwrap();
        assert_eq!(world.state.fast_path, FastPath::Lone);
    }

    #[test]
    fn a_meal_and_a_head_that_follows_a_tail_stay_on_the_joint_path() {
        let rules = Rules::builder().health(Some(Health::new(9))).growth(Growth::NextMove);
        let mut world =
            World::new(rules.supply(Supply::none()).full_field_wins(false).build().unwrap(), 0);
        world.put_food(world.grid.spot(Position::new(11, 10)), FoodId::FIRST, None);
        for turn in [Direction::Right, Direction::Up, Direction::Left, Direction::Down] {
            world.step(Input::turn(turn));
        }
        assert_eq!(
            (world.snake(SnakeId::FIRST).length(), world.state.quiet_ticks),
            (4, u8::MAX - 4)
        );
    }
}
