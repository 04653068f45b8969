//! One tick, as a short list of phases.

use super::collisions::{Move, Moves};
use super::parts::body::{Body, next, steer};
use super::parts::graves::Fate;
use super::parts::jumps::jump_onto;
use super::parts::report::FastPath;
use super::parts::report::Report;
use super::state::World;
use crate::grid::{Code, Spot};
use crate::input::Input;
use crate::rules::{FoodId, Health, Reversal};
use crate::snake_id::{MAX_SNAKES, SnakeId, SnakeSet};
use crate::status::{Outcome, Status};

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
        if self.try_quiet_step(input) {
            return Outcome::uneventful(Status::Running);
        }
        self.step_out_of_line(input)
    }

    /// Plays the tick if a lone snake only moves on it, and tells whether it did.
    #[inline(always)]
    pub(crate) fn try_quiet_step(&mut self, input: Input) -> bool {
        self.state.fast_path == FastPath::Lone
            && input.only_turns()
            && self.step_fast_alone::<false>(input)
    }

    #[inline(never)]
    fn step_out_of_line(&mut self, input: Input) -> Outcome {
        // A search comes this way most often, and a test is quicker than the table of a `match`.
        if self.state.fast_path == FastPath::Joint && input.only_turns() {
            return self.step_jointly::<false, false>(input);
        }
        if self.state.fast_path == FastPath::JointAmongHazards && input.only_turns() {
            return self.step_jointly::<true, false>(input);
        }
        self.step_by_other_path(input)
    }

    #[inline(never)]
    fn step_by_other_path(&mut self, input: Input) -> Outcome {
        match self.state.fast_path {
            _ if !input.only_turns() => self.play_phases(input),
            FastPath::JointAmongWarps => self.step_jointly::<true, true>(input),
            FastPath::LoneAmongWarps => self.step_alone_among_warps(input),
            _ => self.play_phases(input),
        }
    }

    #[inline(never)]
    fn step_alone_among_warps(&mut self, input: Input) -> Outcome {
        if self.step_fast_alone::<true>(input) {
            return Outcome::uneventful(Status::Running);
        }
        self.play_phases(input)
    }

    #[inline(never)]
    pub(super) fn play_phases(&mut self, input: Input) -> Outcome {
        if self.is_over() {
            return Outcome::uneventful(self.state.status);
        }
        self.begin_tick(input);
        let mut moves = self.aim(input);
        self.nourish(&mut moves);
        if moves.may_collide {
            self.judge_collisions(&moves);
        }
        if let Some(trails) = self.rules.0.options.optional.snail_trails {
            self.leave_trails(trails, moves.movers, &moves.targets);
        }
        if self.free_counts.is_some() {
            self.touch_moving_ends(&moves);
        }
        self.clear_away(&moves);
        self.advance(&moves);
        self.end_tick()
    }

    #[inline(never)]
    pub(super) fn end_tick(&mut self) -> Outcome {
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
    fn aim(&mut self, input: Input) -> Moves {
        let mut moves = Moves {
            movers: self.state.alive.without(input.held()),
            targets: [Move::HELD; MAX_SNAKES],
            growth: [0; MAX_SNAKES],
            reversed: SnakeSet::EMPTY,
            may_collide: false,
        };
        // The cells that heads are aimed at, by their low bits alone.
        let mut claimed = 0_u64;
        for id in moves.movers {
            let body = &mut self.bodies[id.index()];
            let heading = steer(body.heading, input.turn_of(id), self.state.ignores_reversal);
            if self.rules.reversal() == Reversal::Fatal && heading.is_opposite(body.heading) {
                moves.reversed.insert(id);
                moves.may_collide = true;
            }
            body.heading = heading;
            let target = next(&self.grid, &self.rules, body.head, heading);
            let claim = 1 << (target.index() % 64);
            moves.may_collide |= !self.grid[target].is_free_or_food() | (claimed & claim != 0);
            claimed |= claim;
            moves.targets[id.index()] = target;
        }
        moves
    }

    /// Food, hunger and hazards.
    #[inline]
    fn nourish(&mut self, moves: &mut Moves) {
        for id in moves.movers {
            let (body, target) = (&self.bodies[id.index()], moves.targets[id.index()]);
            if let Some(kind) = self.grid[target].food_kind() {
                moves.growth[id.index()] = self.growth_on(body, target);
                self.eat(id, kind, target);
            } else if let Some(health) = self.health_after(body, target) {
                self.bodies[id.index()].health = health;
                if health == 0 {
                    self.doom(id, Fate::alone(Health::cause_of_death(self.layers_on(target))));
                }
            }
        }
    }

    /// The health after a move onto a cell without food, under rules that have any.
    #[inline]
    pub(super) fn health_after(&self, body: &Body, target: Spot) -> Option<u16> {
        Some(self.rules.health()?.after_move(body.health, self.layers_on(target)))
    }

    /// All of a meal but the growth, which only a snake that survives the tick gets.
    pub(super) fn eat(&mut self, id: SnakeId, kind: u8, target: Spot) {
        self.state.report.ate.insert(id);
        if let Some(extras) = &mut self.extras {
            // A meal shows the time that was left when the tick began.
            extras.meals[id.index()] = extras.items.at(target, self.state.tick.wrapping_sub(1));
        }
        self.bodies[id.index()].meal = kind;
        let points = match self.last_item(id) {
            Some(item) => item.points().into(),
            None if self.room_to_grow(&self.bodies[id.index()]) == 0 => 0,
            None => i64::from(self.points_for(FoodId(kind))),
        };
        let score = i64::from(self.bodies[id.index()].score) + points;
        let body = &mut self.bodies[id.index()];
        (body.score, body.health) =
            (score.clamp(0, u32::MAX.into()) as u32, self.rules.full_health());
    }

    #[inline]
    pub(super) fn room_to_grow(&self, body: &Body) -> u32 {
        self.rules.max_length().unwrap_or(u32::MAX) - body.length
    }

    #[inline]
    pub(super) fn growth_on(&self, body: &Body, target: Spot) -> u16 {
        let Some(kind) = self.grid[target].food_kind() else { return 0 };
        let growth = match self.item_on(target) {
            Some(item) => item.growth().max(0).unsigned_abs(),
            None => self.rules.food_kinds()[usize::from(kind)].growth().into(),
        };
        u32::from(growth).min(self.room_to_grow(body)) as u16
    }

    #[inline]
    pub(super) fn doom(&mut self, id: SnakeId, fate: Fate) {
        self.state.report.died.insert(id);
        self.graves.fates[id.index()] = fate;
    }

    #[cold]
    fn touch_moving_ends(&mut self, moves: &Moves) {
        for id in moves.movers {
            self.touch(moves.targets[id.index()]);
            self.touch(self.bodies[id.index()].tail);
        }
    }

    #[cold]
    fn touch_body(&mut self, id: SnakeId) {
        let mut counts = self.free_counts.take();
        counts
            .iter_mut()
            .for_each(|counts| self.snake(id).spots().for_each(|spot| counts.touch(spot)));
        self.free_counts = counts;
    }

    /// Takes eaten food and dead snakes off the field.
    #[inline]
    fn clear_away(&mut self, moves: &Moves) {
        for id in self.state.report.ate {
            self.take_eaten_food(moves.targets[id.index()]);
        }
        for id in self.state.report.died {
            self.bury(id);
        }
    }

    /// Several heads may have eaten the same food.
    #[inline]
    pub(super) fn take_eaten_food(&mut self, spot: Spot) {
        let code = core::mem::replace(&mut self.grid[spot], Code::FREE);
        self.state.food_count -= u32::from(code.is_food());
        if self.extras.is_some() {
            self.forget_item(spot);
        }
    }

    pub(super) fn bury(&mut self, id: SnakeId) {
        if self.free_counts.is_some() {
            self.touch_body(id);
        }
        let (mut grid, body) = (self.grid.borrowed(), self.bodies[id.index()]);
        let mut jumps = self.extras.as_ref().map_or(&[][..], |extras| &extras.jumps.lists[id]);
        let mut at = body.head;
        for entered in self.graves.add(id, body.cell_count() - 1) {
            *entered = core::mem::replace(&mut grid[at], Code::FREE).entered();
            at = match jump_onto(&mut jumps, at) {
                Some(jump) => jump.from,
                None => next(&grid, &self.rules, at, entered.opposite()),
            };
        }
        grid[body.tail] = Code::FREE;
        self.state.alive = self.state.alive.without(SnakeSet::only(id));
    }

    #[inline]
    fn advance(&mut self, moves: &Moves) {
        let (movers, mut grid) =
            (moves.movers.without(self.state.report.died), self.grid.borrowed());
        for id in movers {
            let (body, growth) = (&mut self.bodies[id.index()], moves.growth[id.index()]);
            let stays = body.keeps_tail(growth, self.rules.growth());
            body.grow(growth.into());
            body.leave_head(&mut grid);
            if stays {
                body.stacked -= 1;
                self.state.report.tails_kept.insert(id);
            } else {
                let left = body.tail;
                body.pull_tail::<true>(&mut grid, &self.rules);
                if let Some(extras) = &mut self.extras
                    && let Some(landing) = extras.jumps.pass(id, left)
                {
                    (body.tail, extras.jumps.passed[id]) = (landing, Some((self.state.tick, left)));
                }
            }
        }
        for id in movers {
            self.bodies[id.index()].put_head(&mut grid, id, moves.targets[id.index()]);
        }
        self.state.report.moved = movers;
    }
}
