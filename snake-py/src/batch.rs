//! The batch behind every environment. It builds their results itself, which is several times
//! as quick as doing so in Python.

use numpy::{PyArray1, PyArray2, PyArrayMethods, PyReadonlyArray1};
use pyo3::exceptions::PyKeyError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyString, PyTuple, PyType};
use snake_core::batch::{AutoReset, History};
use snake_core::bot::Budget;
use snake_core::{MAX_SNAKES, SnakeId};

use crate::arguments::{self, Argument, value_error};
use crate::arrays::{self, Bytes};
use crate::game::Game;
use crate::infos::{self, Info};
use crate::pickles::{self, Reduced};
use crate::rules::Rules;
use crate::runner::Runner;
use crate::settings::Settings;
use crate::view::View;

pyo3::import_exception!(gymnasium.error, ResetNeeded);

/// Many games, seen as arrays. The environments are its public faces.
#[pyclass(module = "snake_core._native")]
pub(crate) struct Batch {
    settings: Settings,
    runner: Runner,
    /// That of one observation.
    shape: [usize; 3],
    /// The name of each agent of one world.
    names: Vec<Py<PyString>>,
    /// Whether it has been reset.
    #[pyo3(get)]
    has_begun: bool,
}

/// Each world's last episode, if one has ended, and its current one.
type Histories<H> = Vec<(Option<H>, H)>;

impl Batch {
    fn of(py: Python<'_>, settings: Settings) -> PyResult<Self> {
        let runner = py.detach(|| Runner::new(&settings))?;
        let name = |seat| PyString::intern(py, &format!("snake_{seat}")).unbind();
        let names = (0..settings.seat_count()).map(name).collect();
        let shape = settings.view.layout().shape(&settings.rules);
        Ok(Self { settings, runner, shape, names, has_begun: false })
    }

    fn shape_of_all(&self) -> [usize; 4] {
        let [planes, rows, columns] = self.shape;
        [self.runner.flags.rewards.len(), planes, rows, columns]
    }

    fn step<'py>(
        &mut self,
        py: Python<'py>,
        shape: &[usize],
        actions: &[i64],
    ) -> PyResult<Bytes<'py>> {
        arrays::filled(py, shape, |out| py.detach(|| self.runner.step(actions, out)))
    }

    fn check_begun(&self) -> PyResult<()> {
        if self.has_begun { Ok(()) } else { Err(ResetNeeded::new_err("call reset() first")) }
    }

    fn check_running(&self, has_agents: bool) -> PyResult<()> {
        self.check_begun()?;
        if self.runner.has_ended(0) || !has_agents {
            return Err(ResetNeeded::new_err("the episode has ended; call reset()"));
        }
        Ok(())
    }

    fn seat(&self, name: Argument) -> PyResult<SnakeId> {
        let (py, mut seats) = (name.py(), SnakeId::all().zip(&self.names));
        let is_named = |own: &Py<PyString>| own.is(name) || name.eq(own).unwrap_or(false);
        seats.find(|(_, own)| is_named(own)).map(|(seat, _)| seat).ok_or_else(|| {
            let known = Vec::from_iter(self.names.iter().map(|own| own.bind(py)));
            value_error(format_args!("there is no agent {name:?}; the agents are {known:?}"))
        })
    }

    fn world_index(&self, found: Argument) -> PyResult<usize> {
        self.check_begun()?;
        arguments::index("index", found, self.settings.world_count)
    }
}

#[pymethods]
impl Batch {
    #[new]
    fn new(rules: &Rules, view: &View, keywords: &Bound<'_, PyDict>) -> PyResult<Self> {
        Self::of(keywords.py(), Settings::new(rules.0.clone(), *view, keywords)?)
    }

    #[getter]
    fn rules(&self) -> Rules {
        Rules(self.settings.rules.clone())
    }

    #[getter]
    fn view(&self) -> View {
        self.settings.view
    }

    #[getter]
    fn names<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        PyList::new(py, &self.names)
    }

    /// Restarts each of these worlds, with a seed or with its next episode, and shows all.
    fn reset<'py>(
        &mut self,
        py: Python<'py>,
        seeds: Vec<(usize, Option<u64>)>,
    ) -> PyResult<Bytes<'py>> {
        self.has_begun = true;
        arrays::filled(py, &self.shape_of_all(), |out| {
            py.detach(|| {
                seeds.iter().try_for_each(|&(world, seed)| self.runner.restart(world, seed))?;
                self.runner.refresh(out)
            })
        })
    }

    /// The `info` of an agent of the only world, after a reset.
    fn info<'py>(&self, name: Argument<'_, 'py>) -> PyResult<Info<'py>> {
        infos::of_agent(name.py(), &self.runner, self.seat(name)?, false)
    }

    /// The `info` of a vector, after a reset.
    fn infos<'py>(&self, py: Python<'py>) -> PyResult<Info<'py>> {
        infos::of_vector(py, &self.runner)
    }

    /// Each agent's mask.
    fn masks<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray2<bool>>> {
        self.check_begun()?;
        let shape = [self.shape_of_all()[0], self.settings.view.action_count()];
        PyArray1::from_slice(py, &self.runner.flags.masks).reshape(shape)
    }

    /// The step of an `Env`.
    fn step_one<'py>(
        &mut self,
        action: Argument<'_, 'py>,
    ) -> PyResult<(Bytes<'py>, f32, bool, bool, Info<'py>)> {
        self.check_running(true)?;
        let (py, shape) = (action.py(), self.shape);
        let observation = self.step(py, &shape, &[self.settings.view.action(action)?])?;
        let flags = &self.runner.flags;
        let info = infos::of_agent(py, &self.runner, SnakeId::FIRST, flags.is_done(0))?;
        Ok((observation, flags.rewards[0], flags.terminated[0], flags.truncated[0], info))
    }

    /// The step of a `VectorEnv`. It writes the observations into `out`, if there is one.
    fn step_all<'py>(
        &mut self,
        actions: PyReadonlyArray1<'py, i64>,
        out: Option<Bytes<'py>>,
    ) -> PyResult<Bound<'py, PyTuple>> {
        self.check_begun()?;
        let (py, actions) = (actions.py(), actions.as_slice()?);
        let observations = match out {
            Some(out) => {
                let mut borrowed = out.try_readwrite()?;
                let bytes = borrowed.as_slice_mut()?;
                py.detach(|| self.runner.step(actions, bytes))?;
                out
            }
            None => self.step(py, &self.shape_of_all(), actions)?,
        };
        let (flags, info) = (&self.runner.flags, self.infos(py)?);
        let have_restarted = self.settings.auto_reset() == AutoReset::SameStep;
        infos::add_endings(&info, &self.runner, have_restarted, self.shape)?;
        let [terminated, truncated] =
            [&flags.terminated, &flags.truncated].map(|flags| PyArray1::from_slice(py, flags));
        let rewards = PyArray1::from_slice(py, &flags.rewards);
        (observations, rewards, terminated, truncated, info).into_pyobject(py)
    }

    /// The step of a `ParallelEnv`, whose `agents` still play. It also gives those that play on.
    fn step_named<'py>(
        &mut self,
        actions: &Bound<'py, PyDict>,
        agents: Vec<Bound<'py, PyAny>>,
    ) -> PyResult<(Bound<'py, PyTuple>, Bound<'py, PyList>)> {
        self.check_running(!agents.is_empty())?;
        let (py, mut chosen) = (actions.py(), [None; MAX_SNAKES]);
        for (name, action) in actions {
            chosen[self.seat(&name)?.index()] = Some(self.settings.view.action(&action)?);
        }
        let seats = agents.iter().map(|name| self.seat(name)).collect::<PyResult<Vec<_>>>()?;
        if let Some((name, _)) =
            agents.iter().zip(&seats).find(|(_, seat)| chosen[seat.index()].is_none())
        {
            return Err(PyKeyError::new_err(format!(
                "{name} has no action; give one for each of env.agents"
            )));
        }
        let chosen = chosen.map(Option::unwrap_or_default);
        let seen = self.step(py, &self.shape_of_all(), &chosen[..self.names.len()])?;
        let (flags, dicts) = (&self.runner.flags, [(); 5].map(|()| PyDict::new(py)));
        let [observations, rewards, terminated, truncated, infos] = &dicts;
        let playing = PyList::empty(py);
        for (name, seat) in agents.iter().zip(seats) {
            let agent = seat.index();
            observations.set_item(name, seen.get_item(agent)?)?;
            rewards.set_item(name, flags.rewards[agent])?;
            terminated.set_item(name, flags.terminated[agent])?;
            truncated.set_item(name, flags.truncated[agent])?;
            infos.set_item(name, infos::of_agent(py, &self.runner, seat, flags.is_done(agent))?)?;
            if !flags.is_done(agent) {
                playing.append(name)?;
            }
        }
        Ok((PyTuple::new(py, dicts)?, playing))
    }

    /// A copy of a world's current episode.
    fn game<'py>(&self, index: Argument<'_, 'py>) -> PyResult<Bound<'py, Game>> {
        let world = self.world_index(index)?;
        Game::of(index.py(), &self.runner.games()[world], self.runner.history(world))
    }

    /// The last episode of a world that has ended.
    fn last_game<'py>(&self, index: Argument<'_, 'py>) -> PyResult<Option<Bound<'py, Game>>> {
        let (kind, no_bots) =
            ((&self.settings.rules, &self.settings.twists()), (Vec::new(), Budget::default()));
        let history = self.runner.last_history(self.world_index(index)?);
        history.map(|history| Game::replayed(index.py(), kind, no_bots, history)).transpose()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Reduced<'py>> {
        let both = |world| (self.runner.last_history(world), self.runner.history(world));
        let histories: Histories<&History> = (0..self.settings.world_count).map(both).collect();
        pickles::reduce(py.get_type::<Self>(), (&self.settings, self.has_begun, histories))
    }

    #[classmethod]
    fn _unpickle(class: &Bound<'_, PyType>, version: &str, state: &str) -> PyResult<Self> {
        let py = class.py();
        let (settings, has_begun, histories): (_, _, Histories<History>) =
            pickles::load(version, state)?;
        let mut batch = Self::of(py, settings)?;
        for (world, (last, current)) in histories.iter().enumerate() {
            for history in last.iter().chain([current]) {
                py.detach(|| batch.runner.restore(world, history))?;
                py.check_signals()?;
            }
        }
        // This works out the masks.
        batch.reset(py, Vec::new())?;
        Ok(Self { has_begun, ..batch })
    }
}
