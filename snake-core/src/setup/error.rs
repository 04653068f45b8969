use crate::edit::{Edit, EditError};
use crate::geometry::{Direction, Position, Size};
use crate::snake_id::SnakeId;

/// A [`Setup`](super::Setup) that does not fit its rules. The message names what is wrong, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct SetupError(pub(crate) SetupFault);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum SetupFault {
    #[error("there are {0} snakes, but there must be 1 to 8")]
    SnakeCount(usize),
    #[error("snake {0} {1}")]
    Snake(SnakeId, SnakeFault),
    #[error("the food at {0} does not fit: {1}")]
    Food(Position, EditError),
    #[error("the hazard at {0} lies outside the {1} field")]
    HazardOffField(Position, Size),
    #[error("the hazard at {0} has more than 255 layers")]
    HazardTooDeep(Position),
    #[error("the safe area reaches outside the {0} field")]
    SafeArea(Size),
    #[error("the speed level is {0}, but must be below {1}")]
    SpeedLevel(usize, usize),
    #[error(transparent)]
    Edit(#[from] EditError),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum SnakeFault {
    #[error("has no cells, so its seat is vacant and takes no other value")]
    NoCells,
    #[error("jumps onto {0}, which is its tail, out of order or none of its cells")]
    Jump(Position),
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
    #[error("has {0} jumps, but the most is {most}", most = Edit::MAX_JUMPS)]
    TooManyJumps(usize),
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
