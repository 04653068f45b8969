//! A world, which steps by the rules.

use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyString, PyType};
use snake_core::battlesnake::Request;
use snake_core::twist::{Game, Twists};

use crate::arguments::{self, Argument, type_error, value_error};
use crate::pickles::{self, Reduced};
use crate::rules;
use crate::state::State;

/// A position that steps by the rules. It is quick to copy, and keeps no history.
///
/// `rules` is `Rules` or a preset's name, and `seed` is 0 by default. The same rules, seed and
/// moves give the same game as in Rust.
#[pyclass(module = "snake_core", extends = State)]
pub(crate) struct World;

impl World {
    pub(crate) fn of(py: Python<'_>, world: snake_core::World) -> PyResult<Bound<'_, Self>> {
        Bound::new(py, Self::holding(world))
    }

    fn holding(world: snake_core::World) -> PyClassInitializer<Self> {
        let game = Game::unrecorded(world, &Twists::new()).expect("only a twist refuses a world");
        PyClassInitializer::from(State { game: Box::new(game), session: None }).add_subclass(Self)
    }
}

#[pymethods]
impl World {
    #[new]
    #[pyo3(signature = (rules=None, seed=None))]
    fn new(rules: Option<Argument>, seed: Option<Argument>) -> PyResult<PyClassInitializer<Self>> {
        Ok(Self::holding(snake_core::World::new(rules::argument(rules)?, arguments::seed(seed)?)))
    }

    /// The world of a Battlesnake request, as a dict or as JSON, and the index of its `you`.
    ///
    /// What the engine cannot play is replaced by the nearest thing that it can, with a warning.
    #[staticmethod]
    fn from_request<'py>(request: Argument<'_, 'py>) -> PyResult<(Bound<'py, Self>, usize)> {
        let py = request.py();
        let parsed = if let Ok(bytes) = request.cast::<PyBytes>() {
            Request::from_json(bytes.as_bytes())
        } else if let Ok(text) = request.cast::<PyString>() {
            Request::from_json(&*text.to_string_lossy())
        } else if request.is_instance_of::<PyDict>() {
            Request::from_json(py.import("json")?.call_method1("dumps", (request,))?.to_string())
        } else {
            return Err(type_error("request", "a dict, or JSON as str or bytes", request));
        };
        let refuse = |error| value_error(format_args!("this is no Battlesnake request: {error}"));
        let nearest = parsed.map_err(refuse)?.to_nearest_game();
        nearest.assumptions.iter().try_for_each(|assumption| arguments::warn(py, assumption))?;
        Ok((Self::of(py, nearest.world)?, nearest.you.index()))
    }

    /// A copy that goes on exactly as this world would, with the same food to come.
    fn copy(this: PyRef<'_, Self>) -> PyResult<Bound<'_, Self>> {
        Bound::new(this.py(), PyClassInitializer::from(this.as_super().copied()).add_subclass(Self))
    }

    /// A copy for a fair search: its random numbers tell nothing of this world's next food.
    fn trial(this: PyRef<'_, Self>) -> PyResult<Bound<'_, Self>> {
        Self::of(this.py(), this.as_super().world().trial())
    }

    fn __eq__(this: PyRef<'_, Self>, other: PyRef<'_, Self>) -> bool {
        this.as_super().world() == other.as_super().world()
    }

    fn __copy__(this: PyRef<'_, Self>) -> PyResult<Bound<'_, Self>> {
        Self::copy(this)
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__<'py>(
        this: PyRef<'py, Self>,
        _memo: &Bound<'py, PyDict>,
    ) -> PyResult<Bound<'py, Self>> {
        Self::copy(this)
    }

    fn __reduce__(this: PyRef<'_, Self>) -> PyResult<Reduced<'_>> {
        pickles::reduce(this.py().get_type::<Self>(), this.as_super().world())
    }

    #[classmethod]
    fn _unpickle<'py>(
        class: &Bound<'py, PyType>,
        version: &str,
        state: &str,
    ) -> PyResult<Bound<'py, Self>> {
        Self::of(class.py(), pickles::load(version, state)?)
    }
}
