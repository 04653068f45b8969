//! What is wrong with a request. An exact conversion stops there, and a lenient one goes on.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::{fmt::Display, ops::RangeInclusive};

use crate::setup::{SetupError, SetupFault};

/// A request that our engine cannot represent, or a game that a request cannot. Cells in the
/// message are Battlesnake's.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{field}: {problem}")]
pub struct RequestError {
    field: String,
    problem: String,
}

impl RequestError {
    pub(super) fn new(field: impl Display, problem: impl Display) -> Self {
        Self { field: field.to_string(), problem: problem.to_string() }
    }

    /// The path of the field at fault, such as `board.snakes[1].body`.
    pub fn field(&self) -> &str {
        &self.field
    }

    /// What is wrong with it.
    pub fn problem(&self) -> &str {
        &self.problem
    }
}

impl From<SetupError> for RequestError {
    fn from(error: SetupError) -> Self {
        match &error.0 {
            SetupFault::Snake(id, fault) => {
                Self::new(format_args!("board.snakes[{id}].body"), fault)
            }
            SetupFault::SnakeCount(_) => Self::new("board.snakes", error),
            SetupFault::Food(..) => Self::new("board.food", error),
            _ => Self::new("board.hazards", error),
        }
    }
}

/// One way in which a [`NearestGame`](super::NearestGame) differs from its request. It prints as
/// a line for a log: the field, what is wrong with it, and what stands in its place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Assumption {
    fault: RequestError,
    instead: String,
}

impl Assumption {
    /// The path of the field that it is about, such as `board.snakes[1].body`.
    pub fn field(&self) -> &str {
        self.fault.field()
    }
}

impl Display for Assumption {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        write!(f, "{}; {}", self.fault, self.instead)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Assumptions(pub(super) Vec<Assumption>);

impl Assumptions {
    pub(super) fn add(
        &mut self,
        field: impl Display,
        problem: impl Display,
        instead: impl Display,
    ) {
        let fault = RequestError::new(field, problem);
        self.0.push(Assumption { fault, instead: instead.to_string() });
    }

    /// The value in `range` that is nearest to `value`.
    pub(super) fn within(
        &mut self,
        field: impl Display,
        value: i32,
        range: RangeInclusive<i32>,
    ) -> i32 {
        let (least, most) = range.into_inner();
        let nearest = value.clamp(least, most);
        if nearest != value {
            let problem = format_args!("is {value}, but must be from {least} to {most}");
            self.add(field, problem, format_args!("taken as {nearest}"));
        }
        nearest
    }

    pub(super) fn refuse_any(&self) -> Result<(), RequestError> {
        self.0.first().map_or(Ok(()), |first| Err(first.fault.clone()))
    }
}
