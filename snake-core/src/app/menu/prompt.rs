//! A row that has taken over the keyboard.

use alloc::{format, string::String};

use crate::app::context::Context;
use crate::app::keys::bindings::Command;
use crate::app::keys::key::Key;
use crate::app::keys::typing::TypedName;
use crate::app::recipe::seats::Person;
use crate::app::text::Text;

pub(super) enum Prompt {
    Name(Person, TypedName),
    Key(Command),
}

pub(super) enum Answer {
    Open,
    /// With what that did to another row, if anything.
    Given(Option<String>),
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
            (Self::Name(_, typed), key) => {
                typed.press(key);
                Answer::Open
            }
            (Self::Key(_), Key::Enter) => Answer::Open,
            (Self::Key(command), key) => Answer::Given(rebind(*command, key.plain(), context)),
        }
    }

    /// What stands in its row, and the hint.
    pub(super) fn words(&self) -> (String, Text) {
        match self {
            Self::Name(_, name) => (format!("{}_", name.as_str()), Text::TypeName),
            Self::Key(_) => ("?".into(), Text::PressKey),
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
