//! What time does to a game.

use core::time::Duration;

use super::flow::AfterDeath;
use super::phase::{self, COUNT, Phase};
use super::remark::Remark;
use super::result::GameResult;
use super::state::Play;
use crate::Status;
use crate::app::context::Context;
use crate::app::keys::late::LateKeys;
use crate::app::sound;
use crate::play::Clock;
use crate::twist::Cue;

/// How long a fatal move waits for a late turn.
const GRACE: Duration = Duration::from_millis(100);
/// How long the crash shows before anything asks for a key.
const AFTERMATH: Duration = Duration::from_millis(400);
/// How long it shows where the result then clears the screen.
const LAST_LOOK: Duration = Duration::from_millis(1200);
/// Some ways of closing a window give no chance to save, so a game is saved this often.
const SAVE_EVERY: Duration = Duration::from_secs(5);

impl Play {
    pub(super) fn time_to_change(&self) -> Option<Duration> {
        match self.phase {
            Phase::Running(clock) => Some(clock.time_to_tick(self.round.tick_duration())),
            Phase::Awaiting(waited) => Some(self.round.patience().saturating_sub(waited)),
            Phase::Grace(left) | Phase::Dying(_, left) => Some(left),
            Phase::Countdown(left) => Some(left - COUNT * (phase::count(left) - 1)),
            _ => None,
        }
    }

    pub(super) fn pass(&mut self, elapsed: Duration, context: &mut Context) {
        match self.phase {
            Phase::Running(clock) => self.run(clock, elapsed, context),
            Phase::Awaiting(waited) => {
                self.tick(waited.saturating_add(elapsed), Clock::new(), context)
            }
            Phase::Grace(left) if elapsed < left => self.phase = Phase::Grace(left - elapsed),
            Phase::Grace(_) => self.step(Clock::new(), context),
            Phase::Countdown(left) if elapsed < left => {
                let counted = phase::count(left - elapsed)..phase::count(left);
                context.cue(counted.map(|_| Cue::Countdown));
                self.phase = Phase::Countdown(left - elapsed)
            }
            Phase::Countdown(_) => {
                if self.world().tick() == 0 && self.waits_for_a_safe_move() {
                    return self.phase = Phase::Ready;
                }
                context.cue([Cue::Go]);
                self.start(context);
            }
            Phase::Dying(result, left) if elapsed < left => {
                self.phase = Phase::Dying(result, left - elapsed)
            }
            Phase::Dying(result, _) => self.move_on(result, context),
            _ => {}
        }
    }

    pub(super) fn pause(&mut self, context: &mut Context) {
        if self.phase.is_under_way() {
            self.round.forget_turns();
            (self.phase, self.remark) = (Phase::Paused, None);
            self.save(context);
        }
        self.paused_between |= matches!(self.phase, Phase::Dying(..));
    }

    pub(super) fn count_down(&mut self, context: &mut Context) {
        self.phase = Phase::Countdown(3 * COUNT);
        context.cue([Cue::Countdown]);
    }

    /// Makes the first move, at once.
    pub(super) fn start(&mut self, context: &mut Context) {
        let (progress, world) = (&mut self.round.progress, self.round.game.world());
        let is_another_day = progress.recipe.daily().is_some_and(|date| date != context.today);
        progress.is_late = is_another_day && !progress.keeps_streak(world);
        self.remark = None;
        self.stop_waiting_for_player();
        self.run(Clock::new(), self.round.tick_duration(), context);
    }

    /// Shows the result. The first record that is worth a name asks for one.
    pub(super) fn show_result(&mut self, result: GameResult, context: &mut Context) {
        context.cue(result.cue(&self.round));
        let names = &context.profile.settings().names;
        let is_nameless =
            self.placed.as_ref().is_some_and(|it| names.get(it.scorer.0) == Some(&None));
        let asks = result.is_new_best() && is_nameless && !self.round.flow.is_original;
        self.phase = if asks { Phase::Naming(result) } else { Phase::Over(result) };
    }

    pub(super) fn step(&mut self, clock: Clock, context: &mut Context) {
        let (played, was_full) = (self.round.tick_duration(), self.round.full_length().is_some());
        self.unsaved += played;
        self.remark =
            self.remark.and_then(|(remark, left)| Some((remark, left.checked_sub(played)?)));
        self.round.step();
        self.count_lives(context);
        context.cue(sound::of_tick(self.world(), &self.round.seats, self.round.game.cues()));
        if let Some(length) = self.round.full_length().filter(|_| !was_full) {
            self.say(Remark::FullLength(length));
            context.cue([Cue::Change]);
        }
        self.phase = Phase::Running(clock);
        if !self.round.is_over() {
            if self.unsaved >= SAVE_EVERY {
                self.save(context);
            }
        } else if let Some(result) = self.finish(false, context) {
            self.late_keys = LateKeys::after_crash(context.now);
            let clears_screen = self.round.flow.after_death == AfterDeath::AnyKey;
            let look = if clears_screen { LAST_LOOK } else { AFTERMATH };
            self.phase = Phase::Dying(result, self.restart_wait(result).unwrap_or(look));
            self.pass(Duration::ZERO, context);
        }
    }

    /// How long after `result` a new game starts by itself, if it does.
    pub(super) fn restart_wait(&self, result: GameResult) -> Option<Duration> {
        let died = !result.by_player && self.world().status() == Status::AllDead;
        match self.round.flow.after_death {
            AfterDeath::Restart(wait) if died => Some(wait),
            _ => None,
        }
    }

    fn run(&mut self, mut clock: Clock, elapsed: Duration, context: &mut Context) {
        clock.advance(elapsed);
        self.phase = Phase::Running(clock);
        // Bots think on the frames between two ticks, so that no frame has to wait for all of them.
        if !clock.time_to_tick(self.round.tick_duration()).is_zero() {
            self.round.pilots.let_one_think(&self.round.game);
        }
        while let Phase::Running(mut clock) = self.phase
            && clock.take_tick(self.round.tick_duration())
        {
            self.tick(Duration::ZERO, clock, context);
        }
    }

    /// Plays a tick that is due, unless it has to wait for somebody.
    fn tick(&mut self, waited: Duration, clock: Clock, context: &mut Context) {
        if waited < self.round.patience() {
            self.phase = Phase::Awaiting(waited);
        } else if self.must_wait_for_player() {
            self.pause(context);
        } else if !self.round.flow.is_original && self.round.needs_rescue() {
            self.phase = Phase::Grace(GRACE);
        } else {
            self.step(clock, context);
        }
    }

    fn move_on(&mut self, result: GameResult, context: &mut Context) {
        let paused = core::mem::take(&mut self.paused_between);
        if self.restart_wait(result).is_none() {
            return self.show_result(result, context);
        }
        self.deaths += 1;
        context.cue(result.cue(&self.round));
        self.play_again(context);
        self.phase = if paused { Phase::Paused } else { Phase::Running(Clock::new()) };
    }
}
