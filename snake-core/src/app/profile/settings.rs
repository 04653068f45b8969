use alloc::{format, string::String, vec::Vec};

use serde::{Deserialize, Serialize};

use crate::app::choices::difficulty::Difficulty;
use crate::app::choices::players::Players;
use crate::app::keys::bindings::{ChosenKeys, Command};
use crate::app::keys::keyboard::Keyboard;
use crate::app::profile::loading::LoadError;
use crate::app::profile::volume::Volume;
use crate::app::skin::Skin;
use crate::app::text::Language;
use crate::file_text::Source;
use crate::geometry::Size;
use crate::layouts::VERSION_KEY;
use crate::rules::Preset;
use crate::tag::Tag;

/// Version 2 adds `keyboard`, `second_name`, `outlines`, the keys about sound, and `food` and
/// `twists` under `game`.
const NEWEST_VERSION: u32 = 2;

/// What a player has chosen. Whatever is `None` follows the system, or the game that is played.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(in crate::app) struct Settings {
    pub(in crate::app) name: Option<String>,
    /// The name of player 2 in a match.
    pub(in crate::app) second_name: Option<String>,
    pub(in crate::app) language: Option<Language>,
    pub(in crate::app) skin: Option<Skin>,
    pub(in crate::app) motion: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub(in crate::app) outlines: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub(in crate::app) muted: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub(in crate::app) volume: Volume,
    #[serde(skip_serializing_if = "is_default")]
    pub(in crate::app) bell: bool,
    pub(in crate::app) keyboard: Option<Keyboard>,
    pub(in crate::app) game: GameChoices,
    pub(in crate::app) keys: ChosenKeys,
}

/// The page for a new game, as the player last left it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(in crate::app) struct GameChoices {
    #[serde(with = "by_name")]
    pub(in crate::app) preset: Option<Preset>,
    pub(in crate::app) level: Option<String>,
    #[serde(with = "by_name")]
    pub(in crate::app) size: Option<Size>,
    pub(in crate::app) wrap: Option<bool>,
    pub(in crate::app) difficulty: Difficulty,
    pub(in crate::app) players: Option<Players>,
    pub(in crate::app) rivals: Option<u8>,
    pub(in crate::app) food: Option<u16>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(in crate::app) twists: Vec<Tag>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            name: None,
            second_name: None,
            language: None,
            skin: None,
            motion: true,
            outlines: false,
            muted: false,
            volume: Volume::default(),
            bell: false,
            game: GameChoices::default(),
            keyboard: None,
            keys: ChosenKeys::new(),
        }
    }
}

impl Settings {
    /// As in a rules file, a person who writes one may leave the version out.
    pub(in crate::app) fn from_toml(text: &str) -> Result<Self, LoadError> {
        if text.trim().is_empty() {
            return Err(LoadError::damaged("the file is empty"));
        }
        let (source, mut table) =
            Source::parse(text, &["name", "second_name", "level"]).map_err(LoadError::of)?;
        source.take_version(&mut table, NEWEST_VERSION).map_err(LoadError::of)?;
        source.read(&table, &[]).map_err(LoadError::of)
    }

    pub(in crate::app) fn to_toml(&self) -> String {
        let has_later_key = self.keyboard.is_some()
            || self.second_name.is_some()
            || !is_default(&(self.outlines, self.muted, self.volume, self.bell))
            || self.keys.contains_key(&Command::Mute)
            || self.game.food.is_some()
            || !self.game.twists.is_empty();
        let version = if has_later_key { 2 } else { 1 };
        let keys = toml::to_string(self).expect("settings are tables of plain values");
        format!("{VERSION_KEY} = {version}\n{keys}")
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Stores a value as the flags spell it.
mod by_name {
    use alloc::string::{String, ToString};
    use core::{fmt::Display, str::FromStr};

    use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

    pub(in crate::app) fn serialize<T: Display, S: Serializer>(
        value: &Option<T>,
        to: S,
    ) -> Result<S::Ok, S::Error> {
        value.as_ref().map(T::to_string).serialize(to)
    }

    pub(in crate::app) fn deserialize<'de, T, D>(from: D) -> Result<Option<T>, D::Error>
    where
        T: FromStr<Err: Display>,
        D: Deserializer<'de>,
    {
        String::deserialize(from)?.parse().map(Some).map_err(D::Error::custom)
    }
}
