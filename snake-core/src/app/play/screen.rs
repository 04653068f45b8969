//! A game's life, from the first key to the record.

use alloc::vec::Vec;
use core::time::Duration;

use super::phase::{self, COUNT, Phase};
use super::result::GameResult;
use super::round::Round;
use crate::app::choices::flow::{AfterDeath, Flow};
use crate::app::choices::recipe::Plan;
use crate::app::choices::terms::Terms;
use crate::app::context::Context;
use crate::app::keys::key::Key;
use crate::app::profile::request::{Request, Slot};
use crate::app::profile::saves::{Hands, SavedGame};
use crate::app::skin::Skin;
use crate::replay::{Playback, Recorder};
use crate::status::Status;

/// How long a fatal move waits for a late turn.
const GRACE: Duration = Duration::from_millis(100);
/// How long the crash shows before anything asks for a key.
const AFTERMATH: Duration = Duration::from_millis(400);
/// A tick that is later than this follows a stall, and the time is not made up for.
const MOST_LATE: Duration = Duration::from_millis(35);
/// Some ways of closing a window give no chance to save, so a game is saved this often.
const SAVE_EVERY: Duration = Duration::from_secs(5);

pub(in crate::app) struct Play {
    pub(super) round: Round,
    pub(super) phase: Phase,
    pub(super) flow: Flow,
    pub(super) deaths: u32,
    /// A key that was still steering after the crash. Its repeats are no answer to the result.
    pub(super) held_key: Option<Key>,
    plan: Plan,
    /// Whether a pause came between two games, so that the next must not start by itself.
    paused_between: bool,
    /// Whether the host has had a replay from this screen.
    reported: bool,
    /// The time played since the last save.
    unsaved: Duration,
}

impl Play {
    pub(in crate::app) fn new(plan: Plan, context: &mut Context) -> Self {
        let mut play = Self::with_round(deal(&plan, context), plan);
        play.show_intro(0);
        play
    }

    pub(in crate::app) fn continued((slot, saved): (Slot, SavedGame)) -> Self {
        let hands = saved.hands();
        let mut playback = Playback::new(saved.replay.clone());
        playback.seek(saved.replay.ticks());
        let mut play = Self::taken_over(playback.branch(), saved.terms);
        (play.round.hands, play.round.slot) = (Some(hands), Some(slot));
        play
    }

    pub(in crate::app) fn taken_over(recorder: Recorder, terms: Terms) -> Self {
        let plan = Plan {
            rules: recorder.world().rules().clone(),
            terms: terms.clone(),
            autopilot: None,
            warnings: Vec::new(),
        };
        let mut play = Self::with_round(Round::new(recorder, terms), plan);
        play.round.hands = Some(Hands::Mixed);
        play
    }

    fn with_round(round: Round, plan: Plan) -> Self {
        let flow = Flow::of(plan.terms.mode());
        Self {
            round,
            phase: Phase::Paused,
            flow,
            deaths: 0,
            held_key: None,
            plan,
            paused_between: false,
            reported: false,
            unsaved: Duration::ZERO,
        }
    }

    pub(in crate::app) fn skin(&self) -> Skin {
        self.round.terms.skin()
    }

    pub(in crate::app) fn is_moving(&self) -> bool {
        self.phase.is_moving()
    }

    pub(in crate::app) fn next_wake(&self) -> Option<Duration> {
        match self.phase {
            Phase::Running(since) => Some(self.round.tick_duration().saturating_sub(since)),
            Phase::Grace(left) | Phase::Dying(_, left) => Some(left),
            Phase::Countdown(left) => Some(left - COUNT * (phase::count(left) - 1)),
            Phase::Intro(_) | Phase::Ready | Phase::Paused | Phase::Over(_) => None,
        }
    }

    pub(in crate::app) fn advance(&mut self, elapsed: Duration, context: &mut Context) {
        match self.phase {
            Phase::Running(since) => self.run(since.saturating_add(elapsed), context),
            Phase::Grace(left) if elapsed < left => self.phase = Phase::Grace(left - elapsed),
            Phase::Grace(_) => self.step(Duration::ZERO, context),
            Phase::Countdown(left) if elapsed < left => {
                self.phase = Phase::Countdown(left - elapsed)
            }
            Phase::Countdown(_) => self.start(context),
            Phase::Dying(result, left) if elapsed < left => {
                self.phase = Phase::Dying(result, left - elapsed)
            }
            Phase::Dying(result, _) => self.move_on(result, context),
            Phase::Intro(_) | Phase::Ready | Phase::Paused | Phase::Over(_) => {}
        }
    }

    pub(in crate::app) fn pause(&mut self, context: &mut Context) {
        match self.phase {
            Phase::Running(_) | Phase::Grace(_) | Phase::Countdown(_) => {
                self.round.forget_turns();
                self.phase = Phase::Paused;
                self.save(context);
            }
            Phase::Dying(..) => self.paused_between = true,
            _ => {}
        }
    }

    /// Saves a game that has not ended, as the player leaves the screen.
    pub(in crate::app) fn close(mut self, context: &mut Context) {
        // A board that was only dealt must not replace the replay of the game before it.
        if !self.phase.has_ended() && (self.round.world().tick() > 0 || !self.reported) {
            self.save(context);
            context.requests.push_back(Request::Played(self.round.recorder.replay().into()));
        }
        // Only now, so that a game which is played to its end never costs an older one its place.
        context.end_surplus_games();
    }

    /// Shows that page of the introduction, or the board once they have all been read.
    pub(super) fn show_intro(&mut self, page: usize) {
        self.phase = match page < self.flow.intro.len() {
            true => Phase::Intro(page),
            false if self.round.pilots.autopilot_is_on() => Phase::Running(Duration::ZERO),
            false => Phase::Ready,
        };
    }

    /// Makes the first move, at once.
    pub(super) fn start(&mut self, context: &mut Context) {
        self.run(self.round.tick_duration(), context);
    }

    pub(super) fn play_again(&mut self, context: &mut Context) {
        self.plan.autopilot = self.round.pilots.autopilot();
        (self.round, self.unsaved) = (deal(&self.plan, context), Duration::ZERO);
        self.held_key = None;
        self.show_intro(self.flow.intro.len());
    }

    pub(super) fn step(&mut self, late: Duration, context: &mut Context) {
        self.unsaved += self.round.tick_duration();
        self.round.step();
        self.phase = Phase::Running(late);
        if self.round.is_over() {
            let result = self.finish(false, context);
            self.phase = Phase::Dying(result, self.restart_wait(result).unwrap_or(AFTERMATH));
            self.advance(Duration::ZERO, context);
        } else if self.unsaved >= SAVE_EVERY {
            self.save(context);
        }
    }

    /// Stores all that is to be kept of a game that has ended.
    pub(super) fn finish(&mut self, by_player: bool, context: &mut Context) -> GameResult {
        let (round, replay) = (&self.round, self.round.recorder.replay());
        let ticks = round.world().tick();
        if ticks > 0 || !self.reported {
            context.requests.push_back(Request::Played(replay.clone().into()));
        }
        let counts = round.is_ranked() && ticks > 0;
        let place =
            counts.then(|| context.store_result(round.score(), ticks, round.terms.clone(), replay));
        if let Some(slot) = self.round.slot.take() {
            context.requests.extend(context.profile.saves.remove(slot));
        }
        self.reported = true;
        GameResult { place: place.flatten(), by_player }
    }

    /// How long after `result` a new game starts by itself, if it does.
    pub(super) fn restart_wait(&self, result: GameResult) -> Option<Duration> {
        let died = !result.by_player && self.round.world().status() == Status::AllDead;
        match self.flow.after_death {
            AfterDeath::Restart(wait) if died => Some(wait),
            _ => None,
        }
    }

    fn run(&mut self, since: Duration, context: &mut Context) {
        self.phase = Phase::Running(since);
        while let Phase::Running(since) = self.phase
            && let Some(late) = since.checked_sub(self.round.tick_duration())
        {
            if !self.flow.is_original && self.round.needs_rescue() {
                self.phase = Phase::Grace(GRACE);
            } else {
                self.step(if late > MOST_LATE { Duration::ZERO } else { late }, context);
            }
        }
    }

    fn move_on(&mut self, result: GameResult, context: &mut Context) {
        let paused = core::mem::take(&mut self.paused_between);
        if self.restart_wait(result).is_none() {
            self.phase = Phase::Over(result);
            return;
        }
        self.deaths += 1;
        self.play_again(context);
        self.phase = if paused { Phase::Paused } else { Phase::Running(Duration::ZERO) };
    }

    fn save(&mut self, context: &mut Context) {
        let round = &mut self.round;
        if let Some(hands) = round.hands.filter(|_| round.world().tick() > 0) {
            let saved =
                SavedGame::new(round.terms.clone(), hands, round.score(), round.recorder.replay());
            let earlier = round.slot.replace(Slot::SavedGame);
            context.requests.extend(context.profile.saves.store(saved, earlier));
            self.unsaved = Duration::ZERO;
        }
    }
}

fn deal(plan: &Plan, context: &mut Context) -> Round {
    let seed = plan.daily_seed().unwrap_or_else(|| context.next_seed());
    let mut round = Round::new(Recorder::new(plan.rules.clone(), seed), plan.terms.clone());
    if let Some(bot) = plan.autopilot {
        round.pilots.engage(bot);
    }
    round
}
