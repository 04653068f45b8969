//! What a world and a game have in common.

use numpy::{PyArray1, PyArray2, PyArrayMethods};
use pyo3::exceptions::{PyMemoryError, PyTypeError};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyDict, PyString, PyTuple, PyType};
use pythonize::{depythonize, pythonize};
use snake_core::batch::{Entry, History};
use snake_core::battlesnake::Request;
use snake_core::bot::{BotKind, Crew};
use snake_core::search::{Flood, JointMoves};
use snake_core::twist::{Game, MaybeRecorded};
use snake_core::{Directions, Edit, Input, Position, Snake, SnakeId, Status, World};

use crate::arguments::{self, Argument, type_error, value_error};
use crate::arrays::Bytes;
use crate::picture;
use crate::rules::Rules;
use crate::words::{self, Cell};

/// What `World` and `Game` have in common.
///
/// Cells are `(x, y)`, from the top left. Snakes count from 0, and `snake=` is the first by
/// default. A move is `"up"`, `"down"`, `"left"` or `"right"`.
#[pyclass(module = "snake_core", subclass)]
pub(crate) struct State {
    /// Boxed, since Python does not align an object as a world needs.
    pub(crate) game: Box<Game<MaybeRecorded>>,
    /// A `World` has none.
    pub(crate) session: Option<Box<Session>>,
}

/// What a `Game` keeps beside its world and twists.
#[derive(Clone)]
pub(crate) struct Session {
    pub(crate) history: History,
    pub(crate) bots: Vec<Option<BotKind>>,
    pub(crate) crew: Crew,
}

impl State {
    pub(crate) fn world(&self) -> &World {
        self.game.world()
    }

    pub(crate) fn copied(&self) -> Self {
        Self { game: Box::new(self.game.without_recording()), session: self.session.clone() }
    }

    fn play(&mut self, entry: Entry) -> PyResult<()> {
        if let (Some(played), Some(session)) = (self.perform(entry)?, &mut self.session) {
            session.history.push(played);
        }
        Ok(())
    }

    /// Gives the entry with the turns of the bots, or nothing for a step after the end. The history
    /// stays as it is.
    pub(crate) fn perform(&mut self, mut entry: Entry) -> PyResult<Option<Entry>> {
        if let (Entry::Step(input), Some(session)) = (&mut entry, &mut self.session) {
            *input = session.crew.steer_game(&self.game, *input);
        }
        match entry {
            Entry::Step(_) if self.world().is_over() => return Ok(None),
            Entry::Step(input) => _ = self.game.step(input),
            Entry::Edit(edit) => self.game.apply(edit).map_err(value_error)?,
        }
        Ok(Some(entry))
    }

    /// An edit can stack billions of segments, and Rust ends the process when memory runs out.
    fn check_bodies_fit(&self) -> PyResult<()> {
        const LONGEST_LIST: u32 = 1 << 24;
        match self.world().snakes().find(|snake| snake.length() > LONGEST_LIST) {
            Some(snake) => Err(PyMemoryError::new_err(format!(
                "snake {} is too long to list its body; shorten it to {LONGEST_LIST} segments",
                snake.id()
            ))),
            None => Ok(()),
        }
    }

    fn cells(&self) -> impl Iterator<Item = Position> {
        self.world().rules().size().positions()
    }
}

#[pymethods]
impl State {
    /// Plays one tick, with the first snake's move or a list of a move for each snake.
    ///
    /// A snake without a move, or with `None`, goes straight on. A finished game stays as it is.
    #[pyo3(signature = (moves=None))]
    fn step(&mut self, py: Python<'_>, moves: Option<Argument>) -> PyResult<()> {
        let entry = Entry::Step(arguments::input(self.world(), moves)?);
        // Without bots, releasing the GIL would take longer than the tick.
        if self.session.as_ref().is_some_and(|session| !session.bots.is_empty()) {
            py.detach(|| self.play(entry))
        } else {
            self.play(entry)
        }
    }

    /// Makes one edit, such as `apply("add_wall", at=(2, 3))` or `apply("set_spawning", False)`.
    #[pyo3(signature = (edit, value=None, /, **fields))]
    fn apply(
        &mut self,
        edit: Argument,
        value: Option<Argument>,
        fields: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<()> {
        if !edit.is_instance_of::<PyString>() {
            return Err(type_error("edit", "a name such as 'add_wall'", edit));
        } else if value.is_some() && fields.is_some() {
            return Err(PyTypeError::new_err("give an edit one value or keywords, not both"));
        }
        let (tagged, no_fields) = (PyDict::new(edit.py()), PyDict::new(edit.py()));
        tagged.set_item(edit, value.unwrap_or(fields.unwrap_or(&no_fields)))?;
        let parsed: Edit = depythonize(&tagged).map_err(|error| {
            let message = format!("the edit {edit:?} is malformed: {error}");
            let is_of_type = ["TypeError", "unexpected type", " field `"]
                .iter()
                .any(|sign| message.contains(sign));
            if is_of_type { PyTypeError::new_err(message) } else { value_error(message) }
        })?;
        self.play(Entry::Edit(parsed))
    }

    /// The rules.
    #[getter]
    fn rules(&self) -> Rules {
        Rules(self.world().rules().clone())
    }

    /// The seed of its random numbers.
    #[getter]
    fn seed(&self) -> u64 {
        self.world().seed()
    }

    /// The ticks played so far.
    #[getter]
    fn tick(&self) -> u64 {
        self.world().tick()
    }

    /// The seconds that a tick lasts when a person plays.
    #[getter]
    fn tick_seconds(&self) -> f64 {
        self.world().tick_duration().as_secs_f64()
    }

    /// Whether the game has ended.
    #[getter]
    fn is_over(&self) -> bool {
        self.world().is_over()
    }

    /// The snake that has won, if one has.
    #[getter]
    fn winner(&self) -> Option<usize> {
        match self.world().status() {
            Status::Won(snake) => Some(snake.index()),
            _ => None,
        }
    }

    /// Each snake as it is now, living or dead.
    #[getter]
    fn snakes<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        self.check_bodies_fit()?;
        self.world().snakes().map(|snake| snapshot(py, snake)).collect()
    }

    /// The cells with food or an item, in reading order.
    #[getter]
    fn food(&self) -> Vec<Cell> {
        self.world().food().map(|(at, _)| words::cell(at)).collect()
    }

    /// The food that has values of its own, such as poison, by cell.
    #[getter]
    fn items<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let items = PyDict::new(py);
        for (at, item) in self.world().items() {
            items.set_item(words::cell(at), pythonize(py, &item)?)?;
        }
        Ok(items)
    }

    /// The cells with an inner wall, in reading order.
    #[getter]
    fn walls(&self) -> Vec<Cell> {
        let is_wall = |&at: &Position| self.world().cell(at) == snake_core::Cell::Wall;
        self.cells().filter(is_wall).map(words::cell).collect()
    }

    /// The cells with a hazard, in reading order.
    #[getter]
    fn hazards(&self) -> Vec<Cell> {
        self.cells().filter(|&at| self.world().hazard_layers(at) > 0).map(words::cell).collect()
    }

    /// What the last tick and the edits since did. Each event's kind is under the key `"event"`.
    fn events<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyDict>>> {
        let flatten = |event| {
            let (tagged, flat) = (pythonize(py, &event)?, PyDict::new(py));
            match tagged.cast::<PyDict>().ok().and_then(|tagged| tagged.iter().next()) {
                Some((kind, fields)) => {
                    flat.set_item("event", kind)?;
                    flat.update(fields.cast()?)?;
                }
                None => flat.set_item("event", tagged)?,
            }
            Ok(flat)
        };
        self.world().events().map(flatten).collect()
    }

    /// A fingerprint of the world, the same on every platform and in every release.
    fn checksum(&self) -> u64 {
        self.world().checksum()
    }

    /// A quick key for a table of positions. It leaves the random numbers out.
    fn position_hash(&self) -> u64 {
        self.world().position_hash()
    }

    /// The cell that a move from `cell` leads to, across wrapped edges and through portals.
    fn neighbor(&self, cell: Cell, r#move: Argument) -> PyResult<Option<Cell>> {
        Ok(self.world().neighbor(cell.into(), arguments::direction(r#move)?).map(words::cell))
    }

    /// A snake's moves onto a free cell, food, or a tail that is about to leave.
    #[pyo3(signature = (snake=None))]
    fn clear_moves<'py>(&self, py: Python<'py>, snake: Option<Argument>) -> PyResult<Moves<'py>> {
        Ok(moves(py, self.world().clear_moves(arguments::snake(self.world(), snake)?)))
    }

    /// A snake's moves that are not certainly fatal, under any twists too.
    #[pyo3(signature = (snake=None))]
    fn safe_moves<'py>(&self, py: Python<'py>, snake: Option<Argument>) -> PyResult<Moves<'py>> {
        Ok(moves(py, self.game.legal_moves(arguments::snake(self.world(), snake)?)))
    }

    /// Every argument for `step` in which each living snake makes a clear move, if it has one.
    fn joint_moves<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyTuple>>> {
        let tuple = |input: Input| {
            let turn = |snake: Snake| input.turn_of(snake.id()).map(|to| words::direction(py, to));
            PyTuple::new(py, self.world().snakes().map(turn))
        };
        JointMoves::new(self.world()).map(tuple).collect()
    }

    /// For each cell, as `[y][x]`, the snake that gets there before any other, or -1.
    fn territories<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray2<i8>>> {
        let (world, size) = (self.world(), self.world().rules().size());
        let (mut flood, width) = (Flood::new(world), usize::from(size.width()));
        flood.spread(world);
        let mut owners = vec![-1; size.cell_count() as usize];
        for snake in world.living() {
            for at in flood.territory(snake).iter() {
                owners[at.y as usize * width + at.x as usize] = snake.index() as i8;
            }
        }
        PyArray1::from_slice(py, &owners).reshape([size.height().into(), width])
    }

    /// The move that a built-in bot, new to the game, would make for a snake.
    ///
    /// It is `None` for a dead snake or a finished game. `budget` limits its search.
    #[pyo3(signature = (bot, snake=None, *, budget=None))]
    fn ask<'py>(
        &self,
        py: Python<'py>,
        bot: Argument,
        snake: Option<Argument>,
        budget: Option<Argument>,
    ) -> PyResult<Option<Bound<'py, PyString>>> {
        let snake: SnakeId = arguments::snake(self.world(), snake)?;
        let mut crew = Crew::new().with_budget(arguments::budget(budget)?);
        crew.seat(snake, arguments::bot(bot)?.build(self.world().checksum()));
        let input = py.detach(|| crew.steer_game(&self.game, Input::default()));
        Ok(input.turn_of(snake).map(|turn| words::direction(py, turn).clone()))
    }

    /// The request that a Battlesnake referee would send to a snake, as a dict.
    #[pyo3(signature = (snake=None))]
    fn to_request<'py>(
        &self,
        py: Python<'py>,
        snake: Option<Argument>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let you = arguments::snake(self.world(), snake)?;
        self.check_bodies_fit()?;
        Ok(pythonize(py, &Request::from_world(self.world(), you).map_err(value_error)?)?)
    }

    /// The board as the window draws it, in `[y][x][red, green, blue]`, with `cell` pixels a cell.
    #[pyo3(signature = (*, cell=None, skin=None))]
    fn picture<'py>(
        &self,
        py: Python<'py>,
        cell: Option<Argument>,
        skin: Option<Argument>,
    ) -> PyResult<Bytes<'py>> {
        picture::array(py, self.world(), cell, skin)
    }

    fn _repr_png_(&self) -> PyResult<Vec<u8>> {
        picture::png(self.world())
    }

    fn __str__(&self) -> String {
        self.world().to_string()
    }

    fn __repr__(&self) -> String {
        let class = if self.session.is_some() { "Game" } else { "World" };
        let (size, living) = (self.world().rules().size(), self.world().living().count());
        format!("<{class} size={size} seed={} tick={} alive={living}>", self.seed(), self.tick())
    }
}

type Moves<'py> = Vec<Bound<'py, PyString>>;

fn moves(py: Python<'_>, moves: Directions) -> Moves<'_> {
    moves.iter().map(|to| words::direction(py, to).clone()).collect()
}

fn snapshot<'py>(py: Python<'py>, snake: Snake) -> PyResult<Bound<'py, PyAny>> {
    static CLASS: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    CLASS.import(py, "snake_core._snake", "Snake")?.call1((
        Vec::from_iter(snake.body().map(words::cell)),
        words::direction(py, snake.heading()),
        snake.score(),
        snake.health(),
        snake.is_alive(),
        words::death(py, snake.death())?,
    ))
}
