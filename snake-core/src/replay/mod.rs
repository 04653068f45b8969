//! Whole games, kept as their start, their inputs and their edits.
//!
//! `log` keeps the inputs as runs of letters, so a lone snake never takes more than a byte a tick.
//! Writing a letter is part of every recorded tick, which is why that code has `inline(always)`.
//! A replay holds moves and edits, so it depends on no bot and on no twist's code.

mod log;
mod playback;
mod reader;
mod recording;
mod script;

pub use playback::Playback;
#[cfg(feature = "serde")]
pub(crate) use script::Moment;
pub use script::TwistId;
pub(crate) use {log::InputLog, recording::Recording, script::FIRST_REVISION, script::Script};

use alloc::string::String;

use crate::edit::{Edit, EditError};
use crate::input::Input;
use crate::rules::Rules;
use crate::snake_id::SnakeId;
use crate::tag::Tag;
use crate::world::World;

/// A game as its starting position, its inputs, its edits and the checksum of its end. It
/// plays and verifies without the code of any twist.
///
/// A [`Game`](crate::twist::Game) or a [`Recorder`](crate::Recorder) makes one, and a [`Playback`] steps and seeks through it.
///
/// ```
/// use snake_core::{Direction, Input, Recorder, Rules};
///
/// let mut recorder = Recorder::new(Rules::classic(), 42);
/// while !recorder.step(Input::turn(Direction::Up)).is_over() {}
/// let replay = recorder.replay();
/// assert_eq!(replay.ticks(), 11);
/// assert_eq!(replay.verify().as_ref(), Ok(recorder.world()));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    pub(crate) start: World,
    pub(crate) log: InputLog,
    pub(crate) script: Script,
    pub(crate) checksum: u64,
}

impl Replay {
    /// The most ticks that a replay holds.
    pub const MAX_TICKS: u64 = 100_000_000;
    /// The largest replay, stored world or saved game as JSON, in bytes.
    pub const MAX_BYTES: usize = 64 << 20;
    /// The most cells that a replay's edits visit. An edit counts as up to 130 cells, as
    /// the length of the snake if it changes all of one, and as the field if it may part or join rooms.
    /// Among several rooms, each jump in a body counts as the field once more.
    pub const MAX_EDIT_CELLS: u64 = 50_000_000;

    /// The rules.
    pub fn rules(&self) -> &Rules {
        self.start.rules()
    }

    /// The seed.
    pub fn seed(&self) -> u64 {
        self.start.seed()
    }

    /// The world before the first input or edit.
    pub fn start(&self) -> &World {
        &self.start
    }

    /// The number of ticks recorded.
    pub fn ticks(&self) -> u64 {
        self.log.ticks()
    }

    /// The checksum that the world had after the last tick.
    pub fn checksum(&self) -> u64 {
        self.checksum
    }

    /// The input of each tick.
    pub fn inputs(&self) -> impl Iterator<Item = Input> + Clone {
        self.log.inputs()
    }

    /// Each edit, with the number of inputs played before it.
    pub fn edits(&self) -> impl ExactSizeIterator<Item = (u64, Edit)> + Clone {
        self.script.edits.iter().map(|&(moment, edit)| (moment.ticks_played, edit))
    }

    /// The twists under which it was played, in their order.
    pub fn twists(&self) -> &[TwistId] {
        &self.script.twists
    }

    /// The [revision](crate::twist::Twist::revision) that the twist with this tag had, if the game
    /// had that twist.
    pub fn revision(&self, twist: Tag) -> Option<u32> {
        let later = self.script.revisions.iter().find(|(tag, _)| *tag == twist);
        let revision = later.map_or(FIRST_REVISION, |&(_, revision)| revision);
        self.twists().iter().any(|id| id.tag == twist).then_some(revision)
    }

    /// The text that a frontend has stored under this key, such as the name of the level.
    pub fn label(&self, key: &str) -> Option<&str> {
        self.script.labels.iter().find(|(own, _)| own == key).map(|(_, text)| text.as_str())
    }

    /// The key of the [`label`](Self::label) that holds the name of a snake, such as its bot's.
    pub fn name_label(snake: SnakeId) -> String {
        alloc::format!("name {}", snake.index() + 1)
    }

    /// Replaces its labels by these keys and texts. They change no tick, and a file holds up to 64.
    #[must_use]
    pub fn with_labels(
        mut self,
        labels: impl IntoIterator<Item = (impl Into<String>, impl Into<String>)>,
    ) -> Self {
        self.script.labels =
            labels.into_iter().map(|(key, text)| (key.into(), text.into())).collect();
        self
    }

    /// Whether it has an edit or holds a snake, and so is more than turns and changes of speed.
    pub fn is_edited(&self) -> bool {
        !self.script.edits.is_empty() || self.log.has_holds()
    }

    /// Whether `later` is this game, played on or not. Labels and revisions do not count.
    pub fn is_beginning_of(&self, later: &Self) -> bool {
        self.ticks() <= later.ticks()
            && (&self.start, self.twists()) == (&later.start, later.twists())
            && later.script.edits.starts_with(&self.script.edits)
            && self.inputs().zip(later.inputs()).all(|(own, other)| own == other)
    }

    /// The inputs before the twists changed them.
    pub(crate) fn asked_inputs(&self) -> impl Iterator<Item = Input> {
        self.script.asked.as_ref().unwrap_or(&self.log).inputs()
    }

    /// Whether both are equal, apart from labels and revisions.
    pub(crate) fn is_same_game(&self, other: &Self) -> bool {
        let Script { edits, twists, asked, revisions: _, labels: _ } = &self.script;
        (self.checksum, &self.log, &self.start) == (other.checksum, &other.log, &other.start)
            && (edits, twists, asked)
                == (&other.script.edits, &other.script.twists, &other.script.asked)
    }
}

/// A replay whose inputs do not give the game that it claims.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum VerifyError {
    /// The game is over while inputs are left.
    #[error(
        "the game ends after {played} of {recorded} ticks, {}", suspect(*.seed)
    )]
    #[non_exhaustive]
    EndsEarly {
        /// The ticks that the game lasts.
        played: u64,
        /// The ticks that the replay holds.
        recorded: u64,
        /// The seed that the replay holds.
        seed: u64,
    },
    /// The game ends in another position.
    #[error(
        "the game ends on checksum {found:016x}, not {recorded:016x}, {}", suspect(*.seed)
    )]
    #[non_exhaustive]
    Checksum {
        /// The checksum that the inputs lead to.
        found: u64,
        /// The checksum that the replay holds.
        recorded: u64,
        /// The seed that the replay holds.
        seed: u64,
    },
    /// The world refuses one of the edits.
    #[error(
        "after tick {tick}, an edit is refused ({error}), so the replay was changed or damaged"
    )]
    #[non_exhaustive]
    Edit {
        /// The ticks played before it.
        tick: u64,
        /// Why it is refused.
        error: EditError,
    },
    /// The edits are past [`Replay::MAX_EDIT_CELLS`].
    #[error(
        "by tick {tick} the edits have visited more than the limit of 50 million cells; no recording goes that far"
    )]
    #[non_exhaustive]
    TooCostly {
        /// The ticks played by then.
        tick: u64,
    },
}

/// The bits of a whole number that JavaScript and most JSON tools keep.
pub(crate) const EXACT_SEED_BITS: u32 = 53;

fn suspect(seed: u64) -> &'static str {
    if seed >> EXACT_SEED_BITS == 0 {
        return "so the replay was changed or damaged";
    }
    "so the replay was changed or damaged; a tool such as jq may have rounded its seed, so use the original file, or put the exact seed in quotes"
}
