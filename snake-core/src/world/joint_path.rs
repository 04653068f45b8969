//! The short way through a tick on which nobody dies: the heads move, and then the tails.

use super::parts::body::{Body, next, steer};
use super::parts::report::Report;
use super::state::World;
use crate::grid::{Code, Spot};
use crate::input::Input;
use crate::rules::Growth;
use crate::snake_id::{MAX_SNAKES, SnakeId, SnakeSet};
use crate::status::{Outcome, Status};

/// What the heads have found.
struct Claims {
    targets: [Spot; MAX_SNAKES],
    health_left: [u16; MAX_SNAKES],
    /// The snakes whose next cell still holds food or a tail.
    waiting: SnakeSet,
}

/// As `find`. Each of the first four snakes gets code of its own, in which its id is a constant.
#[inline(always)]
fn find_unrolled(snakes: SnakeSet, mut test: impl FnMut(SnakeId) -> bool) -> Option<SnakeId> {
    macro_rules! try_snakes {
        ($($index:literal),*) => {$(
            let id = SnakeId::wrapping($index);
            if snakes.contains(id) && test(id) {
                return Some(id);
            }
        )*};
    }
    try_snakes!(0, 1, 2, 3);
    let mut others = snakes.without(SnakeSet::first(4));
    loop {
        let id = others.next()?;
        if test(id) {
            return Some(id);
        }
    }
}

impl World {
    /// Plays the tick, through the phases if need be.
    #[inline(never)]
    pub(super) fn step_jointly<const HAZARDS: bool, const WARPS: bool>(
        &mut self,
        input: Input,
    ) -> Outcome {
        let mut claims = Claims {
            targets: [Spot::BORDER; MAX_SNAKES],
            health_left: [0; MAX_SNAKES],
            waiting: SnakeSet::EMPTY,
        };
        if let Some(stuck) = self.claim_cells::<HAZARDS, WARPS>(input, &mut claims) {
            self.give_up(&claims, stuck);
            return self.play_phases(input);
        }
        self.state.tick = self.state.tick.wrapping_add(1);
        self.state.report = Report::empty(self.state.tick);
        self.state.report.moved = self.state.alive;
        if HAZARDS && let Some(trails) = self.rules.0.options.optional.snail_trails {
            self.leave_trails(trails, self.state.alive, &claims.targets);
        }
        self.follow_heads::<WARPS>(&claims);
        if !claims.waiting.is_empty() {
            self.seat_waiting_heads(claims.waiting);
        }
        // A tail that stays covers one more cell, which may be the last.
        let may_be_full = !self.state.report.tails_kept.is_empty() && self.rules.full_field_wins();
        if self.state.quiet_ticks == 0 || may_be_full {
            return self.end_tick();
        }
        self.state.quiet_ticks -= 1;
        self.spawned.clear();
        Outcome::new(Status::Running, self.state.report.ate, SnakeSet::EMPTY)
    }

    /// Draws each head on its next cell if that is free, where any later snake runs into it.
    /// Stops at the first snake that may die, and returns it.
    #[inline(always)]
    fn claim_cells<const HAZARDS: bool, const WARPS: bool>(
        &mut self,
        input: Input,
        claims: &mut Claims,
    ) -> Option<SnakeId> {
        let health = self.rules.health();
        let Self { grid, bodies, rules, state, hazards, rule_states, .. } = self;
        let mut grid = grid.borrowed();
        let steps = grid.steps();
        find_unrolled(
            state.alive,
            #[inline(always)]
            |id| {
                let body = bodies[id.index()];
                let heading = steer(body.heading, input.turn_of(id), state.ignores_reversal);
                let body = Body { heading, ..body };
                let target = match WARPS {
                    true => next(&grid, rules, body.head, body.heading),
                    false => steps.beside(body.head, body.heading),
                };
                if let Some(health) = health {
                    let layers = match HAZARDS {
                        true => hazards.with_outside(
                            rule_states.safe_area,
                            target,
                            grid.position(target),
                        ),
                        false => 0,
                    };
                    claims.health_left[id.index()] = health.after_move(body.health, layers);
                    if claims.health_left[id.index()] == 0 {
                        return true;
                    }
                }
                if grid[target] == Code::FREE {
                    grid[target] = Code::head(id, body.heading);
                } else if claims.may_wait_for(target, grid[target], bodies, rules.growth()) {
                    claims.waiting.insert(id);
                } else {
                    return true;
                }
                body.leave_head(&mut grid);
                bodies[id.index()].heading = body.heading;
                claims.targets[id.index()] = target;
                false
            },
        )
    }

    /// Takes the new heads off the field. The turns can stay, since the phases make the same.
    #[inline]
    fn give_up(&mut self, claims: &Claims, stuck: SnakeId) {
        for id in self.state.alive.without(claims.waiting).take_while(|&id| id != stuck) {
            self.grid[claims.targets[id.index()]] = Code::FREE;
        }
    }

    #[inline(always)]
    fn follow_heads<const WARPS: bool>(&mut self, claims: &Claims) {
        let Self { grid, bodies, rules, state, .. } = self;
        let mut grid = grid.borrowed();
        let (steps, mut tails_kept) = (grid.steps(), SnakeSet::EMPTY);
        find_unrolled(
            state.alive,
            #[inline(always)]
            |id| {
                let body = &mut bodies[id.index()];
                body.head = claims.targets[id.index()];
                body.health = claims.health_left[id.index()];
                if body.stacked > 0 {
                    body.stacked -= 1;
                    tails_kept.insert(id);
                } else if WARPS {
                    body.pull_tail::<true>(&mut grid, rules);
                } else {
                    let exit = core::mem::replace(&mut grid[body.tail], Code::FREE).exit();
                    body.tail = steps.beside(body.tail, exit);
                }
                false
            },
        );
        self.state.report.tails_kept = tails_kept;
    }

    #[inline(never)]
    fn seat_waiting_heads(&mut self, waiting: SnakeSet) {
        for id in waiting {
            let body = self.bodies[id.index()];
            if let Some(kind) = self.grid[body.head].food_kind() {
                let growth = self.growth_on(&body, body.head);
                self.eat(id, kind, body.head);
                self.take_eaten_food(body.head);
                self.bodies[id.index()].grow(growth.into());
                if self.extras.is_some() || self.is_food_due() {
                    self.state.quiet_ticks = 0;
                }
            }
            self.grid[body.head] = Code::head(id, body.heading);
        }
    }
}

impl Claims {
    /// Whether a cell that holds `code` is sure to be clear once the tails have moved.
    #[inline]
    fn may_wait_for(
        &self,
        target: Spot,
        code: Code,
        bodies: &[Body; MAX_SNAKES],
        growth: Growth,
    ) -> bool {
        let will_clear = match code.owner().map(|owner| &bodies[owner.index()]) {
            // Snakes of one cell might swap places.
            Some(owner) => owner.may_leave(target) && owner.head != target,
            // Growing at once would keep a tail where another head may be going.
            None => code.is_food() && growth == Growth::NextMove,
        };
        will_clear && { self.waiting }.all(|other| self.targets[other.index()] != target)
    }
}
