//! A room as a screen: its board while a round is on, and else its lobby.

use alloc::{boxed::Box, string::ToString, vec::Vec};
use core::time::Duration;

use super::network::Wish;
use super::party::Party;
use crate::Direction;
use crate::app::context::Context;
use crate::app::keys::action::Action;
use crate::app::keys::bindings::Command;
use crate::app::keys::key::Key;
use crate::app::menu::lobby::{self, KEEP_KEY};
use crate::app::screen::{Route, Screen, Signal};
use crate::app::text::Text;
use crate::app::view::controls::Button;
use crate::app::view::frame::{Content, Frame};

pub(super) struct RoomScreen {
    lobby: Box<dyn Screen>,
    /// Whether a round was on when the lobby was opened. Its rows differ then.
    was_in_round: bool,
    shows_board: bool,
    is_moving: bool,
}

impl RoomScreen {
    pub(super) fn new(context: &Context) -> Self {
        let lobby = lobby::screen(context);
        Self { lobby, was_in_round: false, shows_board: false, is_moving: false }
    }

    fn steer(to: Direction, context: &mut Context) {
        let Some(party) = &mut context.party else { return };
        if !party.can_enter() {
            party.client.steer(to);
        } else if !party.late_keys.catch(Key::Arrow(to), context.now) {
            party.client.enter();
        }
    }

    fn buttons(party: &Party, context: &Context) -> Vec<Button> {
        let button =
            |text, key: Key, action| Button::new(context.text(text), key.to_string(), action);
        let has_ended = party.round().is_some_and(|round| round.verdict().is_some());
        let buttons = [
            party.can_enter().then(|| button(Text::EnterField, Key::Enter, Action::Confirm)),
            has_ended.then(|| Button {
                is_enabled: party.client.replay().is_some(),
                ..button(Text::KeepReplay, KEEP_KEY, Action::Download)
            }),
            Some(button(Text::Lobby, Key::Escape, Action::Back)),
        ];
        buttons.into_iter().flatten().collect()
    }
}

impl Screen for RoomScreen {
    fn frame<'a>(&'a self, context: &'a Context) -> Frame<'a> {
        let party = context.party.as_ref();
        let Some((party, round)) = party.zip(party.and_then(Party::round)) else {
            return self.lobby.frame(context);
        };
        let field = Some(round.world().rules().size());
        if party.shows_lobby {
            return self.lobby.frame(context);
        }
        let (skin, buttons) = (party.skin(context), Self::buttons(party, context));
        let content = Content::Scene(party.scene(round, context));
        Frame { buttons, field, ..Frame::new(content, skin, context.language()) }
    }

    fn press(&mut self, key: Key, context: &mut Context) -> Option<Route> {
        let (plain, is_quit) = (key.plain(), context.keys().quit_key() == Some(key.plain()));
        let action = match context.keys().command(plain).and_then(Command::steering) {
            _ if plain == Key::Escape => Action::Back,
            // The quit key is next to the steering keys, so it is easily hit by mistake.
            _ if is_quit && self.shows_board && context.party.as_ref()?.is_steering() => {
                return None;
            }
            _ if is_quit => Action::Quit,
            _ if !self.shows_board => return self.lobby.press(key, context),
            Some((_, to)) => {
                Self::steer(to, context);
                return None;
            }
            None if matches!(plain, Key::Enter | Key::SPACE) => Action::Confirm,
            None if plain == KEEP_KEY => Action::Download,
            None => return None,
        };
        self.act(action, context)
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Route> {
        let party = context.party.as_mut()?;
        match action {
            Action::Back if party.round().is_some() => party.shows_lobby ^= true,
            Action::Back => return lobby::leave(context, || Route::LeaveRoom),
            Action::Quit => return lobby::leave(context, || Route::Quit),
            _ if !self.shows_board => return self.lobby.act(action, context),
            Action::Confirm if party.can_enter() => party.client.enter(),
            Action::Download if party.round()?.verdict().is_some() => lobby::keep_replay(context),
            _ => {}
        }
        None
    }

    fn signal(&mut self, signal: Signal, context: &mut Context) {
        match signal {
            Signal::Swipe(_, to) if self.shows_board => Self::steer(to, context),
            Signal::Hover(_) if !self.shows_board => self.lobby.signal(signal, context),
            _ => {}
        }
    }

    fn refresh(&mut self, context: &mut Context) {
        change_game(context);
        let Some(party) = &context.party else { return };
        let is_in_round = party.round().is_some();
        self.shows_board = is_in_round && !party.shows_lobby;
        self.is_moving = self.shows_board && party.round().is_some_and(|it| it.verdict().is_none());
        if self.shows_board
            || core::mem::replace(&mut self.was_in_round, is_in_round) != is_in_round
        {
            self.lobby = lobby::screen(context);
        }
        self.lobby.refresh(context);
    }

    fn close(&mut self, context: &mut Context) {
        context.leave_party();
    }

    /// The room has a clock of its own. This one keeps the animation running, and lets notices expire.
    fn next_wake(&self) -> Option<Duration> {
        self.shows_board.then_some(Duration::from_secs(1))
    }

    fn is_moving(&self) -> bool {
        self.is_moving
    }

    fn scrolls(&self) -> bool {
        !self.shows_board
    }

    fn is_room(&self) -> bool {
        true
    }
}

/// Gives the room what the host has chosen on the pages behind the lobby.
fn change_game(context: &mut Context) -> Option<()> {
    let format = context.party.as_mut()?.room.as_mut()?.change.take()?;
    let (plan, party) = (context.chosen_plan(format), context.party.as_mut()?);
    party.room.as_mut()?.misfit = plan.as_ref().err().cloned();
    party.command(Wish::Change(plan.ok()?.into()));
    Some(())
}
