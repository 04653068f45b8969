use alloc::{string::String, vec::Vec};

use super::board::Board;
use crate::SnakeId;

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
    /// What the player should know just now.
    pub banner: Option<Banner>,
    /// How far a replay has come.
    pub seek_bar: Option<SeekBar>,
    /// Among several snakes, those that people steer, each with a name to mark it by.
    pub players: Vec<(SnakeId, String)>,
    /// Short lines that stay beside the board for the whole game.
    pub reminders: Vec<String>,
}

/// A figure such as the score.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Stat {
    /// What it counts.
    pub label: String,
    /// Its value, never to be cut short.
    pub value: String,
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
    /// The game is moving, so keep it off the board. It goes away by itself.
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
        Self { heading, text, is_final: false, celebrates: false, kind }
    }
}

impl Stat {
    pub(crate) fn new(label: String, value: impl alloc::string::ToString) -> Self {
        Self { label, value: value.to_string(), snake: None, health: None }
    }
}
