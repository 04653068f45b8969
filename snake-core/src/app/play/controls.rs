//! What keys and clicks do in each phase of a game.

use super::phase::Phase;
use super::remark::Remark;
use super::result::GameResult;
use super::screen::Play;
use crate::app::choices::flow::AfterDeath;
use crate::app::context::{Context, Route};
use crate::app::keys::action::Action;
use crate::app::keys::bindings::Command;
use crate::app::keys::key::Key;
use crate::input::SpeedChange;

/// Letters lie among the keys that steer, so they end a game only while it is paused.
pub(super) fn is_easy_to_slip_on(key: Key) -> bool {
    matches!(key, Key::Char(_))
}

impl Play {
    /// Takes the key as it was `typed`, since a name keeps its case and its alphabet.
    pub(in crate::app) fn press(&mut self, typed: Key, context: &mut Context) -> Option<Route> {
        let key = typed.plain();
        if self.is_typing() && !matches!(key, Key::Enter | Key::Escape) {
            // A key that was held through the crash is no letter of a name, until another is pressed.
            if self.held_key.take_if(|held| *held != key).is_some() || self.held_key.is_none() {
                self.name.press(typed);
            }
            return None;
        }
        let command = context.keys().command(key);
        let action = match (self.phase, key, command) {
            (_, Key::Escape, _) => Action::Back,
            _ if context.keys().quit_key() == Some(key) => Action::Quit,
            (Phase::AskingToQuit, Key::Enter | Key::Char('y'), _) => Action::Quit,
            (Phase::AskingToQuit, Key::Char('n'), _)
            | (Phase::AskingToQuit, _, Some(Command::Pause)) => Action::Back,
            (Phase::AskingToQuit, ..) => return None,
            (Phase::Dying(..), _, Some(command)) if command.steering().is_some() => {
                self.held_key = Some(key);
                return None;
            }
            (Phase::Over(_), ..) if self.held_key == Some(key) => return None,
            (Phase::Over(result), ..) => self.answer(result, key)?,
            (Phase::Intro(_) | Phase::Naming(_) | Phase::Ending, ..) | (_, Key::Enter, None) => {
                Action::Confirm
            }
            (Phase::Ready, ..) if self.flow.any_key_starts => {
                if let Some(command) = command.filter(|&command| command != Command::End) {
                    self.obey(command, context);
                }
                matches!(self.phase, Phase::Ready).then_some(Action::Confirm)?
            }
            (phase, _, Some(Command::End)) if !phase.is_paused() && is_easy_to_slip_on(key) => {
                return None;
            }
            _ => Action::Command(command?),
        };
        self.act(action, context)
    }

    pub(in crate::app) fn act(&mut self, action: Action, context: &mut Context) -> Option<Route> {
        if !self.phase.is_moving() {
            self.remark = None;
        }
        match (action, self.phase) {
            (Action::Quit, Phase::Running(_) | Phase::Grace(_) | Phase::Countdown(_)) => {
                self.pause(context);
                self.phase = Phase::AskingToQuit;
            }
            (Action::Quit, Phase::Dying(..)) => self.pause(context),
            (Action::Quit, _) => return Some(Route::Quit),
            (Action::Back, Phase::AskingToQuit) | (Action::Confirm, Phase::Paused) => {
                self.count_down(context)
            }
            (Action::Confirm | Action::Back, Phase::Naming(result)) => {
                let name = self.name.finished().filter(|_| action == Action::Confirm);
                let id = self.last_record.take().unwrap_or_default();
                context.sign_record(&id, name.unwrap_or_else(|| context.player_name()));
                self.phase = Phase::Over(result);
            }
            (Action::Confirm, Phase::Ending) => return Some(Route::Menu),
            (Action::Back, _) => return self.leave(context),
            (Action::Confirm, Phase::Intro(page)) => self.show_intro(page + 1),
            (Action::Confirm, Phase::Ready) => self.begin(context),
            (Action::Confirm, Phase::Over(result)) => self.go_on(result, context),
            (Action::Watch, Phase::Over(_)) => {
                return Some(Route::watch(self.round.game.replay(), self.round.terms.clone()));
            }
            (Action::Command(Command::Pause), Phase::Dying(..)) => self.pause(context),
            (Action::Command(command), phase) if !phase.has_ended() => self.obey(command, context),
            _ => {}
        }
        None
    }

    fn obey(&mut self, command: Command, context: &mut Context) {
        match (command, self.phase) {
            _ if let Some((player, to)) = command.steering() => self.steer(player, to, context),
            (Command::Pause, Phase::Paused) => self.count_down(context),
            (Command::Pause, _) => self.pause(context),
            (Command::Faster, _) => self.round.change_speed(SpeedChange::Faster),
            (Command::Slower, _) => self.round.change_speed(SpeedChange::Slower),
            (Command::End, _) => {
                let result = self.finish(true, context);
                self.show_result(result, context);
            }
            (Command::Autopilot, _) if self.round.players() > 1 => self.say(Remark::NoAutopilot),
            (Command::Autopilot, phase) => {
                self.round.forget_turns();
                self.round.pilots.toggle_autopilot();
                if self.round.pilots.autopilot_is_on() && !matches!(phase, Phase::Running(_)) {
                    self.start(context);
                }
            }
            _ => {}
        }
    }

    fn leave(&mut self, context: &mut Context) -> Option<Route> {
        match self.phase {
            Phase::Dying(..) if self.flow.after_death == AfterDeath::Ask => None,
            phase
                if self.flow.announces_leaving
                    && !phase.has_ended()
                    && !matches!(phase, Phase::Intro(_)) =>
            {
                self.phase = Phase::Over(self.finish(true, context));
                None
            }
            _ => Some(if self.flow.is_original { Route::Back } else { Route::Menu }),
        }
    }

    fn answer(&self, result: GameResult, key: Key) -> Option<Action> {
        match (self.flow.after_death, key) {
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
