//! The buttons of each phase of a game.

use alloc::{string::String, string::ToString, vec, vec::Vec};

use super::controls::is_easy_to_slip_on;
use super::flow::AfterDeath;
use super::phase::{Phase, Question};
use super::state::Play;
use crate::app::context::Context;
use crate::app::keys::action::Action;
use crate::app::keys::bindings::Command;
use crate::app::keys::key::Key;
use crate::app::recipe::description::Way;
use crate::app::text::Text;
use crate::app::view::controls::Button;
use crate::app::ways::campaign::STAGES;

impl Play {
    pub(super) fn buttons(&self, context: &Context) -> Vec<Button> {
        let button = |text, key: String, action| Button::new(context.text(text), key, action);
        let fixed = |text, key: Key, action| button(text, key.to_string(), action);
        let bound = |text, command| {
            button(text, context.keys().first_name(command), Action::Command(command))
        };
        let way_out = match self.round.flow.is_original {
            _ if self.ends_on_leaving(context) => Text::EndGame,
            true => Text::Leave,
            false => Text::Menu,
        };
        let leave = fixed(way_out, Key::Escape, Action::Back);
        let mut buttons = match self.phase {
            Phase::Naming(_) => {
                return vec![
                    fixed(Text::Done, Key::Enter, Action::Confirm),
                    fixed(Text::Cancel, Key::Escape, Action::Back),
                ];
            }
            Phase::Ending | Phase::Elsewhere => {
                return vec![fixed(Text::Menu, Key::Enter, Action::Confirm)];
            }
            Phase::Intro(_) => return vec![fixed(Text::Next, Key::Enter, Action::Confirm), leave],
            Phase::Asking { question: Question::End | Question::Autopilot, .. } => {
                return vec![
                    fixed(Text::No, Key::Escape, Action::Back),
                    fixed(Text::Yes, Key::Enter, Action::Confirm),
                ];
            }
            Phase::Asking { question: Question::Quit, .. } => {
                return vec![
                    fixed(Text::Resume, Key::Escape, Action::Back),
                    button(Text::Quit, context.keys().quit_key_name(), Action::Quit),
                ];
            }
            Phase::Ready if self.round.flow.any_key_starts => {
                return vec![fixed(Text::Start, Key::Enter, Action::Confirm), leave];
            }
            Phase::Dying(..) => return Vec::new(),
            Phase::Over(result) if self.round.flow.after_death == AfterDeath::Ask => {
                let yes = fixed(Text::Yes, Key::Char('y'), Action::Confirm);
                let no = fixed(Text::No, Key::Char('n'), Action::Back);
                return if result.by_player { vec![leave] } else { vec![yes, no] };
            }
            Phase::Over(result) => {
                let next = match result.stars {
                    Some(_) if self.round.recipe().way == Way::Stage(STAGES.len() as u8 - 1) => {
                        Text::Next
                    }
                    Some(_) => Text::NextStage,
                    None if self.next_round.is_some() => Text::NextRound,
                    None => Text::Again,
                };
                let again = fixed(next, Key::Enter, Action::Confirm);
                let watch = fixed(Text::Replay, Key::Char('v'), Action::Watch);
                let any_key = self.round.flow.after_death == AfterDeath::AnyKey;
                return if any_key { vec![again, leave] } else { vec![again, watch, leave] };
            }
            Phase::Ready => vec![fixed(Text::Start, Key::Enter, Action::Confirm), leave],
            Phase::Paused => {
                vec![bound(Text::Resume, Command::Pause), bound(Text::EndGame, Command::End), leave]
            }
            // A stray tap must not end the game.
            _ if context.options.is_by_touch => {
                let commands = [
                    (Text::Pause, Command::Pause),
                    (Text::Faster, Command::Faster),
                    (Text::Slower, Command::Slower),
                ];
                return commands.map(|(text, command)| bound(text, command)).into();
            }
            Phase::Running(_) | Phase::Awaiting(_) | Phase::Grace(_) | Phase::Countdown(_) => {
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
        if self.round.seats.lone_person().is_some() {
            buttons.push(bound(Text::Autopilot, Command::Autopilot));
        }
        if context.options.is_by_touch {
            // Those of a running game keep their places, so that a late tap does no harm.
            buttons.sort_by_key(|button| match button.target.0 {
                Action::Back => 1,
                Action::Command(Command::Autopilot) => 2,
                Action::Command(Command::End) => 3,
                _ => 0,
            });
        } else if self.ends_on_leaving(context) {
            buttons.retain(|button| button.target.0 != Action::Command(Command::End));
        }
        buttons
    }

    /// The keys for faster and slower. An original names its own, while they are still bound.
    pub(super) fn speed_key_names(&self, context: &Context) -> [String; 2] {
        let commands = [Command::Faster, Command::Slower];
        match self.round.flow.speed_keys {
            Some(own) if own.map(|key| context.keys().command(key)) == commands.map(Some) => {
                own.map(|key| key.to_string())
            }
            _ => commands.map(|command| context.keys().first_name(command)),
        }
    }
}
