//! Who hits what. All collisions are judged before any is applied.

use core::cmp::Reverse;

use super::World;
use super::graves::Fate;
use super::tick::{Plan, tail_stays};
use crate::event::Cause;
use crate::grid::Code;
use crate::rules::{HeadOn, Removal};
use crate::snake_id::{SnakeId, SnakeSet};

impl World {
    pub(super) fn judge_collisions(&mut self, plan: &Plan) {
        for id in self.survivors() {
            if self.grid[plan.targets[id.index()]] == Code::WALL {
                self.doom(id, Fate::alone(Cause::Wall));
            }
        }
        let obstacles = match self.rules.removal() {
            Removal::EndOfTick => self.state.alive,
            Removal::BeforeCollisions => self.survivors(),
        };
        for id in self.survivors() {
            let fate =
                self.body_hit(plan, id, obstacles).or_else(|| self.head_hit(plan, id, obstacles));
            if let Some(fate) = fate {
                self.doom(id, fate);
            }
        }
    }

    fn survivors(&self) -> SnakeSet {
        self.state.alive.without(self.state.report.died)
    }

    #[inline]
    fn body_hit(&self, plan: &Plan, id: SnakeId, obstacles: SnakeSet) -> Option<Fate> {
        if plan.reversed.contains(id) {
            return Some(Fate::by(id, Cause::OwnBody));
        }
        let target = plan.targets[id.index()];
        let owner = self.grid[target].owner().filter(|&owner| obstacles.contains(owner))?;
        let body = &self.bodies[owner.index()];
        let swaps = owner != id
            && target == body.head
            && plan.targets[owner.index()] == self.bodies[id.index()].head;
        if swaps && self.rules.head_on() == HeadOn::AllDie {
            return Some(Fate::by(owner, Cause::HeadOn));
        }
        let is_vacated = target == body.tail
            && !tail_stays(body, plan.growth[owner.index()], self.rules.growth());
        let cause = if owner == id { Cause::OwnBody } else { Cause::OtherBody };
        (!is_vacated).then_some(Fate::by(owner, cause))
    }

    #[inline]
    fn head_hit(&self, plan: &Plan, id: SnakeId, obstacles: SnakeSet) -> Option<Fate> {
        let length =
            |id: SnakeId| self.bodies[id.index()].length + u32::from(plan.growth[id.index()]);
        let others = obstacles.without(SnakeSet::only(id));
        let rivals = others.filter(|rival| plan.targets[rival.index()] == plan.targets[id.index()]);
        let longest = rivals.clone().min_by_key(|&rival| Reverse(length(rival)))?;
        let by = match self.rules.head_on() {
            HeadOn::LongerWins if length(longest) < length(id) => return None,
            HeadOn::LongerWins => Some(longest),
            // A tie credits nobody, so that the order of snakes decides nothing.
            HeadOn::AllDie => (rivals.filter(|&rival| length(rival) == length(longest)).count()
                == 1)
                .then_some(longest),
        };
        Some(Fate { cause: Cause::HeadOn, by })
    }
}
