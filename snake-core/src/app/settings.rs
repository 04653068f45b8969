use alloc::{format, string::String};

use serde::{Deserialize, Serialize};

use super::bindings::{Bindings, ChosenKeys};
use super::difficulty::Difficulty;
use super::keyboard::Keyboard;
use super::players::Players;
use super::skin::Skin;
use super::stored::LoadError;
use super::text::Language;
use crate::files::Source;
use crate::geometry::Size;
use crate::rules::Preset;
use crate::stored::VERSION_KEY;

/// Version 2 adds `keyboard`.
const NEWEST_VERSION: u32 = 2;

/// What a player has chosen. Whatever is `None` follows the system, or the game that is played.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Settings {
    pub(super) name: Option<String>,
    pub(super) language: Option<Language>,
    pub(super) skin: Option<Skin>,
    pub(super) motion: bool,
    pub(super) keyboard: Option<Keyboard>,
    pub(super) game: GameChoices,
    pub(super) keys: ChosenKeys,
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
    pub(super) players: Option<Players>,
    pub(super) rivals: Option<u8>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            name: None,
            language: None,
            skin: None,
            motion: true,
            game: GameChoices::default(),
            keyboard: None,
            keys: ChosenKeys::new(),
        }
    }
}

impl Settings {
    /// As in a rules file, a person who writes one may leave the version out.
    pub(super) fn from_toml(text: &str) -> Result<Self, LoadError> {
        if text.trim().is_empty() {
            return Err(LoadError::damaged("the file is empty"));
        }
        let (source, mut table) = Source::parse(text, &["name", "level"]).map_err(LoadError::of)?;
        source.take_version(&mut table, NEWEST_VERSION).map_err(LoadError::of)?;
        source.read(&table, &[]).map_err(LoadError::of)
    }

    pub(super) fn bindings(&self) -> Bindings<'_> {
        Bindings { chosen: &self.keys, keyboard: self.keyboard.unwrap_or_default() }
    }

    pub(super) fn to_toml(&self) -> String {
        let version = if self.keyboard.is_some() { 2 } else { 1 };
        let keys = toml::to_string(self).expect("settings are tables of plain values");
        format!("{VERSION_KEY} = {version}\n{keys}")
    }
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
