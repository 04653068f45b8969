//! The `info` of one agent, and that of a vector of games, laid out as Gymnasium's own vectors do.

use numpy::{Element, PyArray1, PyArrayMethods};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyDict, PyString};
use snake_core::batch::Episode;
use snake_core::{SnakeId, Status};

use crate::arrays;
use crate::runner::Runner;
use crate::words;

pub(crate) type Info<'py> = Bound<'py, PyDict>;

/// A vector has one agent in each game.
const AGENT: SnakeId = SnakeId::FIRST;

/// A key of a vector's `info`, and that of the flags beside it.
type Keys<'a, 'py> = [&'a Bound<'py, PyString>; 2];

macro_rules! keys {
    ($py:expr, $key:literal) => {
        [intern!($py, $key), intern!($py, concat!("_", $key))]
    };
}

/// For an agent of a batch with one world. `is_done` adds how its episode ended.
pub(crate) fn of_agent<'py>(
    py: Python<'py>,
    runner: &Runner,
    agent: SnakeId,
    is_done: bool,
) -> PyResult<Info<'py>> {
    let (info, world, flags) = (PyDict::new(py), runner.games()[0].world(), &runner.flags);
    let (snake, actions) = (world.snake(agent), flags.masks.len() / flags.rewards.len());
    let mask = arrays::mask(py, &flags.masks[agent.index() * actions..][..actions]);
    info.set_item(intern!(py, "action_mask"), mask)?;
    info.set_item(intern!(py, "score"), snake.score())?;
    info.set_item(intern!(py, "length"), snake.length())?;
    if is_done {
        info.set_item(intern!(py, "death"), words::death(py, snake.death())?)?;
        info.set_item(intern!(py, "won"), world.status() == Status::Won(agent))?;
    }
    Ok(info)
}

/// The entries that every game of a vector always has.
pub(crate) fn of_vector<'py>(py: Python<'py>, runner: &Runner) -> PyResult<Info<'py>> {
    let (games, masks) = (runner.games(), &runner.flags.masks);
    let figures = games.iter().map(|game| game.world().snake(AGENT));
    let scores = arrays::integers(py, figures.clone().map(|snake| snake.score()));
    let lengths = arrays::integers(py, figures.map(|snake| snake.length()));
    let masks = arrays::mask(py, masks).reshape([games.len(), masks.len() / games.len()])?;
    let columns = Columns { info: PyDict::new(py), is_present: &vec![true; games.len()] };
    columns.put(keys!(py, "action_mask"), masks.into_any())?;
    columns.put(keys!(py, "score"), scores.into_any())?;
    columns.put(keys!(py, "length"), lengths.into_any())?;
    Ok(columns.info)
}

/// Adds how the last step's episodes ended. Where they `have_restarted`, that goes under
/// `final_info`, beside each `final_obs` of this `shape`.
pub(crate) fn add_endings(
    info: &Info<'_>,
    runner: &Runner,
    have_restarted: bool,
    shape: [usize; 3],
) -> PyResult<()> {
    let (py, flags) = (info.py(), &runner.flags);
    let is_done = Vec::from_iter(flags.terminated.iter().zip(&flags.truncated).map(|(a, b)| a | b));
    // Which games have ended is a toss-up, so they are listed without a branch.
    let (mut done, mut count) = (vec![0_u32; is_done.len()], 0);
    for (&is_done, world) in is_done.iter().zip(0..) {
        done[count] = world;
        count += usize::from(is_done);
    }
    let with_episode = |&world: &u32| Some((world as usize, runner.last_episode(world as usize)?));
    let episodes = Vec::from_iter(done[..count].iter().filter_map(with_episode));
    if episodes.is_empty() {
        return Ok(());
    }
    let outer = Columns { info: info.clone(), is_present: &is_done };
    let inner =
        Columns { info: if have_restarted { PyDict::new(py) } else { info.clone() }, ..outer };
    inner.put_objects(keys!(py, "death"), &episodes, |episode| {
        words::death(py, episode.death(AGENT))
    })?;
    inner.put_values(keys!(py, "won"), &episodes, |episode| {
        episode.status() == Status::Won(AGENT)
    })?;
    if have_restarted {
        inner
            .put_values(keys!(py, "score"), &episodes, |episode| i64::from(episode.score(AGENT)))?;
        inner.put_values(keys!(py, "length"), &episodes, |episode| {
            i64::from(episode.length(AGENT))
        })?;
        outer.put(keys!(py, "final_info"), inner.info.into_any())?;
        outer.put_objects(keys!(py, "final_obs"), &episodes, |episode| {
            Ok(arrays::copied(py, &shape, episode.observation(AGENT))?.into_any())
        })?;
    }
    Ok(())
}

/// Writes arrays with an entry for each game. Beside each, `_key` tells which games have one.
struct Columns<'a, 'py> {
    info: Info<'py>,
    is_present: &'a [bool],
}

impl<'py> Columns<'_, 'py> {
    fn put(&self, [key, flags]: Keys, values: Bound<'py, PyAny>) -> PyResult<()> {
        self.info.set_item(key, values)?;
        self.info.set_item(flags, PyArray1::from_slice(self.info.py(), self.is_present))
    }

    fn put_values<T: Element + Copy + Default>(
        &self,
        keys: Keys,
        episodes: &[(usize, &Episode)],
        value: impl Fn(&Episode) -> T,
    ) -> PyResult<()> {
        let mut values = vec![T::default(); self.is_present.len()];
        episodes.iter().for_each(|&(world, episode)| values[world] = value(episode));
        self.put(keys, PyArray1::from_slice(self.info.py(), &values).into_any())
    }

    fn put_objects(
        &self,
        keys: Keys,
        episodes: &[(usize, &Episode)],
        object: impl Fn(&Episode) -> PyResult<Bound<'py, PyAny>>,
    ) -> PyResult<()> {
        static EMPTY: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
        // NumPy fills an empty array of objects with `None`.
        let (py, count) = (self.info.py(), self.is_present.len());
        let objects =
            EMPTY.import(py, "numpy", "empty")?.call1((count, Py::<PyAny>::get_dtype(py)))?;
        let mut borrowed = objects.cast::<PyArray1<Py<PyAny>>>()?.try_readwrite()?;
        let places = borrowed.as_slice_mut()?;
        for &(world, episode) in episodes {
            std::mem::replace(&mut places[world], object(episode)?.unbind()).drop_ref(py);
        }
        self.put(keys, objects)
    }
}
