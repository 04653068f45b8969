//! What a frontend draws. Nothing here names a particular menu, so new ones need no new drawing.

pub(super) mod board;
pub(super) mod notices;
pub(super) mod stats;
pub(super) mod tile;

use alloc::{string::String, vec::Vec};

use crate::app::keys::action::Action;
use crate::app::skin::Skin;
use crate::app::text::Language;
use crate::app::view::board::Board;
use crate::geometry::Size;
use crate::snake_id::SnakeId;

/// Everything on the screen at one moment. Texts are translated, and free of control characters.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct View<'a> {
    /// The look to draw it in.
    pub skin: Skin,
    /// The title of the window.
    pub title: String,
    /// The main part.
    pub content: Content<'a>,
    /// What the player can do now, the most useful first. They double as a legend of the keys.
    pub buttons: Vec<Button>,
    /// A message about a file or a choice, to be wrapped. It goes away by itself.
    pub notice: Option<String>,
    /// Beside a page, the game that its selected row stands for. Leave it out where there is no room.
    pub preview: Option<Preview<'a>>,
    /// The field of the game or the replay that is open, also while one of its pages shows.
    pub field: Option<Size>,
    /// Whether the player wants a line around food and heads, to find them without colour.
    pub outlines: bool,
    /// The language of its texts.
    pub language: Language,
    /// Whether it is for a touch screen, and needs buttons that a finger can hit.
    pub is_for_touch: bool,
}

/// A game as it would begin.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Preview<'a> {
    /// The field.
    pub board: Board<'a>,
    /// The look that the game would have, which may differ from the page's.
    pub skin: Skin,
    /// A short line with the best result.
    pub caption: String,
}

/// The two kinds of screen. Every later screen will be one of them too.
#[derive(Clone, Debug)]
pub enum Content<'a> {
    /// Text and rows.
    Page(Page),
    /// A board, live or replayed.
    Scene(Scene<'a>),
}

/// A menu, a table or a page of text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Page {
    /// What the page is called.
    pub heading: String,
    /// Whether this is the front page, whose heading is the game's name and may become a logo.
    pub is_front: bool,
    /// Paragraphs above the rows, to be wrapped.
    pub text: Vec<String>,
    /// The rows. Where they do not all fit, keep the selected one in sight.
    pub rows: Vec<Row>,
    /// A sentence about the selected row, to be wrapped.
    pub hint: Option<String>,
}

/// One line of a [`Page`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Row {
    /// The columns: a label, then any values. They line up with those of the other rows.
    pub cells: Vec<String>,
    /// Whether Enter acts on this row. Hovering selects a row too.
    pub selected: bool,
    /// What a click on the row hits. A heading, or a row that is of no use just now, has nothing.
    pub target: Option<Target>,
    /// For a choice: what the arrows before and after its value hit.
    pub arrows: Option<[Target; 2]>,
}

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

/// Something to do, by key or by mouse.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Button {
    /// What it does.
    pub label: String,
    /// The name of its key, if it has one just now.
    pub key: Option<String>,
    /// What a click on it hits.
    pub target: Target,
    /// Whether the mouse is over it.
    pub hovered: bool,
}

/// Names a row or a button for [`App::click`](crate::app::App::click) and
/// [`App::hover`](crate::app::App::hover).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Target(pub(in crate::app) Action);

impl Banner {
    pub(in crate::app) fn new(kind: BannerKind, heading: String, text: Vec<String>) -> Self {
        Self { heading, text, is_final: false, celebrates: false, kind }
    }
}

impl Button {
    pub(in crate::app) fn new(label: String, key: String, action: Action) -> Self {
        let key = Some(key).filter(|key| !key.is_empty());
        Self { label, key, target: Target(action), hovered: false }
    }
}

impl Stat {
    pub(in crate::app) fn new(label: String, value: impl alloc::string::ToString) -> Self {
        Self { label, value: value.to_string(), snake: None, health: None }
    }
}
