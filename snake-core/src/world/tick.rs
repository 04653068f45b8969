//! One tick, as a short list of phases.

use super::World;
use super::body::{Body, next, steer};
use super::events::Report;
use super::glide::{Claims, Lane};
use super::graves::Fate;
use crate::event::{Cause, Outcome, Status};
use crate::grid::{Code, Spot};
use crate::input::Input;
use crate::rules::{FoodId, Growth, Reversal};
use crate::snake_id::{MAX_SNAKES, SnakeId, SnakeSet};

/// What the snakes are about to do. Nothing moves until all of it is judged.
pub(super) struct Plan {
    pub(super) targets: [Spot; MAX_SNAKES],
    pub(super) growth: [u8; MAX_SNAKES],
    /// The snakes that turned back where that is fatal.
    pub(super) reversed: SnakeSet,
    /// False if no snake can possibly hit anything.
    may_collide: bool,
}

impl World {
    /// Plays one tick, in which all snakes move at once. On a finished world it changes nothing.
    ///
    /// ```
    /// use snake_core::{Direction, Input, Position, Rules, SnakeId, World};
    ///
    /// let mut world = World::new(Rules::classic(), 0);
    /// world.step(Input::turn(Direction::Up));
    /// assert_eq!(world.snake(SnakeId::FIRST).head(), Position::new(10, 9));
    /// ```
    #[inline(always)]
    pub fn step(&mut self, input: Input) -> Outcome {
        if self.state.lane == Lane::Lone
            && input.speed_change().is_none()
            && self.glide_alone::<false>(input)
        {
            return Outcome::uneventful(Status::Running);
        }
        self.step_out_of_line(input)
    }

    #[inline(never)]
    fn step_out_of_line(&mut self, input: Input) -> Outcome {
        let has_glided = match self.state.lane {
            _ if input.speed_change().is_some() => false,
            Lane::Joint if self.rules.0.terrain.has_warps => self.glide_together::<true>(input),
            Lane::Joint => self.glide_together::<false>(input),
            Lane::LoneAmongWarps => self.glide_alone::<true>(input),
            Lane::Lone | Lane::Phases => false,
        };
        if has_glided { Outcome::uneventful(Status::Running) } else { self.play_phases(input) }
    }

    #[inline(never)]
    fn play_phases(&mut self, input: Input) -> Outcome {
        if self.is_over() {
            return Outcome::uneventful(self.state.status);
        }
        self.begin_tick(input);
        let mut plan = self.aim(input);
        self.nourish(&mut plan);
        if plan.may_collide {
            self.judge_collisions(&plan);
        }
        if self.free_counts.is_some() {
            self.touch_moving_ends(&plan);
        }
        self.clear_away(&plan);
        self.advance(&plan);
        self.upkeep();
        Outcome::new(self.state.status, self.state.report.ate, self.state.report.died)
    }

    #[inline]
    fn begin_tick(&mut self, input: Input) {
        self.state.tick = self.state.tick.wrapping_add(1);
        self.state.report = Report::empty(self.state.tick);
        if let Some(change) = input.speed_change() {
            self.state.speed_level = self.rules.pace().changed(self.state.speed_level, change);
        }
    }

    #[inline]
    fn aim(&mut self, input: Input) -> Plan {
        let mut plan = Plan {
            targets: [Spot::BORDER; MAX_SNAKES],
            growth: [0; MAX_SNAKES],
            reversed: SnakeSet::EMPTY,
            may_collide: false,
        };
        let mut claims = Claims::default();
        for id in self.state.alive {
            let body = &mut self.bodies[id.index()];
            let heading = steer(body.heading, input.turn_of(id), self.state.ignores_reversal);
            if self.rules.reversal() == Reversal::Fatal && heading.is_opposite(body.heading) {
                plan.reversed.insert(id);
                plan.may_collide = true;
            }
            body.heading = heading;
            let target = next(&self.grid, &self.rules, body.head, heading);
            plan.may_collide |= !(self.grid[target].is_free_or_food() & claims.is_first(target));
            plan.targets[id.index()] = target;
        }
        plan
    }

    /// Food, hunger and hazards.
    #[inline]
    fn nourish(&mut self, plan: &mut Plan) {
        for id in self.state.alive {
            let target = plan.targets[id.index()];
            if let Some(kind) = self.grid[target].food_kind() {
                plan.growth[id.index()] = self.eat(id, FoodId(kind));
            } else if let Some(health) = self.rules.health() {
                let layers = self.hazards.layers(&self.grid, target);
                let body = &mut self.bodies[id.index()];
                body.health = health.after_move(body.health, layers);
                if body.health == 0 {
                    self.doom(
                        id,
                        Fate::alone(if layers > 0 { Cause::Hazard } else { Cause::Starvation }),
                    );
                }
            }
        }
    }

    /// Returns the growth, which only a snake that survives the tick gets.
    fn eat(&mut self, id: SnakeId, kind: FoodId) -> u8 {
        let (points, room) = (self.points_for(kind), self.room_to_grow(&self.bodies[id.index()]));
        let growth = self.growth_from(&self.bodies[id.index()], kind);
        let body = &mut self.bodies[id.index()];
        if room > 0 {
            body.score = body.score.saturating_add(points);
        }
        body.health = self.rules.full_health();
        body.meal = kind.0;
        self.state.report.ate.insert(id);
        growth
    }

    #[inline]
    pub(super) fn room_to_grow(&self, body: &Body) -> u32 {
        self.rules.max_length().unwrap_or(u32::MAX) - body.length
    }

    #[inline]
    pub(super) fn growth_from(&self, body: &Body, kind: FoodId) -> u8 {
        u32::from(self.rules.food_kinds()[kind.index()].growth()).min(self.room_to_grow(body)) as u8
    }

    #[inline]
    pub(super) fn doom(&mut self, id: SnakeId, fate: Fate) {
        self.state.report.died.insert(id);
        self.graves.fates[id.index()] = fate;
    }

    #[cold]
    fn touch_moving_ends(&mut self, plan: &Plan) {
        let Some(counts) = &mut self.free_counts else { return };
        for id in self.state.alive {
            counts.touch(plan.targets[id.index()]);
            counts.touch(self.bodies[id.index()].tail);
        }
    }

    /// Takes eaten food and dead snakes off the field.
    #[inline]
    fn clear_away(&mut self, plan: &Plan) {
        for id in self.state.report.ate {
            let cell = &mut self.grid[plan.targets[id.index()]];
            self.state.food_count -= u32::from(cell.is_food());
            *cell = Code::FREE;
        }
        for id in self.state.report.died {
            self.bury(id);
        }
    }

    pub(super) fn bury(&mut self, id: SnakeId) {
        let Self { grid, rules, .. } = self;
        let body = &self.bodies[id.index()];
        let mut at = body.head;
        let trail = (1..body.cell_count()).map(|_| {
            let entered = core::mem::replace(&mut grid[at], Code::FREE).entered();
            at = next(grid, rules, at, entered.opposite());
            entered
        });
        self.graves.add(id, trail);
        grid[body.tail] = Code::FREE;
        self.state.alive = self.state.alive.without(SnakeSet::only(id));
        self.forget_free_counts();
    }

    #[inline]
    fn advance(&mut self, plan: &Plan) {
        let (alive, mut grid) = (self.state.alive, self.grid.borrowed());
        for id in alive {
            let (body, growth) = (&mut self.bodies[id.index()], plan.growth[id.index()]);
            let stays = tail_stays(body, growth, self.rules.growth());
            body.grow(growth.into());
            body.leave_head(&mut grid);
            if stays {
                body.stacked -= 1;
                self.state.report.tails_kept.insert(id);
            } else {
                body.pull_tail::<true>(&mut grid, &self.rules);
            }
        }
        for id in alive {
            self.bodies[id.index()].put_head(&mut grid, id, plan.targets[id.index()]);
        }
        self.state.report.moved = alive;
    }
}

/// Whether the tail keeps its cell on a move that gains `growth`.
#[inline]
pub(super) fn tail_stays(body: &Body, growth: u8, timing: Growth) -> bool {
    body.stacked > 0 || (growth > 0 && timing == Growth::AtOnce)
}
