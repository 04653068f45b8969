//! A game's life, from the first key to the record.

use alloc::vec::Vec;
use core::time::Duration;

use super::game::Game;
use super::phase::{self, COUNT, Phase};
use super::result::GameResult;
use crate::app::context::Context;
use crate::app::flow::{AfterDeath, Flow};
use crate::app::key::Key;
use crate::app::recipe::Plan;
use crate::app::request::{Request, Slot};
use crate::app::saves::{Hands, SavedGame};
use crate::app::skin::Skin;
use crate::app::terms::Terms;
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
    pub(super) game: Game,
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
        let mut play = Self::with_game(deal(&plan, context), plan);
        play.show_intro(0);
        play
    }

    pub(in crate::app) fn continued((slot, saved): (Slot, SavedGame)) -> Self {
        let hands = saved.hands();
        let mut playback = Playback::new(saved.replay.clone());
        playback.seek(saved.replay.ticks());
        let mut play = Self::taken_over(playback.branch(), saved.terms);
        (play.game.hands, play.game.slot) = (Some(hands), Some(slot));
        play
    }

    pub(in crate::app) fn taken_over(recorder: Recorder, terms: Terms) -> Self {
        let plan = Plan {
            rules: recorder.world().rules().clone(),
            terms: terms.clone(),
            autopilot: None,
            warnings: Vec::new(),
        };
        let mut play = Self::with_game(Game::new(recorder, terms), plan);
        play.game.hands = Some(Hands::Mixed);
        play
    }

    fn with_game(game: Game, plan: Plan) -> Self {
        let flow = Flow::of(plan.terms.mode());
        Self {
            game,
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
        self.game.terms.skin()
    }

    pub(in crate::app) fn is_moving(&self) -> bool {
        self.phase.is_moving()
    }

    pub(in crate::app) fn next_wake(&self) -> Option<Duration> {
        match self.phase {
            Phase::Running(since) => Some(self.game.tick_duration().saturating_sub(since)),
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
                self.game.forget_turns();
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
        if !self.phase.has_ended() && (self.game.world().tick() > 0 || !self.reported) {
            self.save(context);
            context.requests.push_back(Request::Played(self.game.recorder.replay().into()));
        }
        // Only now, so that a game which is played to its end never costs an older one its place.
        context.end_surplus_games();
    }

    /// Shows that page of the introduction, or the board once they have all been read.
    pub(super) fn show_intro(&mut self, page: usize) {
        self.phase = match page < self.flow.intro.len() {
            true => Phase::Intro(page),
            false if self.game.pilots.autopilot_is_on() => Phase::Running(Duration::ZERO),
            false => Phase::Ready,
        };
    }

    /// Makes the first move, at once.
    pub(super) fn start(&mut self, context: &mut Context) {
        self.run(self.game.tick_duration(), context);
    }

    pub(super) fn play_again(&mut self, context: &mut Context) {
        self.plan.autopilot = self.game.pilots.autopilot();
        (self.game, self.unsaved) = (deal(&self.plan, context), Duration::ZERO);
        self.held_key = None;
        self.show_intro(self.flow.intro.len());
    }

    pub(super) fn step(&mut self, late: Duration, context: &mut Context) {
        self.unsaved += self.game.tick_duration();
        self.game.step();
        self.phase = Phase::Running(late);
        if self.game.is_over() {
            let result = self.finish(false, context);
            self.phase = Phase::Dying(result, self.restart_wait(result).unwrap_or(AFTERMATH));
            self.advance(Duration::ZERO, context);
        } else if self.unsaved >= SAVE_EVERY {
            self.save(context);
        }
    }

    /// Stores all that is to be kept of a game that has ended.
    pub(super) fn finish(&mut self, by_player: bool, context: &mut Context) -> GameResult {
        let (game, replay) = (&self.game, self.game.recorder.replay());
        let ticks = game.world().tick();
        if ticks > 0 || !self.reported {
            context.requests.push_back(Request::Played(replay.clone().into()));
        }
        let counts = game.is_ranked() && ticks > 0;
        let place =
            counts.then(|| context.store_result(game.score(), ticks, game.terms.clone(), replay));
        if let Some(slot) = self.game.slot.take() {
            context.requests.extend(context.profile.saves.remove(slot));
        }
        self.reported = true;
        GameResult { place: place.flatten(), by_player }
    }

    /// How long after `result` a new game starts by itself, if it does.
    pub(super) fn restart_wait(&self, result: GameResult) -> Option<Duration> {
        let died = !result.by_player && self.game.world().status() == Status::AllDead;
        match self.flow.after_death {
            AfterDeath::Restart(wait) if died => Some(wait),
            _ => None,
        }
    }

    fn run(&mut self, since: Duration, context: &mut Context) {
        self.phase = Phase::Running(since);
        while let Phase::Running(since) = self.phase
            && let Some(late) = since.checked_sub(self.game.tick_duration())
        {
            if !self.flow.is_original && self.game.needs_rescue() {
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
        let game = &mut self.game;
        if let Some(hands) = game.hands.filter(|_| game.world().tick() > 0) {
            let saved =
                SavedGame::new(game.terms.clone(), hands, game.score(), game.recorder.replay());
            let earlier = game.slot.replace(Slot::SavedGame);
            context.requests.extend(context.profile.saves.store(saved, earlier));
            self.unsaved = Duration::ZERO;
        }
    }
}

fn deal(plan: &Plan, context: &mut Context) -> Game {
    let seed = plan.daily_seed().unwrap_or_else(|| context.next_seed());
    let mut game = Game::new(Recorder::new(plan.rules.clone(), seed), plan.terms.clone());
    if let Some(bot) = plan.autopilot {
        game.pilots.engage(bot);
    }
    game
}
