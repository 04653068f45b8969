//! How a snake died.

use core::fmt;

use crate::geometry::Position;
use crate::snake_id::SnakeId;
use crate::tag::Tag;

/// What killed a snake. It prints as a few English words, such as `hit a wall`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub enum Cause {
    /// It hit the edge or an inner wall.
    Wall,
    /// It bit itself.
    #[cfg_attr(feature = "serde", serde(rename = "self"))]
    OwnBody,
    /// It ran into another snake's body.
    OtherBody,
    /// It met another snake's head.
    HeadOn,
    /// Hunger took the last of its health.
    Starvation,
    /// A hazard took the last of its health.
    Hazard,
    /// An [`Edit`](crate::Edit) killed it. [`Death::reason`] may say why.
    Other,
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Wall => "hit a wall",
            Self::OwnBody => "bit itself",
            Self::OtherBody => "ran into another snake",
            Self::HeadOn => "met another snake head on",
            Self::Starvation => "starved",
            Self::Hazard => "died in a hazard",
            Self::Other => "was put out of the game",
        })
    }
}

/// How, where and by whom a snake died.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
pub struct Death {
    pub(crate) cause: Cause,
    pub(crate) cell: Position,
    pub(crate) by: Option<SnakeId>,
    pub(crate) reason: Option<Tag>,
}

impl Death {
    /// A death that is credited to nobody, such as for a [`SnakeSetup`](crate::setup::SnakeSetup). A world
    /// works out the cell for itself, from the snake's head and heading.
    pub const fn new(cause: Cause, cell: Position) -> Self {
        Self { cause, cell, by: None, reason: None }
    }

    /// Credits it to a snake.
    #[must_use]
    pub const fn with_killer(self, by: SnakeId) -> Self {
        Self { by: Some(by), ..self }
    }

    /// Gives it a reason of a twist's own.
    #[must_use]
    pub const fn with_reason(self, reason: Tag) -> Self {
        Self { reason: Some(reason), ..self }
    }

    /// The reason that the edit gave which killed the snake.
    pub const fn reason(self) -> Option<Tag> {
        self.reason
    }

    /// What killed the snake.
    pub const fn cause(self) -> Cause {
        self.cause
    }

    /// The cell that the head moved into. After a crash into the edge it lies off the field.
    /// After an edit it is the head's own.
    pub const fn cell(self) -> Position {
        self.cell
    }

    /// The snake that is credited: the owner of the body that was hit, which may be the dead
    /// snake itself, or the longest rival in a head-on.
    pub const fn by(self) -> Option<SnakeId> {
        self.by
    }
}
