//! Rules from a preset, a level, a file and keywords.

use std::path::{Path, PathBuf};

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyDict, PyString, PyType};
use snake_core::level::LevelWarning;
use snake_core::{Level, Preset, RulesBuilder, RulesFile};
use toml::{Table, Value};

use crate::arguments::{Argument, choice, items, type_error, value_error};
use crate::pickles::{self, Reduced};

/// What a game is: a preset, changed in turn by a rules file, a level and keywords.
///
/// `level` is a built-in level's name or a level file. The keywords are the keys of a rules file,
/// such as `width=12` or `wrap=True`.
#[pyclass(module = "snake_core", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub(crate) struct Rules(pub(crate) snake_core::Rules);

#[pymethods]
impl Rules {
    #[new]
    #[pyo3(signature = (preset=None, *, file=None, level=None, **keys))]
    fn new(
        preset: Option<Argument>,
        file: Option<Argument>,
        level: Option<Argument>,
        keys: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<Self> {
        let level = level.map(find_level).transpose()?;
        let preset = preset.map(named_preset).transpose()?;
        let preset = preset.or(level.as_ref().and_then(Level::preset)).unwrap_or_default();
        let base = file.map_or_else(|| Ok(preset.rules()), |file| read_rules(file, preset))?;
        changed(&base, level, keys)
    }

    /// These rules on another level, or with other values for some keys.
    #[pyo3(signature = (*, level=None, **keys))]
    fn replace(&self, level: Option<Argument>, keys: Option<&Bound<'_, PyDict>>) -> PyResult<Self> {
        changed(&self.0, level.map(find_level).transpose()?, keys)
    }

    /// The columns of the field.
    #[getter]
    fn width(&self) -> u16 {
        self.0.size().width()
    }

    /// The rows of the field.
    #[getter]
    fn height(&self) -> u16 {
        self.0.size().height()
    }

    /// Whether opposite edges join.
    #[getter]
    fn wrap(&self) -> bool {
        self.0.wraps()
    }

    /// The number of snakes.
    #[getter]
    fn snakes(&self) -> usize {
        self.0.snake_count()
    }

    /// These rules in full, as the text of a rules file.
    fn to_toml(&self) -> PyResult<String> {
        self.0.to_toml().map_err(value_error)
    }

    fn __repr__(&self) -> String {
        match Preset::all().iter().find(|preset| preset.rules() == self.0) {
            Some(preset) => format!("Rules('{preset}')"),
            None => format!("<Rules size={} snakes={}>", self.0.size(), self.snakes()),
        }
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Reduced<'py>> {
        pickles::reduce(py.get_type::<Self>(), &self.0)
    }

    #[classmethod]
    fn _unpickle(_class: &Bound<'_, PyType>, version: &str, state: &str) -> PyResult<Self> {
        pickles::load(version, state).map(Self)
    }
}

/// The argument `rules`: `Rules`, a preset's name, or nothing for `classic`.
pub(crate) fn argument(found: Option<Argument>) -> PyResult<snake_core::Rules> {
    let Some(found) = found else { return Ok(Preset::default().rules()) };
    match found.cast::<Rules>() {
        Ok(rules) => Ok(rules.get().0.clone()),
        Err(_) if found.is_instance_of::<PyString>() => Ok(named_preset(found)?.rules()),
        Err(_) => Err(type_error("rules", "Rules or the name of a preset", found)),
    }
}

fn named_preset(name: Argument) -> PyResult<Preset> {
    let known = Vec::from_iter(Preset::all().iter().map(|&preset| (preset.name(), preset)));
    choice("preset", name, &known)
}

fn changed(
    base: &snake_core::Rules,
    level: Option<Level>,
    keys: Option<&Bound<'_, PyDict>>,
) -> PyResult<Rules> {
    let base = level.iter().fold(base.to_builder(), RulesBuilder::level);
    let Some(keys) = keys else { return base.build().map(Rules).map_err(value_error) };
    let table = to_table(keys, 0)?;
    let text = toml::to_string(&table).map_err(value_error)?;
    let file = RulesFile::parse_over(&text, base).map_err(|error| {
        // The line and the column are those of a text that the caller has never seen.
        let message = error.to_string();
        let cause = error.line().and(message.split_once(": ")).map_or(&*message, |parts| parts.1);
        if cause.starts_with("the key ") || has_wrong_type(&table) {
            PyTypeError::new_err(cause.to_owned())
        } else {
            value_error(cause)
        }
    })?;
    warn(keys.py(), "picture", &file.warnings)?;
    Ok(Rules(file.rules))
}

/// Whether a value is of another type than that key has in a file of full rules.
fn has_wrong_type(table: &Table) -> bool {
    let full = Preset::Royale.rules().to_toml().ok().and_then(|text| text.parse::<Table>().ok());
    let usual = full.unwrap_or_default();
    table.iter().any(|(key, value)| usual.get(key).is_some_and(|usual| !usual.same_type(value)))
}

fn to_table(keys: &Bound<'_, PyDict>, depth: u8) -> PyResult<Table> {
    let entry = |(key, value): (Bound<'_, PyAny>, _)| {
        let key = key.to_string();
        to_value(&key, &value, depth).map(|value| (key, value))
    };
    keys.iter().map(entry).collect()
}

fn to_value(key: &str, value: Argument, depth: u8) -> PyResult<Value> {
    /// No key nests this deep, but a list may hold itself.
    const DEEPEST: u8 = 4;
    let refusal = || {
        type_error(key, "an integer, a bool, a str, a list or a dict, as in a rules file", value)
    };
    if value.is_instance_of::<PyString>() {
        value.extract().map(Value::String)
    } else if let (false, Ok(number)) = (value.is_instance_of::<PyBool>(), value.extract()) {
        Ok(Value::Integer(number))
    } else if let Ok(flag) = value.extract() {
        Ok(Value::Boolean(flag))
    } else if let Ok(number) = value.extract() {
        Ok(Value::Float(number))
    } else if depth == DEEPEST {
        Err(refusal())
    } else if let Ok(keys) = value.cast::<PyDict>() {
        to_table(keys, depth + 1).map(Value::Table)
    } else {
        let items = items(key, value).map_err(|_| refusal())?;
        items
            .iter()
            .map(|item| to_value(key, item, depth + 1))
            .collect::<PyResult<_>>()
            .map(Value::Array)
    }
}

/// As in the games, a file comes before a built-in level of the same name.
fn find_level(wanted: Argument) -> PyResult<Level> {
    let path: PathBuf =
        wanted.extract().map_err(|_| type_error("level", "a name or a path", wanted))?;
    let is_name = wanted.is_instance_of::<PyString>()
        && path.extension().is_none()
        && path.components().count() <= 1;
    if is_name && !path.is_file() {
        let known = Vec::from_iter(Level::built_in_names().map(|name| (name, name)));
        let name = choice("level, unless it is a file,", wanted, &known)?;
        return Ok(Level::built_in(name).expect("the name is a built-in level's"));
    }
    let text = read_text(wanted.py(), &path, Level::MAX_BYTES)?;
    let level: Level = text.parse().map_err(|error| in_file(&path, error))?;
    warn(wanted.py(), path.display(), level.warnings())?;
    Ok(level)
}

fn read_rules(file: Argument, base: Preset) -> PyResult<snake_core::Rules> {
    let path: PathBuf = file.extract().map_err(|_| type_error("a rules file", "a path", file))?;
    let text = read_text(file.py(), &path, snake_core::Rules::MAX_TOML_BYTES)?;
    let parsed = RulesFile::parse(&text, base).map_err(|error| in_file(&path, error))?;
    warn(file.py(), path.display(), &parsed.warnings)?;
    Ok(parsed.rules)
}

/// Python opens the file, so that a failure is its usual `OSError`.
fn read_text(py: Python<'_>, path: &Path, limit: usize) -> PyResult<String> {
    let file = py.import("io")?.call_method1("open", (path.as_os_str(), "rb"))?;
    let bytes = file.call_method1("read", (limit + 1,));
    file.call_method0("close")?;
    let bytes: Vec<u8> = bytes?.extract()?;
    if bytes.len() > limit {
        return Err(in_file(path, format_args!("it is past the limit of {} MiB", limit >> 20)));
    }
    String::from_utf8(bytes)
        .map_err(|_| in_file(path, "the file is not UTF-8 text; save it as UTF-8"))
}

fn in_file(path: &Path, cause: impl std::fmt::Display) -> PyErr {
    value_error(format_args!("{}: {cause}", path.display()))
}

fn warn(py: Python<'_>, source: impl std::fmt::Display, slips: &[LevelWarning]) -> PyResult<()> {
    slips.iter().try_for_each(|slip| crate::arguments::warn(py, format_args!("{source}: {slip}")))
}
