//! What every screen does. Screens lie on top of each other, and the top one shows.

use alloc::{boxed::Box, string::String, sync::Arc};
use core::time::Duration;

use crate::app::context::Context;
use crate::app::keys::action::Action;
use crate::app::keys::key::Key;
use crate::app::keys::typing::TypedName;
use crate::app::profile::saves::SavedGame;
use crate::app::recipe::description::Recipe;
use crate::app::recipe::seats::Person;
use crate::app::view::frame::Frame;
use crate::twist::Game;
use crate::{Direction, Replay, SnakeId};

/// Where the player goes from a screen.
pub(crate) enum Route {
    /// To a screen on top of this one.
    Open(Box<dyn Screen>),
    /// To a game, in place of all screens.
    Play(Box<Opening>),
    /// To whatever led to this screen, which may be the shell.
    Back,
    /// Back from the room, and from any page on top of it.
    LeaveRoom,
    Menu,
    Quit,
}

/// How a game begins.
pub(crate) enum Opening {
    New(Recipe),
    /// From a link, on its seed if it has one.
    Linked(Recipe, Option<u64>),
    /// On the seed of a replay, beside its ghost.
    Race(Recipe, Ghost),
    Saved(Arc<SavedGame>),
    /// On from this tick of a replay.
    TakeOver(Recipe, Replay, u64),
}

#[derive(Clone)]
pub(crate) struct Ghost {
    pub(crate) replay: Replay,
    /// The id and the name of its record, if it has one.
    pub(crate) record: Option<(String, String)>,
}

impl From<Opening> for Route {
    fn from(opening: Opening) -> Self {
        Self::Play(Box::new(opening))
    }
}

/// What reaches a screen from something other than a key or a button.
#[derive(Clone, Copy)]
pub(crate) enum Signal {
    Swipe(Person, Direction),
    /// The move of an outside seat, from the world at this tick.
    Answer(SnakeId, u64, Direction),
    Seek(u64),
    Hover(Action),
    SoundChanged,
    /// The player cannot see or steer the game just now.
    Pause,
    /// The player has come back, and other runs may have changed what is stored.
    Return,
}

#[allow(unused_variables, reason = "the defaults do nothing")]
pub(crate) trait Screen: Send {
    fn frame<'a>(&'a self, context: &'a Context) -> Frame<'a>;

    /// Takes `key` as it was typed, since a name keeps its case and its alphabet.
    fn press(&mut self, key: Key, context: &mut Context) -> Option<Route>;

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Route>;

    fn signal(&mut self, signal: Signal, context: &mut Context) {}

    /// Called after whatever may have changed the context, and before the next frame.
    fn refresh(&mut self, context: &mut Context) {}

    /// Called as it leaves the stack.
    fn close(&mut self, context: &mut Context) {}

    /// How long until it changes by itself.
    fn next_wake(&self) -> Option<Duration> {
        None
    }

    fn advance(&mut self, elapsed: Duration, context: &mut Context) {}

    /// Whether a snake is under way.
    fn is_moving(&self) -> bool {
        false
    }

    /// Whether a held key that scrolls should repeat.
    fn scrolls(&self) -> bool {
        true
    }

    /// Whether it wants every key, even the one for the sound.
    fn is_prompting(&self) -> bool {
        self.typed_name().is_some()
    }

    fn typed_name(&self) -> Option<&TypedName> {
        None
    }

    /// Replaces the [`typed_name`](Self::typed_name).
    fn type_name(&mut self, text: &str, context: &Context) {}

    /// Whether it is the menu's first page.
    fn is_front(&self) -> bool {
        false
    }

    /// Whether it is a room in which people play together.
    fn is_room(&self) -> bool {
        false
    }

    fn game(&self) -> Option<&Game> {
        None
    }

    /// Whether the next tick waits for an outside move of `snake`.
    fn awaits(&self, snake: SnakeId) -> bool {
        false
    }
}
