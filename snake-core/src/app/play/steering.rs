//! What a direction key does, and when it does nothing.

use super::phase::Phase;
use super::remark::Remark;
use super::state::Play;
use crate::app::context::Context;
use crate::app::recipe::seats::Person;
use crate::play::Clock;
use crate::{Direction, SnakeId};

impl Play {
    /// Unlike a key, a swipe only ever steers: it turns no page, and answers no question.
    pub(super) fn swipe(&mut self, person: Person, to: Direction, context: &mut Context) {
        if let Phase::Ready | Phase::Paused | Phase::Countdown(_) = self.phase {
            self.remark = None;
        } else if !self.phase.is_moving() {
            return;
        }
        if self.lost_life.is_none() || !self.late_keys.are_expected(context.now) {
            self.steer(person, to, context);
        }
    }

    pub(super) fn steer(&mut self, person: Person, to: Direction, context: &mut Context) {
        match (self.round.steered_by(person), self.phase) {
            (None, phase) if phase.is_moving() => {}
            (None, _) => self.begin(context),
            (Some(snake), Phase::Grace(_)) => {
                self.round.rescue(snake, to);
                if !self.round.needs_rescue() {
                    self.step(Clock::new(), context);
                }
            }
            (Some(snake), phase) if phase.is_moving() => {
                self.stop_waiting_for_player();
                // Once a game is enough to learn it, and more would distract.
                if !self.round.steer(snake, to)
                    && !self.round.flow.is_original
                    && !core::mem::replace(&mut self.round.has_tried_to_reverse, true)
                {
                    self.say(Remark::NoTurningBack);
                }
            }
            (Some(snake), _) => self.steer_from_rest(snake, to, context),
        }
    }

    /// Starts the game on the turns that are queued, or says why not.
    pub(super) fn begin(&mut self, context: &mut Context) {
        let is_counting = matches!(self.phase, Phase::Countdown(_));
        if self.round.is_match() && is_counting || self.waits_for_a_safe_move() {
            return;
        }
        // Nobody may start a round while the other is not looking.
        if self.round.is_match() { self.count_down(context) } else { self.start(context) }
    }

    /// Whether the next move would kill a person who could avoid it. The board then says so.
    pub(super) fn waits_for_a_safe_move(&mut self) -> bool {
        let doomed = self.round.doomed().filter(|_| !self.round.flow.is_original);
        match doomed {
            Some(snake) if self.round.seats.lone_person().is_some() => {
                self.say(Remark::of_crash(&self.round, snake))
            }
            Some(snake) => self.say(Remark::MustSteerFirst(snake)),
            None => {}
        }
        doomed.is_some()
    }

    fn steer_from_rest(&mut self, snake: SnakeId, to: Direction, context: &mut Context) {
        self.round.forget_turns_of(snake);
        if !self.round.steer(snake, to) {
            self.say(Remark::NoTurningBack);
        } else if !self.round.flow.is_original && self.round.would_crash(snake) {
            self.say(Remark::of_crash(&self.round, snake));
            self.round.forget_turns_of(snake);
        } else {
            self.begin(context);
        }
    }
}
