use alloc::string::String;

use crate::rules::{RulesError, UnknownPreset};
use crate::text::Place;

/// A mistake in a level's text. The message gives the line, the column and the cure.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{place}: {fault}")]
pub struct LevelError {
    pub(crate) place: Place,
    pub(crate) fault: LevelFault,
}

impl LevelError {
    /// The line of the mistake, from 1.
    pub fn line(&self) -> usize {
        self.place.line
    }

    /// The column of the mistake, in characters from 1.
    pub fn column(&self) -> usize {
        self.place.column
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum LevelFault {
    #[error("the level is larger than the limit of 4 MiB; shorten it")]
    TooLarge,
    #[error(
        "there is no picture; draw the field with `#` for walls, `.` for free cells and `>` for a start"
    )]
    NoPicture,
    #[error("the picture is past the limit of 1024 cells a side, plus a frame; make it smaller")]
    PictureTooLarge,
    #[error("a tab in the picture has no fixed width; use spaces or `.`")]
    Tab,
    #[error(
        "{0:?} has no meaning in a picture; use `#`, `.`, `^ v < >` or a digit, write a key as `name = value`, and put `;` before a title or comment"
    )]
    UnknownSymbol(char),
    #[error(
        "`{0}` (U+{code:04X}) is a full-width or typographic sign; type spaces and signs in plain ASCII",
        code = u32::from(*.0)
    )]
    LookAlike(char),
    #[error(
        "`@` is a start only in nsnake's format; use one of `^ v < >`, or put the picture between lines `start` and `end`"
    )]
    NsnakeStart,
    #[error(
        "this empty line breaks the frame; delete it, or draw it with `.` if it is a row of free cells"
    )]
    GapInFrame,
    #[error("the picture has no start; add one of `^ v < >`")]
    NoStart,
    #[error("the picture has no start, and a wall where nsnake would put one; add an `@`")]
    NoNsnakeStart,
    #[error("this is a ninth start, but a level has at most 8; remove it")]
    TooManyStarts,
    #[error("portal {0} has no twin; add a second {0}, or remove this one")]
    LonePortal(u8),
    #[error("this is a third portal {0}, but portals come in pairs; use another digit")]
    ThirdPortal(u8),
    #[error("there is no key {0:?}; the keys are name, author and rules, and `;` begins a comment")]
    UnknownKey(String),
    #[error("the key {0:?} is set twice; keep one")]
    RepeatedKey(String),
    #[error("this `start` has no `end`; add that line after the picture")]
    NoEnd,
    #[error(transparent)]
    Preset(UnknownPreset),
    #[error(transparent)]
    Rules(RulesError),
}

impl LevelFault {
    pub(super) fn at(self, place: Place) -> LevelError {
        LevelError { place, fault: self }
    }
}
