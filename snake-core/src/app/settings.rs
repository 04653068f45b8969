use alloc::{format, string::String};

use serde::{Deserialize, Serialize};
use toml::{Table, Value};

use super::bindings::Bindings;
use super::difficulty::Difficulty;
use super::skin::Skin;
use super::stored::{LoadError, VERSION, Versioned};
use super::text::Language;
use crate::geometry::Size;
use crate::rules::Preset;

/// What a player has chosen. Whatever is `None` follows the system, or the game that is played.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Settings {
    format_version: u32,
    pub(super) name: Option<String>,
    pub(super) language: Option<Language>,
    pub(super) skin: Option<Skin>,
    pub(super) motion: bool,
    pub(super) game: GameChoices,
    pub(super) keys: Bindings,
}

/// The page for a new game, as the player last left it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct GameChoices {
    #[serde(with = "by_name")]
    pub(super) preset: Option<Preset>,
    pub(super) level: Option<String>,
    #[serde(with = "by_name")]
    pub(super) size: Option<Size>,
    pub(super) wrap: Option<bool>,
    pub(super) difficulty: Difficulty,
    pub(super) two_players: Option<bool>,
    pub(super) rivals: Option<u8>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            format_version: VERSION,
            name: None,
            language: None,
            skin: None,
            motion: true,
            game: GameChoices::default(),
            keys: Bindings::default(),
        }
    }
}

impl Settings {
    pub(super) fn from_toml(text: &str) -> Result<Self, LoadError> {
        let damaged = |error: toml::de::Error| {
            let line = error
                .span()
                .and_then(|span| text.get(..span.start))
                .map(|before| before.split('\n').count());
            let place = line.map(|line| format!("line {line}: ")).unwrap_or_default();
            LoadError::Damaged(place + error.message())
        };
        let table = toml::from_str(text).map(with_lower_case_keys).map_err(damaged)?;
        table.clone().try_into::<Versioned>().map_err(damaged)?.check()?;
        table.try_into().map_err(damaged)
    }

    pub(super) fn to_toml(&self) -> String {
        toml::to_string(self).expect("settings are tables of plain values")
    }
}

fn with_lower_case_keys(table: Table) -> Table {
    let lower = |(key, value): (String, Value)| match value {
        Value::Table(inner) => (key.to_lowercase(), with_lower_case_keys(inner).into()),
        value => (key.to_lowercase(), value),
    };
    table.into_iter().map(lower).collect()
}

/// Stores a value as the flags spell it.
mod by_name {
    use alloc::string::{String, ToString};
    use core::{fmt::Display, str::FromStr};

    use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

    pub(super) fn serialize<T: Display, S: Serializer>(
        value: &Option<T>,
        to: S,
    ) -> Result<S::Ok, S::Error> {
        value.as_ref().map(T::to_string).serialize(to)
    }

    pub(super) fn deserialize<'de, T, D>(from: D) -> Result<Option<T>, D::Error>
    where
        T: FromStr<Err: Display>,
        D: Deserializer<'de>,
    {
        String::deserialize(from)?.parse().map(Some).map_err(D::Error::custom)
    }
}
