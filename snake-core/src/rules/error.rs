use core::{ops::RangeInclusive, time::Duration};

use crate::geometry::{Direction, Position, Size};

/// Rules that no game can follow. The message names the value at fault and the limit.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct RulesError(pub(crate) Fault);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Fault {
    #[error("{what} is {value}, but must be from {min} to {max}")]
    OutOfRange { what: &'static str, value: u64, min: u32, max: u32 },
    #[error("the {what} at {at} lies outside the {size} field; move it, or make the field larger")]
    OffField { what: &'static str, at: Position, size: Size },
    #[error("the {what} at {at} needs a cell of its own, without a wall, portal or start")]
    CellTaken { what: &'static str, at: Position },
    #[error(
        "a snake going {heading} into the portal at {at} would never land; move it or its twin"
    )]
    EndlessPortal { at: Position, heading: Direction },
    #[error("the field has room for {room} snakes, not {count}; use fewer, or a larger field")]
    NoRoomForSnakes { count: usize, room: usize },
    #[error("a tick lasts {0:?}, but must be a whole number of milliseconds")]
    FractionalTick(Duration),
    #[error("the pace stage for score {1} follows that for {0}; list stages by rising score")]
    StagesOutOfOrder(u32, u32),
    #[error("{0} only hurts snakes that have health; give them some")]
    NeedsHealth(&'static str),
}

impl RulesError {
    /// The cell at fault, if there is one. It may lie outside the field.
    pub(crate) fn cell(&self) -> Option<Position> {
        match self.0 {
            Fault::OffField { at, .. }
            | Fault::CellTaken { at, .. }
            | Fault::EndlessPortal { at, .. } => Some(at),
            _ => None,
        }
    }
}

impl From<Fault> for RulesError {
    fn from(fault: Fault) -> Self {
        Self(fault)
    }
}

pub(super) fn within(
    what: &'static str,
    value: impl Into<u64>,
    range: RangeInclusive<u32>,
) -> Result<(), RulesError> {
    let (value, (min, max)) = (value.into(), range.into_inner());
    if (u64::from(min)..=u64::from(max)).contains(&value) {
        Ok(())
    } else {
        Err(Fault::OutOfRange { what, value, min, max }.into())
    }
}
