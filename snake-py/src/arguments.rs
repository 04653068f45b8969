//! Python's arguments as the engine's values, with errors that name the cure.

use std::fmt::Display;
use std::ops::RangeInclusive;

use pyo3::exceptions::{PyIndexError, PyOverflowError, PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString, PyTuple};
use snake_core::bot::{BotKind, Budget};
use snake_core::twist::Twists;
use snake_core::{Direction, Input, SnakeId, World};

use crate::words::DIRECTIONS;

/// Any argument. Each is checked here, since PyO3's own messages name no cure.
pub(crate) type Argument<'a, 'py> = &'a Bound<'py, PyAny>;

pub(crate) fn value_error(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

pub(crate) fn type_error(what: &str, wanted: impl Display, found: Argument) -> PyErr {
    PyTypeError::new_err(format!("{what} must be {wanted}, not {found:?}"))
}

/// An integer of Python or NumPy.
pub(crate) fn integer(what: &str, found: Argument, range: RangeInclusive<u64>) -> PyResult<u64> {
    let wanted = || format!("an integer from {} to {}", range.start(), range.end());
    match found.extract::<u64>() {
        Ok(value) if range.contains(&value) => Ok(value),
        Err(error) if !error.is_instance_of::<PyOverflowError>(found.py()) => {
            Err(type_error(what, wanted(), found))
        }
        _ => Err(value_error(format_args!("{what} must be {}, not {found}", wanted()))),
    }
}

pub(crate) fn seed(found: Option<Argument>) -> PyResult<u64> {
    found.map_or(Ok(0), |found| integer("seed", found, 0..=u64::MAX))
}

pub(crate) fn budget(found: Option<Argument>) -> PyResult<Budget> {
    let Some(found) = found else { return Ok(Budget::default()) };
    Ok(Budget::new(integer("budget", found, 0..=u32::MAX.into())? as u32))
}

/// One of `choices`, by its name in any letter case.
pub(crate) fn choice<T: Clone>(
    what: &str,
    found: Argument,
    choices: &[(impl AsRef<str>, T)],
) -> PyResult<T> {
    let wanted = || {
        let names = choices.iter().map(|(name, _)| format!("'{}'", name.as_ref()));
        format!("one of {}", Vec::from_iter(names).join(", "))
    };
    let text = found.cast::<PyString>().map_err(|_| type_error(what, wanted(), found))?.to_str()?;
    let text = text.trim();
    let known = choices.iter().find(|(name, _)| name.as_ref().eq_ignore_ascii_case(text));
    known
        .map(|(_, value)| value.clone())
        .ok_or_else(|| value_error(format_args!("{what} must be {}, not {found:?}", wanted())))
}

/// The items of a collection. One name counts as a list of one.
pub(crate) fn items<'py>(what: &str, found: Argument<'_, 'py>) -> PyResult<Vec<Bound<'py, PyAny>>> {
    if found.is_instance_of::<PyString>() {
        return Ok(vec![found.clone()]);
    }
    found
        .len()
        .and_then(|_| found.try_iter())
        .map_err(|_| type_error(what, "a list", found))?
        .collect()
}

pub(crate) fn twist_names() -> Vec<String> {
    Twists::built_in().ids().map(|id| id.tag().to_string()).collect()
}

/// The named twists, in the order in which the games play them.
pub(crate) fn twists(found: Option<Argument>) -> PyResult<Twists> {
    let Some(found) = found else { return Ok(Twists::new()) };
    let offered = Twists::built_in();
    let known = Vec::from_iter(offered.ids().map(|id| (id.tag().to_string(), id.tag())));
    let tags = items("twists", found)?.into_iter().map(|name| choice("a twist", &name, &known));
    let tags = tags.collect::<PyResult<Vec<_>>>()?;
    Ok(offered.only(|tag| tags.contains(&tag)))
}

pub(crate) fn bot(found: Argument) -> PyResult<BotKind> {
    choice("a bot", found, &Vec::from_iter(BotKind::all().iter().map(|&kind| (kind.name(), kind))))
}

/// A snake of `world` by its index. The default is the first.
pub(crate) fn snake(world: &World, found: Option<Argument>) -> PyResult<SnakeId> {
    let Some(found) = found else { return Ok(SnakeId::FIRST) };
    let index = index("snake", found, world.snake_count())?;
    Ok(SnakeId::new(index).expect("a world's snakes have ids"))
}

/// The index of one of `count` things.
pub(crate) fn index(what: &str, found: Argument, count: usize) -> PyResult<usize> {
    integer(what, found, 0..=count as u64 - 1).map(|index| index as usize).map_err(|error| {
        match error.is_instance_of::<PyValueError>(found.py()) {
            true => PyIndexError::new_err(error.value(found.py()).to_string()),
            false => error,
        }
    })
}

pub(crate) fn direction(found: Argument) -> PyResult<Direction> {
    choice("a move", found, &DIRECTIONS)
}

/// The first snake's move, or a list with a move or `None` for each snake.
pub(crate) fn input(world: &World, moves: Option<Argument>) -> PyResult<Input> {
    let Some(moves) = moves else { return Ok(Input::default()) };
    if let Ok(tuple) = moves.cast::<PyTuple>() {
        joint_input(world, tuple.iter())
    } else if let Ok(list) = moves.cast::<PyList>() {
        joint_input(world, list.iter())
    } else {
        direction(moves).map(Input::turn)
    }
}

fn joint_input<'py>(
    world: &World,
    moves: impl ExactSizeIterator<Item = Bound<'py, PyAny>>,
) -> PyResult<Input> {
    // A twist steers the snakes that it adds.
    let (found, count) = (moves.len(), world.rules().snake_count());
    if found != count && found != world.snake_count() {
        return Err(value_error(format_args!(
            "moves has length {found}, but must have length {count}: a move or None for each snake"
        )));
    }
    let turns = SnakeId::all().zip(moves).filter(|(_, turn)| !turn.is_none());
    turns.map(|(snake, turn)| Ok((snake, direction(&turn)?))).collect()
}

pub(crate) fn warn(py: Python<'_>, message: impl Display) -> PyResult<()> {
    py.import("warnings")?.call_method1("warn", (message.to_string(),)).map(drop)
}
