//! The short way through a tick on which nobody dies: the heads move, and then the tails.

use core::hint::cold_path;

use super::parts::body::{Body, next, steer};
use super::parts::report::Report;
use super::parts::unrolled::any_unrolled;
use super::state::World;
use crate::grid::{Code, Spot};
use crate::input::Input;
use crate::rules::{Growth, Rules};
use crate::snake_id::{MAX_SNAKES, SnakeId, SnakeSet};
use crate::status::{Outcome, Status};

/// What the heads have found.
struct Claims {
    /// [`Spot::BORDER`] until a snake has claimed a cell.
    targets: [Spot; MAX_SNAKES],
    /// The snakes whose next cell still holds food or a tail.
    waiting: SnakeSet,
}

/// The snakes that move onto a hazard, and the health that each will have left.
#[derive(Default)]
struct Wounds {
    snakes: SnakeSet,
    health_left: [u16; MAX_SNAKES],
}

impl World {
    /// Plays the tick, through the phases if need be.
    #[inline(never)]
    pub(super) fn step_jointly<const HAZARDS: bool, const WARPS: bool>(
        &mut self,
        input: Input,
    ) -> Outcome {
        const TWO: SnakeSet = SnakeSet::first(2);
        const FOUR: SnakeSet = SnakeSet::first(4);
        // The games that searches play most get code of their own, which never asks who is alive.
        match self.state.alive {
            TWO if !WARPS => self.step_snakes::<HAZARDS, WARPS>(TWO, input),
            FOUR if !WARPS => self.step_snakes::<HAZARDS, WARPS>(FOUR, input),
            alive => self.step_snakes::<HAZARDS, WARPS>(alive, input),
        }
    }

    #[inline(always)]
    fn step_snakes<const HAZARDS: bool, const WARPS: bool>(
        &mut self,
        alive: SnakeSet,
        input: Input,
    ) -> Outcome {
        let mut claims = Claims { targets: [Spot::BORDER; MAX_SNAKES], waiting: SnakeSet::EMPTY };
        let mut wounds = Wounds::default();
        if !self.claim_cells::<WARPS>(alive, input, &mut claims)
            || HAZARDS && self.has_hazards() && !self.survive_hazards(alive, &claims, &mut wounds)
        {
            self.give_up(&claims);
            return self.play_phases(input);
        }
        self.state.tick = self.state.tick.wrapping_add(1);
        self.state.report = Report::empty(self.state.tick);
        self.state.report.moved = alive;
        if HAZARDS && let Some(trails) = self.rules.0.options.optional.snail_trails {
            self.leave_trails(trails, alive, &claims.targets);
        }
        self.follow_heads::<WARPS>(alive, &claims);
        for id in wounds.snakes {
            self.bodies[id.index()].health = wounds.health_left[id.index()];
        }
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
    /// Stops at the first snake that may die. Tells whether there is none.
    #[inline(always)]
    fn claim_cells<const WARPS: bool>(
        &mut self,
        alive: SnakeSet,
        input: Input,
        claims: &mut Claims,
    ) -> bool {
        let least_health = self.rules.health().map_or(0, |health| u32::from(health.hunger()) + 1);
        let Self { grid, bodies, rules, state, .. } = self;
        let mut grid = grid.borrowed();
        // The rules' own table has not just been written, so a load from it never waits.
        let steps = rules.0.terrain.grid.steps();
        !any_unrolled(
            alive,
            #[inline(always)]
            |id| {
                let body = bodies[id.index()];
                // A search never asks for a reversal, so a branch lets the processor run ahead.
                let heading = match input.turn_of(id) {
                    Some(turn) if !turn.is_opposite(body.heading) => turn,
                    turn => {
                        cold_path();
                        steer(body.heading, turn, state.ignores_reversal)
                    }
                };
                let body = Body { heading, ..body };
                let target = match WARPS {
                    true => next(&grid, rules, body.head, body.heading),
                    false => steps.beside(body.head, body.heading),
                };
                if u32::from(body.health) < least_health {
                    return true;
                }
                if grid[target] == Code::FREE {
                    grid[target] = Code::head(id, body.heading);
                } else if !claims.wait_for(id, target, grid[target], bodies, rules) {
                    return true;
                }
                body.leave_head(&mut grid);
                bodies[id.index()].heading = body.heading;
                claims.targets[id.index()] = target;
                false
            },
        )
    }

    /// Tells whether all snakes live through the hazards that they move onto.
    #[inline(always)]
    fn survive_hazards(&self, alive: SnakeSet, claims: &Claims, wounds: &mut Wounds) -> bool {
        let (area, own) = (self.rule_states.safe_area, self.hazards.layers());
        let Some(health) = self.rules.health() else { return true };
        !any_unrolled(
            alive,
            #[inline(always)]
            |id| {
                let target = claims.targets[id.index()];
                let layers = area.layers(self.grid.position(target))
                    + own.map_or(0, |own| own.at(target).into());
                layers > 0 && {
                    cold_path();
                    wounds.snakes.insert(id);
                    wounds.health_left[id.index()] =
                        health.after_move(self.bodies[id.index()].health, layers);
                    wounds.health_left[id.index()] == 0
                }
            },
        )
    }

    /// Takes the new heads off the field. The turns can stay, since the phases make the same.
    #[inline]
    fn give_up(&mut self, claims: &Claims) {
        let targets = self.state.alive.without(claims.waiting).map(|id| claims.targets[id.index()]);
        for target in targets.take_while(|&target| target != Spot::BORDER) {
            self.grid[target] = Code::FREE;
        }
    }

    #[inline(always)]
    fn follow_heads<const WARPS: bool>(&mut self, alive: SnakeSet, claims: &Claims) {
        let hunger = self.rules.health().map_or(0, |health| health.hunger());
        let Self { grid, bodies, rules, .. } = self;
        let mut grid = grid.borrowed();
        let (steps, mut tails_kept) = (rules.0.terrain.grid.steps(), SnakeSet::EMPTY);
        any_unrolled(
            alive,
            #[inline(always)]
            |id| {
                let body = &mut bodies[id.index()];
                body.head = claims.targets[id.index()];
                body.health -= hunger;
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
    /// Lets a snake wait for a cell that holds `code`, if that is sure to be clear once the tails
    /// have moved. Tells whether it did.
    #[cold]
    #[inline(never)]
    fn wait_for(
        &mut self,
        id: SnakeId,
        target: Spot,
        code: Code,
        bodies: &[Body; MAX_SNAKES],
        rules: &Rules,
    ) -> bool {
        let will_clear = match code.owner().map(|owner| &bodies[owner.index()]) {
            // Snakes of one cell might swap places.
            Some(owner) => owner.may_leave(target) && owner.head != target,
            // Growing at once would keep a tail where another head may be going.
            None => code.is_food() && rules.growth() == Growth::NextMove,
        };
        let may_wait =
            will_clear && { self.waiting }.all(|other| self.targets[other.index()] != target);
        if may_wait {
            self.waiting.insert(id);
        }
        may_wait
    }
}
