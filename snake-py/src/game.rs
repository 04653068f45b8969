//! A game: a world with its twists, its bots and its history.

use std::path::PathBuf;

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple, PyType};
use snake_core::batch::History;
use snake_core::bot::{BotKind, Budget, Crew, seed_for_bots};
use snake_core::twist::{self, Twists};
use snake_core::{Rules, SnakeId, Tag};

use crate::arguments::{self, Argument, value_error};
use crate::pickles::{self, Reduced};
use crate::rules;
use crate::state::{Session, State};
use crate::world::World;

/// A world with twists and bots, which can become a replay.
///
/// `rules` is `Rules`, a preset's name, or a `World` to begin from. `bots` has a bot's name or
/// `None` for each snake, and `budget` limits their search on each tick.
#[pyclass(module = "snake_core", extends = State)]
pub(crate) struct Game;

/// The rules, the twists, the bots, their budget and the history.
type Pickled = (Rules, Vec<Tag>, Vec<Option<String>>, u32, History);

impl Game {
    /// A game that has been played elsewhere, and goes on without bots.
    pub(crate) fn of<'py, R>(
        py: Python<'py>,
        game: &twist::Game<R>,
        history: &History,
    ) -> PyResult<Bound<'py, Self>> {
        let session = Session { history: history.clone(), bots: Vec::new(), crew: Crew::new() };
        let game = Box::new(game.without_recording());
        Bound::new(py, Self::holding(State { game, session: Some(Box::new(session)) }))
    }

    /// Plays `history` again.
    pub(crate) fn replayed<'py>(
        py: Python<'py>,
        (rules, twists): (&Rules, &Twists),
        (bots, budget): (Vec<Option<BotKind>>, Budget),
        history: &History,
    ) -> PyResult<Bound<'py, Self>> {
        let mut state = start(rules, twists, bots, budget, history.clone())?;
        for entry in history.entries() {
            state.perform(entry)?;
            py.check_signals()?;
        }
        Bound::new(py, Self::holding(state))
    }

    fn holding(state: State) -> PyClassInitializer<Self> {
        PyClassInitializer::from(state).add_subclass(Self)
    }
}

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (rules=None, seed=None, *, twists=None, bots=None, budget=None))]
    fn new(
        rules: Option<Argument>,
        seed: Option<Argument>,
        twists: Option<Argument>,
        bots: Option<Argument>,
        budget: Option<Argument>,
    ) -> PyResult<PyClassInitializer<Self>> {
        let (rules, history) = match rules.and_then(|first| first.cast::<World>().ok()) {
            Some(_) if seed.is_some() => {
                return Err(PyTypeError::new_err("a World has its own seed; leave seed out"));
            }
            Some(first) => {
                let first = first.as_super().try_borrow()?.world().clone();
                (first.rules().clone(), History::from_world(first))
            }
            None => (rules::argument(rules)?, History::new(arguments::seed(seed)?)),
        };
        let bots = bots.map_or(Ok(Vec::new()), |bots| seats(bots, rules.snake_count()))?;
        let (twists, budget) = (arguments::twists(twists)?, arguments::budget(budget)?);
        start(&rules, &twists, bots, budget, history).map(Self::holding)
    }

    /// The names of its twists, in the order in which they act.
    #[getter]
    fn twists(this: PyRef<'_, Self>) -> PyResult<Bound<'_, PyTuple>> {
        PyTuple::new(this.py(), this.as_super().game.twists().ids().map(|id| id.tag().to_string()))
    }

    /// A copy of the position, without twists, bots or history.
    fn world(this: PyRef<'_, Self>) -> PyResult<Bound<'_, World>> {
        World::of(this.py(), this.as_super().world().clone())
    }

    /// A copy that goes on exactly as this game would.
    fn copy(this: PyRef<'_, Self>) -> PyResult<Bound<'_, Self>> {
        Bound::new(this.py(), Self::holding(this.as_super().copied()))
    }

    /// The game so far, as the JSON of a replay.
    fn replay(this: PyRef<'_, Self>) -> PyResult<String> {
        let state: &State = this.as_super();
        let history = &session(state).history;
        this.py().detach(|| {
            let replay = history.replay(state.world().rules(), state.game.twists());
            replay.map_err(value_error)?.to_json().map_err(value_error)
        })
    }

    /// Writes the game so far to a file that `snake-tui replay` and `snake-gui replay` open.
    fn save_replay(this: PyRef<'_, Self>, path: PathBuf) -> PyResult<()> {
        let path = path.into_pyobject(this.py())?;
        path.call_method1("write_bytes", (Self::replay(this)?.as_bytes(),)).map(drop)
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
        let state = this.as_super();
        let Session { history, bots, crew } = session(state);
        let pickled: Pickled = (
            state.world().rules().clone(),
            state.game.twists().ids().map(|id| id.tag()).collect(),
            bots.iter().map(|bot| bot.map(|kind| kind.to_string())).collect(),
            crew.budget().positions(),
            history.clone(),
        );
        pickles::reduce(this.py().get_type::<Self>(), pickled)
    }

    #[classmethod]
    fn _unpickle<'py>(
        class: &Bound<'py, PyType>,
        version: &str,
        state: &str,
    ) -> PyResult<Bound<'py, Self>> {
        let (rules, tags, bots, budget, history): Pickled = pickles::load(version, state)?;
        let twists = Twists::built_in().only(|tag| tags.contains(&tag));
        let bots = bots.iter().map(|name| name.as_deref().map(str::parse).transpose());
        let bots = bots.collect::<Result<_, _>>().map_err(value_error)?;
        Self::replayed(class.py(), (&rules, &twists), (bots, Budget::new(budget)), &history)
    }
}

fn session(state: &State) -> &Session {
    state.session.as_deref().expect("every Game is made with a session")
}

fn seats(bots: Argument, snakes: usize) -> PyResult<Vec<Option<BotKind>>> {
    let bots = arguments::items("bots", bots)?;
    if bots.len() != snakes {
        return Err(value_error(format_args!(
            "bots has length {}, but must have length {snakes}: a name or None for each snake",
            bots.len()
        )));
    }
    bots.iter().map(|bot| (!bot.is_none()).then(|| arguments::bot(bot)).transpose()).collect()
}

/// The game before the first entry of `history`.
fn start(
    rules: &Rules,
    twists: &Twists,
    bots: Vec<Option<BotKind>>,
    budget: Budget,
    history: History,
) -> PyResult<State> {
    let game = twist::Game::unrecorded(history.first_world(rules), twists).map_err(value_error)?;
    let mut crew = Crew::new().with_budget(budget);
    for (snake, kind) in SnakeId::all().zip(&bots) {
        kind.iter().for_each(|kind| crew.seat(snake, kind.build(seed_for_bots(history.seed()))));
    }
    Ok(State { game: Box::new(game), session: Some(Box::new(Session { history, bots, crew })) })
}
