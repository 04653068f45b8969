//! What a direction key does, and when it does nothing.

use core::time::Duration;

use super::phase::Phase;
use super::remark::Remark;
use super::screen::Play;
use crate::app::context::Context;
use crate::geometry::Direction;

impl Play {
    /// Unlike a key, a swipe only ever steers: it turns no page, and answers no question.
    pub(in crate::app) fn swipe(&mut self, player: usize, to: Direction, context: &mut Context) {
        match self.phase {
            Phase::Running(_) | Phase::Grace(_) => self.steer(player, to, context),
            Phase::Ready | Phase::Paused | Phase::Countdown(_) => {
                self.remark = None;
                self.steer(player, to, context);
            }
            _ => {}
        }
    }

    pub(super) fn steer(&mut self, player: usize, to: Direction, context: &mut Context) {
        match self.phase {
            Phase::Grace(_) => {
                self.round.rescue(player, to);
                if !self.round.needs_rescue() {
                    self.step(Duration::ZERO, context);
                }
            }
            Phase::Running(_) => {
                // Once a game is enough to learn it, and more would distract.
                if !self.round.steer(player, to)
                    && !self.flow.is_original
                    && !core::mem::replace(&mut self.round.has_tried_to_reverse, true)
                {
                    self.say(Remark::NoTurningBack);
                }
            }
            _ => self.steer_from_rest(player, to, context),
        }
    }

    /// Starts the game on the turns that are queued, or says why not.
    pub(super) fn begin(&mut self, context: &mut Context) {
        let is_counting = matches!(self.phase, Phase::Countdown(_));
        if self.is_match() && is_counting || self.waits_for_a_safe_move() {
            return;
        }
        // Nobody may start a round while the other is not looking.
        if self.is_match() { self.count_down(context) } else { self.start(context) }
    }

    /// Whether the next move would kill a player who could avoid it. The board then says so.
    pub(super) fn waits_for_a_safe_move(&mut self) -> bool {
        let doomed = self.round.doomed().filter(|_| !self.flow.is_original);
        match doomed {
            Some(_) if self.round.players() == 1 => self.say(Remark::WouldCrash),
            Some(snake) => self.say(Remark::MustSteerFirst(snake)),
            None => {}
        }
        doomed.is_some()
    }

    fn steer_from_rest(&mut self, player: usize, to: Direction, context: &mut Context) {
        if !self.round.steer_first(player, to) {
            self.say(Remark::NoTurningBack);
        } else if !self.flow.is_original && self.round.would_crash(player) {
            self.round.forget_turns_of(player);
            self.say(Remark::WouldCrash);
        } else {
            self.begin(context);
        }
    }
}
