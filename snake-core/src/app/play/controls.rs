//! What keys and clicks do in each phase of a game.

use alloc::boxed::Box;

use super::flow::AfterDeath;
use super::phase::{Phase, Question};
use super::remark::Remark;
use super::result::GameResult;
use super::state::Play;
use crate::SpeedChange;
use crate::app::context::Context;
use crate::app::keys::action::Action;
use crate::app::keys::bindings::Command;
use crate::app::keys::key::Key;
use crate::app::screen::Route;
use crate::app::watch::viewer::Viewer;

pub(super) const COPY_KEY: Key = Key::Char('c');
pub(super) const BRIEFING_KEY: Key = Key::Char('i');

/// Letters lie among the keys that steer, so they end a game only while it is paused.
pub(super) fn is_easy_to_slip_on(key: Key) -> bool {
    matches!(key, Key::Char(_))
}

impl Play {
    /// What a key asks for, unless it is part of a name or has done its work already.
    pub(super) fn action_of(&mut self, typed: Key, context: &mut Context) -> Option<Action> {
        let key = typed.plain();
        let (command, is_quit) =
            (context.keys().command(key), context.keys().quit_key() == Some(key));
        if matches!(self.phase, Phase::Naming(_)) && !matches!(key, Key::Enter | Key::Escape) {
            if !self.name.as_str().is_empty() || !self.late_keys.catch(key, context.now) {
                self.name.press(typed);
            }
            return None;
        }
        let has_crashed = self.phase.has_ended() || self.lost_life.is_some();
        let steers = command.and_then(Command::steering).is_some();
        if has_crashed && steers && self.late_keys.catch(key, context.now) {
            return None;
        }
        Some(match (self.phase, key, command) {
            (_, Key::Escape, _) => Action::Back,
            _ if is_quit => Action::Quit,
            (Phase::Asking { question, .. }, ..) => match (question, key, command) {
                (_, Key::Enter | Key::Char('y'), _) => Action::Confirm,
                (_, Key::Char('n'), _) | (.., Some(Command::Pause)) => Action::Back,
                // The key that asked says yes when it is pressed again.
                (Question::End, _, Some(Command::End))
                | (Question::Autopilot, _, Some(Command::Autopilot)) => Action::Confirm,
                _ => return None,
            },
            (Phase::Over(_), COPY_KEY, _) if context.clipboard.is_some() => Action::Copy,
            (Phase::Over(result), ..) => self.answer(result, key)?,
            (Phase::Intro(_) | Phase::Naming(_) | Phase::Ending, ..) | (_, Key::Enter, None) => {
                Action::Confirm
            }
            (_, BRIEFING_KEY, None) if !self.round.recipe().twists.is_empty() => Action::Briefing,
            (Phase::Ready, ..) if self.round.flow.any_key_starts => {
                if let Some(command) = command.filter(|&command| command != Command::End) {
                    self.obey(command, context);
                }
                matches!(self.phase, Phase::Ready).then_some(Action::Confirm)?
            }
            (phase, _, Some(Command::End)) if !phase.is_paused() && is_easy_to_slip_on(key) => {
                return None;
            }
            _ => Action::Command(command?),
        })
    }

    pub(super) fn carry_out(&mut self, action: Action, context: &mut Context) -> Option<Route> {
        match (action, self.phase) {
            (Action::Quit, phase) if phase.is_under_way() => self.ask(Question::Quit, context),
            (Action::Quit | Action::Command(Command::Pause), Phase::Dying(..)) => {
                self.pause(context)
            }
            (Action::Quit, _) => return Some(Route::Quit),
            (Action::Confirm, Phase::Asking { question, .. }) => match question {
                Question::Quit => return Some(Route::Quit),
                Question::End => self.end(context),
                Question::Autopilot => self.toggle_autopilot(context),
            },
            (Action::Back, Phase::Asking { was_moving: true, .. })
            | (Action::Confirm, Phase::Paused) => self.count_down(context),
            (Action::Back, Phase::Asking { .. }) => self.phase = Phase::Paused,
            (_, Phase::Asking { .. }) => {}
            (Action::Confirm | Action::Back, Phase::Naming(result)) => {
                self.sign(action == Action::Confirm, context);
                self.phase = Phase::Over(result);
            }
            (Action::Confirm, Phase::Ending | Phase::Elsewhere) => return Some(Route::Menu),
            (Action::Back, _) => return self.go_back(context),
            (Action::Confirm, Phase::Intro(page)) => self.show_intro(page + 1),
            (Action::Confirm, Phase::Ready) => self.begin(context),
            (Action::Confirm, Phase::Over(result)) => self.go_on(result, context),
            (Action::Copy, Phase::Over(result)) => {
                let line = self.line_to_share(result, context);
                context.share(line, self.round.recipe(), self.world().seed());
            }
            (Action::Briefing, phase) if !phase.has_ended() => return self.open_briefing(context),
            (Action::FirstBriefing, Phase::Ready) if !self.is_briefed => {
                return self.open_briefing(context);
            }
            (Action::Watch, Phase::Over(_)) => {
                let viewer = Viewer::new(self.round.game.replay(), self.round.recipe().clone());
                return Some(Route::Open(Box::new(viewer)));
            }
            (Action::Command(command), phase) if !phase.has_ended() => self.obey(command, context),
            _ => {}
        }
        None
    }

    /// Whether Esc ends the game, as in one of the originals. A finger always gets to keep it.
    pub(super) fn ends_on_leaving(&self, context: &Context) -> bool {
        self.round.flow.announces_leaving
            && !context.options.is_by_touch
            && !self.phase.has_ended()
            && !matches!(self.phase, Phase::Intro(_))
    }

    fn obey(&mut self, command: Command, context: &mut Context) {
        let round = &mut self.round;
        let counts = round.is_ranked() && round.has_begun();
        match command {
            _ if let Some((person, to)) = command.steering() => self.steer(person, to, context),
            Command::Pause if matches!(self.phase, Phase::Paused) => self.count_down(context),
            Command::Pause => self.pause(context),
            Command::Faster => round.speed.change(SpeedChange::Faster, round.game.world()),
            Command::Slower => round.speed.change(SpeedChange::Slower, round.game.world()),
            Command::End if !round.progress.tally.is_empty() => self.ask(Question::End, context),
            Command::End if counts && round.is_timed() && round.score() > 0 => {
                self.ask(Question::End, context)
            }
            Command::End => self.end(context),
            Command::Autopilot if round.seats.lone_person().is_none() => {
                self.say(Remark::NoAutopilot)
            }
            Command::Autopilot if counts && round.pilots.autopilot().is_none() => {
                self.ask(Question::Autopilot, context)
            }
            Command::Autopilot => self.toggle_autopilot(context),
            _ => {}
        }
    }

    fn ask(&mut self, question: Question, context: &mut Context) {
        let was_moving = self.phase.is_under_way();
        self.pause(context);
        if !self.phase.has_ended() {
            self.phase = Phase::Asking { question, was_moving };
        }
    }

    fn end(&mut self, context: &mut Context) {
        if let Some(result) = self.finish(true, context) {
            self.show_result(result, context);
        }
    }

    fn toggle_autopilot(&mut self, context: &mut Context) {
        self.round.forget_turns();
        self.round.pilots.toggle_autopilot(&self.round.game);
        if self.round.pilots.autopilot().is_some() && !matches!(self.phase, Phase::Running(_)) {
            self.start(context);
        }
    }

    /// Puts the typed name on the record, and keeps it as the scorer's. Without a name, Done keeps
    /// the one that the record has, and Cancel leaves the question for the next record.
    fn sign(&mut self, is_confirmed: bool, context: &mut Context) {
        let typed = core::mem::take(&mut self.name).finished();
        if let Some(placed) = self.placed.take().filter(|_| is_confirmed) {
            let name = typed.unwrap_or_else(|| placed.record.name().into());
            context.profile.sign(placed.record.id(), name.clone());
            context
                .profile
                .change_settings(|settings| settings.names[placed.scorer.0] = Some(name));
        }
    }

    fn go_back(&mut self, context: &mut Context) -> Option<Route> {
        let flow = self.round.flow;
        if self.ends_on_leaving(context) {
            self.phase = Phase::Over(self.finish(true, context)?);
            return None;
        }
        let must_answer =
            matches!(self.phase, Phase::Dying(..)) && flow.after_death == AfterDeath::Ask;
        (!must_answer).then_some(if flow.is_original { Route::Back } else { Route::Menu })
    }

    fn answer(&self, result: GameResult, key: Key) -> Option<Action> {
        match (self.round.flow.after_death, key) {
            (AfterDeath::Ask, _) if result.by_player => Some(Action::Back),
            (AfterDeath::Ask, Key::Char('n')) => Some(Action::Back),
            (AfterDeath::AnyKey, _) | (_, Key::Enter | Key::Char('y')) => Some(Action::Confirm),
            (AfterDeath::Ask, _) => None,
            (_, Key::SPACE | Key::Char('r')) => Some(Action::Confirm),
            (_, Key::Char('v')) => Some(Action::Watch),
            _ => None,
        }
    }
}
