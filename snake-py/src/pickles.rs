//! The state inside a pickle, which only the same version reads.

use pyo3::prelude::*;
use pyo3::types::PyType;
use serde::{Serialize, de::DeserializeOwned};

use crate::arguments::value_error;

pub(crate) const VERSION: &str = env!("CARGO_PKG_VERSION");

/// What `__reduce__` returns: the class's `_unpickle`, and the version and the state for it.
pub(crate) type Reduced<'py> = (Bound<'py, PyAny>, (&'static str, String));

pub(crate) fn reduce<'py>(
    class: Bound<'py, PyType>,
    state: impl Serialize,
) -> PyResult<Reduced<'py>> {
    let state = serde_json::to_string(&state).map_err(value_error)?;
    Ok((class.getattr("_unpickle")?, (VERSION, state)))
}

pub(crate) fn load<T: DeserializeOwned>(version: &str, state: &str) -> PyResult<T> {
    if version != VERSION {
        return Err(value_error(format_args!(
            "this pickle is from snake_core {version}, and this is {VERSION}; load it with that version"
        )));
    }
    serde_json::from_str(state)
        .map_err(|error| value_error(format_args!("this pickle is damaged: {error}")))
}
