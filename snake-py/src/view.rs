//! What an agent sees, and how it acts.

use numpy::{PyArray1, PyArrayMethods, PyUntypedArrayMethods};
use pyo3::prelude::*;
use pyo3::types::{PyTuple, PyType};
use serde::{Deserialize, Serialize};
use snake_core::Direction;
use snake_core::batch::{self, Action, Mask, Symmetry, Turn};

use crate::arguments::{self, Argument, choice, integer, type_error, value_error};
use crate::arrays::{self, Bytes};
use crate::pickles::{self, Reduced};
use crate::state::State;
use crate::{rules, words};

const USUAL_RADIUS: u8 = 4;
const NAMES: [(&str, Kind); 6] = [
    ("features", Kind::Features),
    ("window", Kind::Window),
    ("rich_window", Kind::RichWindow),
    ("planes", Kind::Planes),
    ("rich_planes", Kind::RichPlanes),
    ("none", Kind::None),
];
const ACTIONS: [(&str, bool); 2] = [("turns", true), ("directions", false)];
const MASKS: [(&str, bool); 2] = [("clear", false), ("safe", true)];

#[derive(Clone, Copy, PartialEq, Hash, Serialize, Deserialize)]
enum Kind {
    Features,
    Window,
    RichWindow,
    Planes,
    RichPlanes,
    None,
}

/// What an agent sees and how it acts, in an environment or on any `World` or `Game`.
///
/// `name` is `"features"`, `"window"` or `"rich_window"` for a square of `radius` 4 around the
/// head, `"planes"` or `"rich_planes"` for the whole field, or `"none"`. `actions` is `"turns"`
/// (left, straight, right) or `"directions"` (up, down, left, right). `mask` is `"clear"` or
/// `"safe"`. The first of each is the default. Turns rotate a square, and `rotated` any view.
#[pyclass(module = "snake_core", frozen, eq, hash)]
#[derive(Clone, Copy, PartialEq, Hash, Serialize, Deserialize)]
pub(crate) struct View {
    kind: Kind,
    radius: Option<u8>,
    is_rotated: bool,
    pub(crate) has_turns: bool,
    has_safe_mask: bool,
}

/// Evaluates `$body` with `$action` as the view's type of action.
macro_rules! with_action {
    ($view:expr, $action:ident => $body:expr) => {
        if $view.has_turns {
            type $action = Turn;
            $body
        } else {
            type $action = Direction;
            $body
        }
    };
}

impl View {
    pub(crate) fn layout(self) -> batch::View {
        let radius = self.radius.unwrap_or(USUAL_RADIUS);
        let layout = match self.kind {
            Kind::Features => batch::View::features(radius),
            Kind::Window => batch::View::window(radius),
            Kind::RichWindow => batch::View::rich_window(radius),
            Kind::Planes => batch::View::planes(),
            Kind::RichPlanes => batch::View::rich_planes(),
            Kind::None => batch::View::none(),
        };
        if self.is_rotated { layout.rotated() } else { layout }
    }

    pub(crate) fn mask(self) -> Mask {
        if self.has_safe_mask { Mask::Safe } else { Mask::Clear }
    }

    pub(crate) fn action(self, found: Argument) -> PyResult<i64> {
        let what = match self.has_turns {
            true => "an action (0 left, 1 straight, 2 right)",
            false => "an action (0 up, 1 down, 2 left, 3 right)",
        };
        Ok(integer(what, found, 0..=self.action_count() as u64 - 1)? as i64)
    }

    /// The last three sizes of `shape`, if they can be those of this view.
    fn shape_of_one(self, shape: &[usize]) -> PyResult<[usize; 3]> {
        let [planes, side, _] = self.layout().shape(&snake_core::Rules::classic());
        let fits = |&[found, rows, columns]: &[usize; 3]| match self.radius {
            Some(_) => [found, rows, columns] == [planes, side, side],
            None => found == planes && (rows == columns || !self.is_rotated),
        };
        shape.last_chunk().copied().filter(fits).ok_or_else(|| {
            let sides = self.radius.map_or("rows, columns".into(), |_| format!("{side}, {side}"));
            value_error(format_args!(
                "observations has shape {shape:?}, but this view's must end in [{planes}, {sides}]"
            ))
        })
    }
}

#[pymethods]
impl View {
    #[new]
    #[pyo3(signature = (name=None, *, radius=None, rotated=None, actions=None, mask=None))]
    fn new(
        name: Option<Argument>,
        radius: Option<Argument>,
        rotated: Option<Argument>,
        actions: Option<Argument>,
        mask: Option<Argument>,
    ) -> PyResult<Self> {
        let kind = name.map_or(Ok(Kind::Features), |name| choice("view", name, &NAMES))?;
        let is_square = matches!(kind, Kind::Features | Kind::Window | Kind::RichWindow);
        let radius = match radius {
            Some(radius) if is_square => Some(integer("radius", radius, 0..=255)? as u8),
            Some(_) => return Err(value_error("this view is no window; leave radius out")),
            None => is_square.then_some(USUAL_RADIUS),
        };
        let has_turns = actions.map_or(Ok(true), |actions| choice("actions", actions, &ACTIONS))?;
        let flag = |it: Argument| it.extract().map_err(|_| type_error("rotated", "a bool", it));
        let rotated: Option<bool> = rotated.map(flag).transpose()?;
        if rotated == Some(false) && is_square && has_turns {
            return Err(value_error(
                "turns always rotate a square view; for rotated=False, pass actions='directions'",
            ));
        }
        Ok(Self {
            kind,
            radius,
            is_rotated: rotated.unwrap_or(false),
            has_turns,
            has_safe_mask: mask.map_or(Ok(false), |mask| choice("mask", mask, &MASKS))?,
        })
    }

    /// The number of actions: 3 turns or 4 directions.
    #[getter]
    pub(crate) fn action_count(&self) -> usize {
        with_action!(self, A => A::CHOICES.len())
    }

    /// The largest byte that each plane can hold.
    #[getter]
    fn limits<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.layout().limits())
    }

    /// The planes, rows and columns of one observation under these rules.
    fn shape(&self, rules: Argument) -> PyResult<(usize, usize, usize)> {
        Ok(self.layout().shape(&rules::argument(Some(rules))?).into())
    }

    /// What a snake of a `World` or a `Game` sees, as an environment would show it.
    #[pyo3(signature = (state, snake=None))]
    fn observe<'py>(
        &self,
        state: PyRef<'py, State>,
        snake: Option<Argument>,
    ) -> PyResult<Bytes<'py>> {
        let (world, layout) = (state.world(), self.layout());
        let snake = arguments::snake(world, snake)?;
        arrays::filled(state.py(), &layout.shape(world.rules()), |out| {
            with_action!(self, A => layout.observe::<A>(world, snake, out)).map_err(value_error)
        })
    }

    /// 1 for each action that an environment's mask would allow a snake.
    #[pyo3(signature = (state, snake=None))]
    fn action_mask<'py>(
        &self,
        state: PyRef<'py, State>,
        snake: Option<Argument>,
    ) -> PyResult<Bound<'py, PyArray1<i8>>> {
        let snake = arguments::snake(state.world(), snake)?;
        Ok(arrays::mask(
            state.py(),
            &with_action!(self, A => self.mask().of::<A, _>(&state.game, snake)),
        ))
    }

    /// The move that each action stands for, for a snake as it faces now.
    #[pyo3(signature = (state, snake=None))]
    fn moves<'py>(
        &self,
        state: PyRef<'py, State>,
        snake: Option<Argument>,
    ) -> PyResult<Bound<'py, PyTuple>> {
        let (py, world) = (state.py(), state.world());
        let heading = world.snake(arguments::snake(world, snake)?).heading();
        let turns = Turn::ALL.map(|turn| turn.direction(heading));
        let moves: &[Direction] = if self.has_turns { &turns } else { &Direction::ALL };
        PyTuple::new(py, moves.iter().map(|&to| words::direction(py, to)))
    }

    /// Eight pairs `(observations, actions)`, one for each way to mirror and turn the world.
    ///
    /// It takes one observation or any array of them. Action `a` becomes `actions[a]`. The order
    /// is 0 to 3 quarter turns clockwise, and then the same after swapping left and right.
    fn symmetries<'py>(&self, observations: Argument<'_, 'py>) -> PyResult<Vec<Image<'py>>> {
        let py = observations.py();
        let array: &Bytes = observations.cast().map_err(|_| {
            let found = observations.getattr("dtype");
            let found = found.unwrap_or_else(|_| observations.get_type().into_any());
            type_error("observations", "a NumPy array of uint8", &found)
        })?;
        let one = self.shape_of_one(array.shape())?;
        let bytes = Vec::from_iter(array.try_readonly()?.as_array().iter().copied());
        let (layout, length) = (self.layout(), one.iter().product::<usize>().max(1));
        let image = |symmetry: Symmetry| {
            let shape = [&array.shape()[..array.ndim() - 3], &symmetry.shape(one)].concat();
            let changed = arrays::filled(py, &shape, |out| {
                let mut pairs = bytes.chunks(length).zip(out.chunks_mut(length));
                pairs.try_for_each(|(from, out)| {
                    with_action!(self, A => symmetry.observation::<A>(layout, one, from, out))
                }).map_err(value_error)
            })?;
            Ok((changed, PyArray1::from_vec(py, with_action!(self, A => actions::<A>(symmetry)))))
        };
        Symmetry::ALL.into_iter().map(image).collect()
    }

    fn __repr__(&self) -> String {
        fn name<T: PartialEq>(choices: &[(&'static str, T)], value: T) -> &'static str {
            choices.iter().find(|choice| choice.1 == value).map_or("", |choice| choice.0)
        }
        format!(
            "View('{}', {}{}actions='{}', mask='{}')",
            name(&NAMES, self.kind),
            self.radius.map(|radius| format!("radius={radius}, ")).unwrap_or_default(),
            if self.is_rotated { "rotated=True, " } else { "" },
            name(&ACTIONS, self.has_turns),
            name(&MASKS, self.has_safe_mask),
        )
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Reduced<'py>> {
        pickles::reduce(py.get_type::<Self>(), self)
    }

    #[classmethod]
    fn _unpickle(_class: &Bound<'_, PyType>, version: &str, state: &str) -> PyResult<Self> {
        pickles::load(version, state)
    }
}

/// Observations under a symmetry, and the index that each action gets.
type Image<'py> = (Bytes<'py>, Bound<'py, PyArray1<i64>>);

fn actions<A: Action + PartialEq>(symmetry: Symmetry) -> Vec<i64> {
    let index = |&action: &A| A::CHOICES.iter().position(|&other| other == symmetry.action(action));
    A::CHOICES.iter().filter_map(index).map(|index| index as i64).collect()
}
