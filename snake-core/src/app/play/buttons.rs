//! The buttons of each phase of a game.

use alloc::{string::String, string::ToString, vec, vec::Vec};

use super::controls::{BRIEFING_KEY, COPY_KEY, is_easy_to_slip_on};
use super::flow::AfterDeath;
use super::phase::{Phase, Question};
use super::result::GameResult;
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
        let has_twists = !self.round.recipe().twists.is_empty();
        let twists = has_twists.then(|| fixed(Text::Twists, BRIEFING_KEY, Action::Briefing));
        let first = match self.phase {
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
                let start = fixed(Text::Start, Key::Enter, Action::Confirm);
                return [start, leave].into_iter().chain(twists).collect();
            }
            // A game that restarts by itself can be paused at any time.
            Phase::Dying(result, _) if self.restart_wait(result).is_some() => {
                bound(Text::Pause, Command::Pause)
            }
            Phase::Dying(..) => return Vec::new(),
            Phase::Over(result) => return self.choices_after(result, leave, context),
            Phase::Ready => fixed(Text::Start, Key::Enter, Action::Confirm),
            Phase::Paused => bound(Text::Resume, Command::Pause),
            Phase::Running(_) | Phase::Awaiting(_) | Phase::Grace(_) | Phase::Countdown(_) => {
                bound(Text::Pause, Command::Pause)
            }
        };
        // The rest are the same from the first move to the last, so that none moves under a pointer.
        let [faster, slower] = self.speed_key_names(context);
        let faster = button(Text::Faster, faster, Action::Command(Command::Faster));
        let slower = button(Text::Slower, slower, Action::Command(Command::Slower));
        let is_by_touch = context.options.is_by_touch;
        let mut buttons = match is_by_touch {
            // A stray tap must not end the game.
            true if !matches!(self.phase, Phase::Ready | Phase::Paused) => {
                return vec![first, faster, slower];
            }
            true => vec![first, faster, slower, leave],
            false => vec![first, leave, faster, slower],
        };
        if self.round.seats.lone_person().is_some() {
            buttons.push(bound(Text::Autopilot, Command::Autopilot));
        }
        if !self.ends_on_leaving(context) {
            let key =
                context.keys().keys(Command::End).into_iter().find(|&key| !is_easy_to_slip_on(key));
            let key =
                key.map_or_else(|| context.keys().first_name(Command::End), |key| key.to_string());
            buttons.push(button(Text::EndGame, key, Action::Command(Command::End)));
        }
        buttons.extend(twists);
        buttons
    }

    fn choices_after(&self, result: GameResult, leave: Button, context: &Context) -> Vec<Button> {
        let fixed =
            |text, key: Key, action| Button::new(context.text(text), key.to_string(), action);
        let next = match result.stars {
            Some(_) if self.round.recipe().way == Way::Stage(STAGES.len() as u8 - 1) => Text::Next,
            Some(_) => Text::NextStage,
            None if self.next_round.is_some() => Text::NextRound,
            None => Text::Again,
        };
        let again = fixed(next, Key::Enter, Action::Confirm);
        let mut buttons = match self.round.flow.after_death {
            AfterDeath::Ask if result.by_player => vec![leave],
            AfterDeath::Ask => vec![
                fixed(Text::Yes, Key::Char('y'), Action::Confirm),
                fixed(Text::No, Key::Char('n'), Action::Back),
            ],
            AfterDeath::AnyKey => vec![again, leave],
            _ => vec![again, fixed(Text::Replay, Key::Char('v'), Action::Watch), leave],
        };
        buttons.extend(
            context.copy_label(Text::Copy).map(|label| fixed(label, COPY_KEY, Action::Copy)),
        );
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
