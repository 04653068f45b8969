//! A row that has taken over the keyboard.

use alloc::{format, string::String};

use crate::app::context::Context;
use crate::app::keys::bindings::Command;
use crate::app::keys::key::Key;
use crate::app::keys::typing::TypedName;
use crate::app::recipe::seats::Person;
use crate::app::screen::Route;
use crate::app::text::Text;

pub(super) enum Prompt {
    Name(Person, TypedName),
    Key(Command),
    /// With what was wrong with the last answer.
    Line(Question, TypedName, Option<String>),
}

/// A line to type, such as an address.
#[derive(Clone)]
pub(super) struct Question {
    /// What stands there at first.
    pub(super) start: String,
    pub(super) hint: Text,
    /// Takes the line, or says what is wrong with it.
    pub(super) answer: fn(&str, &mut Context) -> Result<Option<Route>, String>,
}

pub(super) enum Answer {
    Open,
    /// With what that did to another row, if anything.
    Given(Option<String>),
    LeadsTo(Option<Route>),
}

impl Prompt {
    pub(super) fn press(&mut self, key: Key, context: &mut Context) -> Answer {
        match (self, key) {
            (Self::Name(Person(number), typed), Key::Enter) => {
                if let Some(name) = typed.finished() {
                    context.profile.change_settings(|it| it.names[*number] = Some(name));
                }
                Answer::Given(None)
            }
            (Self::Line(question, typed, fault), Key::Enter) => {
                let route = (question.answer)(typed.as_str(), context);
                route.map_err(|it| *fault = Some(it)).map_or(Answer::Open, Answer::LeadsTo)
            }
            (Self::Name(_, typed) | Self::Line(_, typed, _), key) => {
                typed.press(key);
                Answer::Open
            }
            (Self::Key(_), Key::Enter) => Answer::Open,
            (Self::Key(command), key) => Answer::Given(rebind(*command, key.plain(), context)),
        }
    }

    /// What stands in its row, and the hint.
    pub(super) fn words(&self, context: &Context) -> (String, String) {
        let typed = self.typed().map_or("?".into(), |typed| format!("{}_", typed.as_str()));
        let hint = match self {
            Self::Name(..) => context.text(Text::TypeName),
            Self::Line(question, _, fault) => fault.clone().unwrap_or(context.text(question.hint)),
            Self::Key(_) => context.text(Text::PressKey),
        };
        (typed, hint)
    }

    pub(super) fn typed(&self) -> Option<&TypedName> {
        match self {
            Self::Name(_, typed) | Self::Line(_, typed, _) => Some(typed),
            Self::Key(_) => None,
        }
    }
}

/// Puts `command` on `key`, and tells what became of any command that had the key.
fn rebind(command: Command, key: Key, context: &mut Context) -> Option<String> {
    let loser = context.keys().command(key).filter(|&owner| owner != command);
    let chosen = context.keys().with_binding(command, key);
    context.profile.change_settings(|settings| settings.keys = chosen);
    let (language, keys) = (context.language(), context.keys());
    loser.map(|loser| {
        language.fill(Text::KeyTaken, &[&key, &loser.label(language), &keys.names(loser)])
    })
}
