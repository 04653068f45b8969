//! A game's life, from the first key to the record.

use alloc::string::String;
use core::time::Duration;

use super::phase::{self, COUNT, Phase};
use super::remark::Remark;
use super::result::GameResult;
use super::round::Round;
use super::speed::Speed;
use crate::app::choices::flow::{AfterDeath, Flow};
use crate::app::choices::plan::Plan;
use crate::app::choices::terms::{Terms, Way};
use crate::app::context::Context;
use crate::app::keys::key::Key;
use crate::app::keys::typing::TypedName;
use crate::app::profile::request::Slot;
use crate::app::profile::saves::{Hands, SavedGame};
use crate::app::skin::Skin;
use crate::app::sound;
use crate::app::watch::reel::Reel;
use crate::app::ways::campaign;
use crate::twist::{Cue, Game, ResumeError};
use crate::{Replay, Status, World};

/// How long a fatal move waits for a late turn.
const GRACE: Duration = Duration::from_millis(100);
/// How long the crash shows before anything asks for a key.
const AFTERMATH: Duration = Duration::from_millis(400);
/// How long it shows where the result then clears the screen.
const LAST_LOOK: Duration = Duration::from_millis(1200);
/// A tick that is later than this follows a stall, and the time is not made up for.
const MOST_LATE: Duration = Duration::from_millis(35);
/// Some ways of closing a window give no chance to save, so a game is saved this often.
const SAVE_EVERY: Duration = Duration::from_secs(5);

pub(in crate::app) struct Play {
    pub(super) round: Round,
    pub(super) phase: Phase,
    pub(super) flow: Flow,
    pub(super) deaths: u32,
    /// With the time that it has left.
    pub(super) remark: Option<(Remark, Duration)>,
    /// A key that was still steering after the crash. Its repeats are no answer to the result.
    pub(super) held_key: Option<Key>,
    pub(super) plan: Plan,
    /// The id of the record that the last game set, and the name being typed for it.
    pub(super) last_record: Option<String>,
    pub(super) name: TypedName,
    /// Whether a pause came between two games, so that the next must not start by itself.
    paused_between: bool,
    /// Whether the host has had a replay from this screen.
    pub(super) reported: bool,
    /// The time played since the last save.
    pub(super) unsaved: Duration,
}

impl Play {
    pub(in crate::app) fn new(plan: Plan, context: &mut Context) -> Self {
        let mut play = Self::with_round(deal(&plan, context), plan);
        play.show_intro(0);
        play
    }

    pub(in crate::app) fn continued(
        slot: Slot,
        saved: SavedGame,
        context: &mut Context,
    ) -> Result<Self, ResumeError> {
        let mut play =
            Self::resumed(&saved.replay, saved.replay.ticks(), saved.terms.clone(), context)?;
        (play.round.hands, play.round.slot) = (Some(saved.hands()), Some(slot));
        if let Some(level) = saved.speed {
            play.round.speed = Speed::at(level, play.world());
        }
        Ok(play)
    }

    pub(in crate::app) fn taken_over(
        reel: &Reel,
        context: &mut Context,
    ) -> Result<Self, ResumeError> {
        let terms = reel.terms.outside_a_match();
        let mut play = Self::resumed(reel.playback.replay(), reel.tick(), terms, context)?;
        play.round.hands = Some(Hands::Mixed);
        Ok(play)
    }

    fn resumed(
        replay: &Replay,
        tick: u64,
        terms: Terms,
        context: &mut Context,
    ) -> Result<Self, ResumeError> {
        let known = context.profile.known_twists();
        let game = Game::resume_at(replay, &known, tick)?;
        let raced = terms.ghost.as_ref().and_then(|id| context.profile.records.find(id));
        let ghost = raced.map(|record| record.replay.clone());
        let plan = Plan { ghost: ghost.clone(), ..Plan::like(replay, terms.clone(), &known) };
        Ok(Self::with_round(Round::new(game, terms, ghost), plan))
    }

    fn with_round(round: Round, plan: Plan) -> Self {
        let flow = Flow::of(plan.terms.mode());
        Self {
            round,
            phase: Phase::Paused,
            flow,
            deaths: 0,
            remark: None,
            held_key: None,
            plan,
            last_record: None,
            name: TypedName::default(),
            paused_between: false,
            reported: false,
            unsaved: Duration::ZERO,
        }
    }

    pub(in crate::app) fn skin(&self) -> Skin {
        self.round.terms.skin()
    }

    pub(in crate::app) fn world(&self) -> &World {
        self.round.world()
    }

    pub(in crate::app) fn is_typing(&self) -> bool {
        matches!(self.phase, Phase::Naming(_))
    }

    pub(in crate::app) fn typed_name(&self) -> Option<&TypedName> {
        self.is_typing().then_some(&self.name)
    }

    pub(in crate::app) fn type_name(&mut self, text: &str) {
        if self.is_typing() {
            self.name.replace(text);
        }
    }

    pub(in crate::app) fn is_moving(&self) -> bool {
        self.phase.is_moving()
    }

    pub(in crate::app) fn next_wake(&self) -> Option<Duration> {
        match self.phase {
            Phase::Running(since) => Some(self.round.tick_duration().saturating_sub(since)),
            Phase::Grace(left) | Phase::Dying(_, left) => Some(left),
            Phase::Countdown(left) => Some(left - COUNT * (phase::count(left) - 1)),
            Phase::Intro(_)
            | Phase::Ready
            | Phase::Paused
            | Phase::AskingToQuit
            | Phase::Naming(_)
            | Phase::Over(_)
            | Phase::Ending => None,
        }
    }

    pub(in crate::app) fn advance(&mut self, elapsed: Duration, context: &mut Context) {
        match self.phase {
            Phase::Running(since) => self.run(since.saturating_add(elapsed), context),
            Phase::Grace(left) if elapsed < left => self.phase = Phase::Grace(left - elapsed),
            Phase::Grace(_) => self.step(Duration::ZERO, context),
            Phase::Countdown(left) if elapsed < left => {
                context.cue(
                    (phase::count(left - elapsed)..phase::count(left)).map(|_| Cue::Countdown),
                );
                self.phase = Phase::Countdown(left - elapsed)
            }
            Phase::Countdown(_) => {
                if self.world().tick() == 0 && self.waits_for_a_safe_move() {
                    self.phase = Phase::Ready;
                } else {
                    context.cue([Cue::Go]);
                    self.start(context);
                }
            }
            Phase::Dying(result, left) if elapsed < left => {
                self.phase = Phase::Dying(result, left - elapsed)
            }
            Phase::Dying(result, _) => self.move_on(result, context),
            Phase::Intro(_)
            | Phase::Ready
            | Phase::Paused
            | Phase::AskingToQuit
            | Phase::Naming(_)
            | Phase::Over(_)
            | Phase::Ending => {}
        }
    }

    pub(in crate::app) fn pause(&mut self, context: &mut Context) {
        match self.phase {
            Phase::Running(_) | Phase::Grace(_) | Phase::Countdown(_) => {
                self.round.forget_turns();
                (self.phase, self.remark) = (Phase::Paused, None);
                self.save(context);
            }
            Phase::Dying(..) => self.paused_between = true,
            _ => {}
        }
    }

    /// Shows that page of the introduction, or the board once they have all been read.
    pub(super) fn show_intro(&mut self, page: usize) {
        self.phase = match page < self.flow.intro.len() {
            true => Phase::Intro(page),
            false if self.round.pilots.autopilot_is_on() => Phase::Running(Duration::ZERO),
            false => Phase::Ready,
        };
    }

    pub(super) fn count_down(&mut self, context: &mut Context) {
        self.phase = Phase::Countdown(3 * COUNT);
        context.cue([Cue::Countdown]);
    }

    /// Makes the first move, at once.
    pub(super) fn start(&mut self, context: &mut Context) {
        self.remark = None;
        self.run(self.round.tick_duration(), context);
    }

    /// Goes on from a result: to the next stage or round if there is one, or else to a new game.
    pub(super) fn go_on(&mut self, result: GameResult, context: &mut Context) {
        if let (Some(Way::Stage(index)), Some(_)) = (self.round.terms.way, result.stars) {
            match campaign::plan(index.saturating_add(1), self.round.terms.difficulty) {
                Some(next) => self.plan = next,
                None => return self.phase = Phase::Ending,
            }
        }
        self.deal_again(context);
        if self.round.terms.tally.is_empty() {
            self.show_intro(0)
        } else {
            self.count_down(context)
        }
    }

    pub(super) fn is_match(&self) -> bool {
        self.round.terms.way == Some(Way::Match)
    }

    /// Meaningful once a round has ended.
    pub(super) fn is_between_rounds(&self) -> bool {
        !self.round.terms.tally.is_empty() && self.round.terms.match_winner().is_none()
    }

    /// Lays out the next game, at the speed of the last.
    pub(super) fn deal_again(&mut self, context: &mut Context) {
        let (goes_on, hands) = (self.is_between_rounds(), self.round.hands);
        self.plan.autopilot = self.round.pilots.autopilot();
        self.plan.terms.tally =
            if goes_on { self.round.terms.tally.clone() } else { Default::default() };
        let speed = self.round.speed.level();
        (self.round, self.unsaved) = (deal(&self.plan, context), Duration::ZERO);
        self.round.speed = Speed::at(speed, self.world());
        self.round.hands = hands.filter(|_| goes_on);
        (self.phase, self.held_key, self.remark) = (Phase::Ready, None, None);
    }

    /// Shows the result. The first record that is worth a name asks for one.
    pub(super) fn show_result(&mut self, result: GameResult, context: &mut Context) {
        context.cue(result.cue(&self.round));
        let asks =
            result.is_new_best && context.profile.settings.name.is_none() && !self.flow.is_original;
        self.phase = if asks { Phase::Naming(result) } else { Phase::Over(result) };
    }

    pub(super) fn step(&mut self, late: Duration, context: &mut Context) {
        self.unsaved += self.round.tick_duration();
        self.age_remark(self.round.tick_duration());
        let was_full = self.round.full_length().is_some();
        self.round.step();
        context.cue(sound::of_tick(self.world(), &self.round.terms, self.round.game.cues()));
        if let Some(length) = self.round.full_length().filter(|_| !was_full) {
            self.say(Remark::FullLength(length));
            context.cue([Cue::Change]);
        }
        self.phase = Phase::Running(late);
        if self.round.is_over() {
            let result = self.finish(false, context);
            let look =
                if self.flow.after_death == AfterDeath::AnyKey { LAST_LOOK } else { AFTERMATH };
            self.phase = Phase::Dying(result, self.restart_wait(result).unwrap_or(look));
            self.advance(Duration::ZERO, context);
        } else if self.unsaved >= SAVE_EVERY {
            self.save(context);
        }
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
            return self.show_result(result, context);
        }
        self.deaths += 1;
        context.cue(result.cue(&self.round));
        self.deal_again(context);
        self.phase = if paused { Phase::Paused } else { Phase::Running(Duration::ZERO) };
    }
}

fn deal(plan: &Plan, context: &mut Context) -> Round {
    let seed = plan.fixed_seed().unwrap_or_else(|| context.next_seed());
    let mut round = Round::new(plan.deal(seed), plan.terms.clone(), plan.ghost.clone());
    if let Some(bot) = plan.autopilot {
        round.pilots.engage(bot);
    }
    round
}
