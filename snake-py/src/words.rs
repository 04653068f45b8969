//! The engine's values as Python sees them.

use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::PyString;
use snake_core::{Cause, Death, Direction, Position};

/// In the order of `Direction::ALL`.
pub(crate) const DIRECTIONS: [(&str, Direction); 4] = [
    ("up", Direction::Up),
    ("down", Direction::Down),
    ("left", Direction::Left),
    ("right", Direction::Right),
];

pub(crate) type Cell = (i32, i32);

pub(crate) fn cell(at: Position) -> Cell {
    (at.x, at.y)
}

pub(crate) fn direction(py: Python<'_>, direction: Direction) -> &Bound<'_, PyString> {
    match direction {
        Direction::Up => intern!(py, "up"),
        Direction::Down => intern!(py, "down"),
        Direction::Left => intern!(py, "left"),
        Direction::Right => intern!(py, "right"),
    }
}

/// The twist that killed a snake, or else the cause as a replay names it. `None` if it lives.
pub(crate) fn death(py: Python<'_>, death: Option<Death>) -> PyResult<Bound<'_, PyAny>> {
    let Some(death) = death else { return Ok(py.None().into_bound(py)) };
    // The commonest causes are made only once.
    Ok(match (death.reason(), death.cause()) {
        (Some(twist), _) => pythonize::pythonize(py, &twist)?,
        (None, Cause::Wall) => intern!(py, "wall").clone().into_any(),
        (None, Cause::OwnBody) => intern!(py, "self").clone().into_any(),
        (None, cause) => pythonize::pythonize(py, &cause)?,
    })
}
