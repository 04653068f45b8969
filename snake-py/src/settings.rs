//! An environment's keywords as a batch's `Config`.

use std::collections::BTreeMap;
use std::num::NonZeroU64;

use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;
use pyo3::types::PyDict;
use serde::{Deserialize, Serialize};
use snake_core::batch::{AutoReset, Config, Lineup, Rewards};
use snake_core::bot::Budget;
use snake_core::twist::Twists;
use snake_core::{Rules, SnakeId, Tag, World};

use crate::arguments::{self, Argument, choice, integer, items, type_error, value_error};
use crate::state::State;
use crate::view::View;

type SetReward = fn(Rewards, f32) -> Rewards;

const REWARDS: [(&str, SetReward); 5] = [
    ("food", Rewards::with_food),
    ("point", Rewards::with_point),
    ("death", Rewards::with_death),
    ("win", Rewards::with_win),
    ("step", Rewards::with_step),
];
/// By the values of Gymnasium's `AutoresetMode`.
const MODES: [(&str, AutoReset); 3] = [
    ("NextStep", AutoReset::NextStep),
    ("SameStep", AutoReset::SameStep),
    ("Disabled", AutoReset::Off),
];

/// All that makes a batch, in a form that a pickle can hold.
#[derive(Serialize, Deserialize)]
pub(crate) struct Settings {
    pub(crate) rules: Rules,
    pub(crate) view: View,
    pub(crate) world_count: usize,
    autoreset_mode: String,
    twists: Vec<Tag>,
    /// The bots on the last snakes.
    rivals: Vec<String>,
    budget: u32,
    rewards: BTreeMap<String, f32>,
    max_ticks: Option<NonZeroU64>,
    /// Empty for the batch's default, and otherwise one limit or `None`.
    max_idle_ticks: Vec<Option<NonZeroU64>>,
    starts: Vec<World>,
}

impl Settings {
    /// `keywords` has every key that is read here. `None` stands for most defaults.
    pub(crate) fn new(rules: Rules, view: View, keywords: &Bound<'_, PyDict>) -> PyResult<Self> {
        let get = |key| keywords.as_any().get_item(key);
        let optional = |key| get(key).map(|value| Some(value).filter(|value| !value.is_none()));
        let limit = |key| {
            let ticks = optional(key)?.map(|ticks| integer(key, &ticks, 1..=u64::MAX)).transpose();
            ticks.map(|ticks| ticks.and_then(NonZeroU64::new))
        };
        let rivals = items("rivals", &get("rivals")?)?;
        let rivals = rivals.iter().map(|name| Ok(arguments::bot(name)?.to_string()));
        let has_usual_idle_limit =
            get("max_idle_ticks")?.extract::<&str>().is_ok_and(|it| it == "auto");
        Ok(Self {
            rules,
            view,
            world_count: integer("num_envs", &get("num_envs")?, 1..=u32::MAX.into())? as usize,
            autoreset_mode: get("autoreset_mode")?.extract()?,
            twists: arguments::twists(optional("twists")?.as_ref())?
                .ids()
                .map(|id| id.tag())
                .collect(),
            rivals: rivals.collect::<PyResult<_>>()?,
            budget: arguments::budget(optional("budget")?.as_ref())?.positions(),
            rewards: optional("rewards")?.map_or(Ok(BTreeMap::new()), |found| rewards(&found))?,
            max_ticks: limit("max_ticks")?,
            max_idle_ticks: if has_usual_idle_limit {
                Vec::new()
            } else {
                vec![limit("max_idle_ticks")?]
            },
            starts: optional("start_from")?.map_or(Ok(Vec::new()), |found| worlds(&found))?,
        })
    }

    pub(crate) fn twists(&self) -> Twists {
        Twists::built_in().only(|tag| self.twists.contains(&tag))
    }

    pub(crate) fn auto_reset(&self) -> AutoReset {
        let mode = MODES.iter().find(|(name, _)| *name == self.autoreset_mode);
        mode.map_or(AutoReset::Off, |&(_, mode)| mode)
    }

    /// The agents of one world. They steer its first snakes.
    pub(crate) fn seat_count(&self) -> usize {
        self.rules.snake_count().saturating_sub(self.rivals.len())
    }

    pub(crate) fn config(&self) -> PyResult<Config> {
        let mut lineup = Lineup::new().twists(self.twists()).budget(Budget::new(self.budget));
        for (snake, name) in SnakeId::all().skip(self.seat_count()).zip(&self.rivals) {
            lineup = lineup.bot(snake, name.parse().map_err(value_error)?);
        }
        let rewards = REWARDS.iter().fold(Rewards::default(), |rewards, (name, set)| {
            self.rewards.get(*name).map_or(rewards, |&value| set(rewards, value))
        });
        let config = Config::new(self.rules.clone())
            .view(self.view.layout())
            .mask(self.view.mask())
            .rewards(rewards)
            .max_ticks(self.max_ticks)
            .auto_reset(self.auto_reset())
            .chain_seeds(true)
            .record(true);
        let config = self.max_idle_ticks.iter().copied().fold(config, Config::max_idle_ticks);
        let config = config.lineup(lineup).map_err(value_error)?;
        config.starts(self.starts.iter().map(World::to_setup)).map_err(value_error)
    }

    /// Rust ends the process when memory runs out, so this asks first for about as much as it takes.
    pub(crate) fn check_memory(&self) -> PyResult<()> {
        const BYTES_BESIDE_CELLS: usize = 4096;
        let observation: usize = self.view.layout().shape(&self.rules).iter().product();
        let cells = self.rules.size().cell_count() as usize;
        let one = BYTES_BESIDE_CELLS + 2 * cells + 3 * self.seat_count() * observation;
        let bytes = one.saturating_mul(self.world_count);
        let mut room = Vec::<u8>::new();
        let reserved = room.try_reserve_exact(bytes);
        std::hint::black_box(&room);
        reserved.map_err(|_| {
            let (count, gibibytes) = (self.world_count, bytes >> 30);
            PyMemoryError::new_err(format!(
                "{count} such games need about {gibibytes} GiB; lower num_envs"
            ))
        })
    }
}

fn rewards(found: Argument) -> PyResult<BTreeMap<String, f32>> {
    let wanted = "a dict such as {'food': 1, 'death': -1}";
    let named = found.cast::<PyDict>().map_err(|_| type_error("rewards", wanted, found))?;
    let entry = |(name, value): (Bound<'_, PyAny>, Bound<'_, PyAny>)| {
        let name = choice("a key of rewards", &name, &REWARDS.map(|(name, _)| (name, name)))?;
        match value.extract::<f32>() {
            Ok(number) if number.is_finite() => Ok((name.to_owned(), number)),
            Ok(_) => {
                Err(value_error(format_args!("a reward must be a finite float32, not {value}")))
            }
            Err(_) => Err(type_error("a reward", "a number", &value)),
        }
    };
    named.iter().map(entry).collect()
}

fn worlds(found: Argument) -> PyResult<Vec<World>> {
    let world = |item: &Bound<'_, PyAny>| match item.cast::<State>() {
        Ok(state) => Some(state.try_borrow()?.world().clone())
            .filter(|world| world.living().next().is_some())
            .ok_or_else(|| value_error("each of start_from must have a living snake")),
        Err(_) => Err(type_error("each of start_from", "a World", item)),
    };
    items("start_from", found)?.iter().map(world).collect()
}
