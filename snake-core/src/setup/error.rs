use crate::edit::EditError;
use crate::geometry::{Direction, Position, Size};
use crate::snake_id::SnakeId;

/// A [`Setup`](super::Setup) that is no position of its rules. The message names what is wrong, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct SetupError(pub(crate) SetupFault);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum SetupFault {
    #[error("there are {0} snakes, but there must be 1 to 8")]
    SnakeCount(usize),
    #[error("snake {0} {1}")]
    Snake(SnakeId, SnakeFault),
    #[error("the food at {0} {1}")]
    Food(Position, FoodFault),
    #[error("the hazard at {0} lies outside the {1} field")]
    HazardOffField(Position, Size),
    #[error("the hazard at {0} has more than 255 layers")]
    HazardTooDeep(Position),
    #[error("the safe area reaches outside the {0} field")]
    SafeArea(Size),
    #[error("the speed level is {0}, but must be below {1}")]
    SpeedLevel(usize, usize),
    #[error("{1}")]
    Edit(SetupErrorKind, EditError),
}

/// The part of a setup that is wrong; see [`SetupError::kind`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SetupErrorKind {
    /// The number of snakes.
    SnakeCount,
    /// This snake.
    Snake(SnakeId),
    /// Food, or an item.
    Food,
    /// A hazard.
    Hazard,
    /// The safe area.
    SafeArea,
    /// The speed level, or the scale of the tick.
    Speed,
    /// A wall that is added or removed.
    Wall,
    /// The result.
    Result,
}

impl SetupError {
    /// The part that is wrong.
    pub fn kind(&self) -> SetupErrorKind {
        match self.0 {
            SetupFault::SnakeCount(_) => SetupErrorKind::SnakeCount,
            SetupFault::Snake(id, _) => SetupErrorKind::Snake(id),
            SetupFault::Food(..) => SetupErrorKind::Food,
            SetupFault::HazardOffField(..) | SetupFault::HazardTooDeep(_) => SetupErrorKind::Hazard,
            SetupFault::SafeArea(_) => SetupErrorKind::SafeArea,
            SetupFault::SpeedLevel(..) => SetupErrorKind::Speed,
            SetupFault::Edit(kind, _) => kind,
        }
    }

    /// The cell at fault, if there is one. It may lie outside the field.
    pub fn position(&self) -> Option<Position> {
        use SnakeFault::{Broken, OffField, OnTerrain, Overlap};
        match self.0 {
            SetupFault::Snake(_, OffField(at, _) | OnTerrain(at) | Overlap(at) | Broken(_, at))
            | SetupFault::Food(at, _)
            | SetupFault::HazardOffField(at, _)
            | SetupFault::HazardTooDeep(at) => Some(at),
            SetupFault::Edit(_, error) => error.position(),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum SnakeFault {
    #[error("has no cells, but needs at least a head")]
    NoCells,
    #[error("covers {0}, which lies outside the {1} field")]
    OffField(Position, Size),
    #[error("covers {0}, which is a wall or a portal")]
    OnTerrain(Position),
    #[error("covers {0}, which another segment covers too; only a tail can be stacked")]
    Overlap(Position),
    #[error("is broken: {0} and {1} follow each other but are not one move apart")]
    Broken(Position, Position),
    #[error("faces {0}, which does not lead from its neck to its head")]
    Heading(Direction),
    #[error("has length {0}, but the most is {1}")]
    TooLong(u64, u32),
    #[error("has health {0}, but must have {1} to {2}")]
    Health(u16, u16, u16),
    #[error("has health, but the rules have none")]
    NoHealthInRules,
    #[error("was killed by snake {0}, which does not exist")]
    UnknownKiller(SnakeId),
}

impl From<SetupFault> for SetupError {
    fn from(fault: SetupFault) -> Self {
        Self(fault)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum FoodFault {
    #[error("lies outside the {0} field")]
    OffField(Size),
    #[error("needs a free cell, without a snake, wall, portal or other food")]
    Taken,
    #[error("lies where no snake can get to")]
    Sealed,
    #[error("is of kind {0}, but the rules' kinds end at {1}")]
    UnknownKind(usize, usize),
}
