use alloc::{string::String, vec::Vec};

use super::board::Board;
use super::stars::Stars;
use crate::{Look, SnakeId};

/// A board with all that goes around it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Scene<'a> {
    /// The field.
    pub board: Board<'a>,
    /// What is being played.
    pub heading: String,
    /// The figures, the most important first.
    pub stats: Vec<Stat>,
    /// The [`Stat`]s that are about a snake make a table. These are the names of its columns.
    pub columns: Vec<String>,
    /// What the player should know just now.
    pub banner: Option<Banner>,
    /// How far a replay has come.
    pub seek_bar: Option<SeekBar>,
    /// Among several snakes, those that people steer, each with a name to mark it by.
    pub players: Vec<(SnakeId, String)>,
    /// Short lines that stay beside the board for the whole game.
    pub reminders: Vec<String>,
    /// What to know before the first move. Keep it off the board. Where there is no room for all of
    /// it, call [`App::open_briefing`](crate::app::App::open_briefing).
    pub briefing: Vec<Note>,
    /// A player's snake that has just come back after a lost life. Mark its head.
    pub returned: Option<SnakeId>,
}

/// One line of a briefing.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Note {
    /// The item that it is about, to be drawn before it.
    pub look: Option<Look>,
    /// The words, to be wrapped.
    pub text: String,
}

/// A figure such as the score.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Stat {
    /// What it counts.
    pub label: String,
    /// Its value, never to be cut short.
    pub value: String,
    /// A snake's values for the further [`columns`](Scene::columns).
    pub others: Vec<String>,
    /// In a game of several snakes, the one that it is about. Show a sample of its body.
    pub snake: Option<SnakeId>,
    /// That snake's health, from 0 to 1, under rules that have health.
    pub health: Option<f32>,
}

/// A message over or beside the board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Banner {
    /// A word or two, such as "Paused".
    pub heading: String,
    /// Sentences, to be wrapped.
    pub text: Vec<String>,
    /// Whether the game has ended. Before that, the banner should hide a part of the board only
    /// if there is no other room, and never the head.
    pub is_final: bool,
    /// Whether it tells of a new record or a victory, and deserves a festive look.
    pub celebrates: bool,
    /// The stars of a stage that has been cleared.
    pub stars: Option<Stars>,
    /// How much attention it needs.
    pub kind: BannerKind,
}

/// How much attention a [`Banner`] needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BannerKind {
    /// The board stands still, and the player has time to look around.
    Calm,
    /// The game has stopped, or a key did not start it. Show it where the player is looking.
    Alert,
    /// The game moves after this many seconds. Show the number where the player is looking.
    Countdown(u32),
    /// It goes away by itself, and the buttons stay where they are. Unless the game has ended, keep
    /// it off the board.
    Passing,
}

/// The place in a replay; [`App::seek`](crate::app::App::seek) moves it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SeekBar {
    /// The ticks shown so far.
    pub tick: u64,
    /// The ticks of the whole replay.
    pub ticks: u64,
}

impl Banner {
    pub(crate) fn new(kind: BannerKind, heading: String, text: Vec<String>) -> Self {
        Self { heading, text, is_final: false, celebrates: false, stars: None, kind }
    }
}

impl Stat {
    pub(crate) fn new(label: String, value: impl alloc::string::ToString) -> Self {
        Self { label, value: value.to_string(), others: Vec::new(), snake: None, health: None }
    }
}
