//! The buttons of each phase of a game.

use alloc::{string::String, string::ToString, vec, vec::Vec};

use super::controls::is_easy_to_slip_on;
use super::phase::Phase;
use super::screen::Play;
use crate::app::choices::flow::AfterDeath;
use crate::app::choices::terms::Way;
use crate::app::context::Context;
use crate::app::keys::action::Action;
use crate::app::keys::bindings::Command;
use crate::app::keys::key::Key;
use crate::app::text::Text;
use crate::app::view::Button;
use crate::app::ways::campaign::STAGES;

impl Play {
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
            Phase::AskingToQuit => {
                return vec![
                    fixed(Text::Resume, Key::Escape, Action::Back),
                    button(Text::Quit, context.keys().quit_key_name(), Action::Quit),
                ];
            }
            Phase::Ready if self.flow.any_key_starts => {
                return vec![fixed(Text::Start, Key::Enter, Action::Confirm), leave];
            }
            Phase::Dying(..) => return Vec::new(),
            Phase::Over(result) if self.flow.after_death == AfterDeath::Ask => {
                let yes = fixed(Text::Yes, Key::Char('y'), Action::Confirm);
                let no = fixed(Text::No, Key::Char('n'), Action::Back);
                return if result.by_player { vec![leave] } else { vec![yes, no] };
            }
            Phase::Over(result) => {
                let next = match result.stars {
                    Some(_) if self.round.terms.way == Some(Way::Stage(STAGES.len() as u8 - 1)) => {
                        Text::Next
                    }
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
            // A stray tap must not end the game.
            _ if context.is_by_touch => {
                let commands = [
                    (Text::Pause, Command::Pause),
                    (Text::Faster, Command::Faster),
                    (Text::Slower, Command::Slower),
                ];
                return commands.map(|(text, command)| bound(text, command)).into();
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
        if self.round.players() == 1 {
            // On a phone three buttons make a row, and the two for speed belong together.
            let place = buttons.len() - if context.is_by_touch { 2 } else { 0 };
            buttons.insert(place, bound(Text::Autopilot, Command::Autopilot));
        }
        if context.is_by_touch && matches!(self.phase, Phase::Paused) {
            // "End game" goes last, where a running game has no button that a late tap was meant for.
            buttons[1..].rotate_left(1);
        }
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
