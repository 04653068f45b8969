//! What keys and buttons do in each phase of a game.

use alloc::{string::String, string::ToString, vec, vec::Vec};
use core::time::Duration;

use super::phase::{COUNT, Phase};
use super::result::GameResult;
use super::screen::Play;
use crate::app::choices::flow::AfterDeath;
use crate::app::context::{Context, Route};
use crate::app::keys::action::Action;
use crate::app::keys::bindings::Command;
use crate::app::keys::key::Key;
use crate::app::text::Text;
use crate::app::view::Button;
use crate::geometry::Direction;
use crate::input::SpeedChange;

/// Letters lie among the keys that steer, so they end a game only while it is paused.
fn is_easy_to_slip_on(key: Key) -> bool {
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
        match (action, self.phase) {
            (Action::Quit, _) => return Some(Route::Quit),
            (Action::Menu, _) => return Some(Route::Menu),
            (Action::Confirm | Action::Back, Phase::Naming(result)) => {
                let name = self.name.finished().filter(|_| action == Action::Confirm);
                let id = self.last_record.take().unwrap_or_default();
                context.sign_record(&id, name.unwrap_or_else(|| context.player_name()));
                self.phase = Phase::Over(result);
            }
            (Action::Confirm, Phase::Ending) => return Some(Route::Menu),
            (Action::Back, _) => return self.leave(context),
            (Action::Confirm, Phase::Intro(page)) => self.show_intro(page + 1),
            (Action::Confirm, Phase::Ready) if self.is_match() => {
                self.phase = Phase::Countdown(3 * COUNT)
            }
            (Action::Confirm, Phase::Ready) => self.start(context),
            (Action::Confirm, Phase::Paused) => self.phase = Phase::Countdown(3 * COUNT),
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
            (Command::Pause, Phase::Paused) => self.phase = Phase::Countdown(3 * COUNT),
            (Command::Pause, _) => self.pause(context),
            (Command::Faster, _) => self.round.change_speed(SpeedChange::Faster),
            (Command::Slower, _) => self.round.change_speed(SpeedChange::Slower),
            (Command::End, _) => {
                let result = self.finish(true, context);
                self.show_result(result, context);
            }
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

    fn steer(&mut self, player: usize, to: Direction, context: &mut Context) {
        if let Phase::Grace(_) = self.phase {
            self.round.rescue(player, to);
            if !self.round.needs_rescue() {
                self.step(Duration::ZERO, context);
            }
        } else if self.is_match() && !self.phase.is_moving() {
            // Nobody may start a round while the other is not looking.
            self.round.steer_first(player, to);
            if !matches!(self.phase, Phase::Countdown(_)) {
                self.phase = Phase::Countdown(3 * COUNT);
            }
        } else if (self.round.steer(player, to) || self.round.pilots.autopilot_is_on())
            && !self.phase.is_moving()
        {
            self.start(context);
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
            (_, Key::Char('m')) => Some(Action::Menu),
            _ => None,
        }
    }

    pub(in crate::app) fn buttons(&self, context: &Context) -> Vec<Button> {
        let button = |text, key: String, action| Button::new(context.text(text), key, action);
        let fixed = |text, key: Key, action| button(text, key.to_string(), action);
        let bound = |text, command| {
            button(text, context.keys().first_name(command), Action::Command(command))
        };
        let leave = fixed(
            if self.flow.is_original { Text::Leave } else { Text::Menu },
            Key::Escape,
            Action::Back,
        );
        let mut buttons = match self.phase {
            Phase::Naming(_) => {
                return vec![
                    fixed(Text::Done, Key::Enter, Action::Confirm),
                    fixed(Text::Cancel, Key::Escape, Action::Back),
                ];
            }
            Phase::Ending => return vec![fixed(Text::Menu, Key::Enter, Action::Confirm)],
            Phase::Intro(_) => return vec![fixed(Text::Next, Key::Enter, Action::Confirm), leave],
            Phase::Dying(..) => return Vec::new(),
            Phase::Over(result) if self.flow.after_death == AfterDeath::Ask => {
                let yes = fixed(Text::Yes, Key::Char('y'), Action::Confirm);
                let no = fixed(Text::No, Key::Char('n'), Action::Back);
                return if result.by_player { vec![leave] } else { vec![yes, no] };
            }
            Phase::Over(result) => {
                let next = match result.stars {
                    Some(_) => Text::NextStage,
                    None if self.is_between_rounds() => Text::NextRound,
                    None => Text::Again,
                };
                let again = fixed(next, Key::Enter, Action::Confirm);
                let watch = fixed(Text::Replay, Key::Char('v'), Action::Watch);
                let any_key = self.flow.after_death == AfterDeath::AnyKey;
                return if any_key { vec![again, leave] } else { vec![again, watch, leave] };
            }
            Phase::Ready => vec![fixed(Text::Start, Key::Enter, Action::Confirm), leave],
            Phase::Paused => {
                vec![bound(Text::Resume, Command::Pause), bound(Text::EndGame, Command::End), leave]
            }
            Phase::Running(_) | Phase::Grace(_) | Phase::Countdown(_) => {
                let key = context
                    .keys()
                    .keys(Command::End)
                    .into_iter()
                    .find(|&key| !is_easy_to_slip_on(key));
                let end = button(
                    Text::EndGame,
                    key.map(|key| key.to_string()).unwrap_or_default(),
                    Action::Command(Command::End),
                );
                vec![bound(Text::Pause, Command::Pause), end, leave]
            }
        };
        let [faster, slower] = self.speed_key_names(context);
        buttons.push(button(Text::Faster, faster, Action::Command(Command::Faster)));
        buttons.push(button(Text::Slower, slower, Action::Command(Command::Slower)));
        buttons.push(bound(Text::Autopilot, Command::Autopilot));
        buttons
    }

    /// The keys for faster and slower. An original names its own, while they are still bound.
    pub(super) fn speed_key_names(&self, context: &Context) -> [String; 2] {
        let commands = [Command::Faster, Command::Slower];
        match self.flow.speed_keys {
            Some(own) if own.map(|key| context.keys().command(key)) == commands.map(Some) => {
                own.map(|key| key.to_string())
            }
            _ => commands.map(|command| context.keys().first_name(command)),
        }
    }
}
