//! The native part of the Python package `snake_core`: Python's calls in, arrays out.

mod arguments;
mod arrays;
mod batch;
mod game;
mod infos;
mod pickles;
mod picture;
mod rules;
mod runner;
mod settings;
mod state;
mod view;
mod words;
mod world;

use pyo3::prelude::*;
use pyo3::types::PyTuple;
use snake_core::bot::BotKind;
use snake_core::{Level, Preset};

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    let py = module.py();
    module.add_class::<rules::Rules>()?;
    module.add_class::<state::State>()?;
    module.add_class::<world::World>()?;
    module.add_class::<game::Game>()?;
    module.add_class::<view::View>()?;
    module.add_class::<batch::Batch>()?;
    module.add("PRESETS", PyTuple::new(py, Preset::all().iter().map(|preset| preset.name()))?)?;
    module.add("LEVELS", PyTuple::new(py, Level::built_in_names())?)?;
    module.add("TWISTS", PyTuple::new(py, arguments::twist_names())?)?;
    module.add("BOTS", PyTuple::new(py, BotKind::all().iter().map(|kind| kind.name()))?)?;
    module.add("__version__", pickles::VERSION)
}
