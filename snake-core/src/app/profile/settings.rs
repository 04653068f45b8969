//! What a player has chosen, and the key that each choice has in `settings.toml`.

use alloc::string::{String, ToString};
use alloc::{format, vec::Vec};
use core::{fmt::Display, ops::RangeInclusive, str::FromStr};

use toml_edit::Value;

use super::volume::Volume;
use crate::app::keys::bindings::{ChosenKeys, Command, KEY_SETS};
use crate::app::keys::keyboard::Keyboard;
use crate::app::recipe::description::Recipe;
use crate::app::skin::Skin;
use crate::app::text::Language;
use crate::app::together::network::HostSettings;
use crate::twist::Twists;
use crate::{Level, MAX_SNAKES, Tag};

/// Whatever is `None` follows the system, or the game that is played.
#[derive(Clone, Debug, Default)]
pub(crate) struct Settings {
    /// Of each person at the keyboard.
    pub(crate) names: [Option<String>; KEY_SETS],
    pub(crate) language: Option<Language>,
    pub(crate) skin: Option<Skin>,
    pub(crate) is_still: bool,
    pub(crate) outlines: bool,
    pub(crate) muted: bool,
    pub(crate) volume: Volume,
    pub(crate) bell: bool,
    pub(crate) keyboard: Option<Keyboard>,
    /// The page for a new game, as the player last left it.
    pub(crate) game: Recipe,
    pub(crate) keys: ChosenKeys,
    pub(crate) host: HostSettings,
}

/// One key of the file.
#[derive(Clone, Debug)]
pub(super) struct Entry {
    /// The heading that it stands under, if any.
    pub(super) table: Option<&'static str>,
    pub(super) key: &'static str,
    /// The first format version that has it.
    pub(super) version: i64,
    /// Without one, the file leaves the key out.
    pub(super) value: Option<Value>,
}

/// Where a game's choices are looked up by name.
pub(super) struct Catalog<'a> {
    pub(super) level: &'a dyn Fn(&str) -> Option<Level>,
    pub(super) twists: &'a Twists,
}

impl Settings {
    /// Every key, always in the same order. No two tables have a key in common.
    pub(super) fn entries(&self) -> Vec<Entry> {
        fn text(value: Option<impl ToString>) -> Option<Value> {
            value.map(|value| value.to_string().into())
        }
        let if_on = |is_on: bool| is_on.then(|| true.into());
        let count = |count: Option<usize>| count.map(|count| (count as i64).into());
        let volume = Some(self.volume).filter(|&volume| volume != Volume::default());
        let game = &self.game;
        let twists = game.twists.ids().map(|id| id.tag().to_string());
        let on_top = [
            ("name", 1, text(self.names[0].as_ref())),
            ("second_name", 2, text(self.names[1].as_ref())),
            ("language", 1, text(self.language)),
            ("skin", 1, text(self.skin)),
            ("motion", 1, Some((!self.is_still).into())),
            ("outlines", 2, if_on(self.outlines)),
            ("muted", 2, if_on(self.muted)),
            ("volume", 2, count(volume.map(|volume| volume.percent().into()))),
            ("bell", 2, if_on(self.bell)),
            ("keyboard", 2, text(self.keyboard)),
        ];
        let of_game = [
            ("preset", 1, text(game.preset)),
            ("level", 1, text(game.level_name())),
            ("size", 1, text(game.size)),
            ("wrap", 1, game.wrap.map(Value::from)),
            ("difficulty", 1, text(Some(game.difficulty))),
            ("players", 1, count(game.players)),
            ("rivals", 1, count(game.rivals)),
            ("food", 2, count(game.food.map(usize::from))),
            ("twists", 2, (!game.twists.is_empty()).then(|| twists.collect())),
        ];
        let of_host = [
            ("page", 3, text(self.host.page.as_ref())),
            ("listen", 3, text(self.host.listen.as_ref())),
        ];
        let of_keys = Command::ALL.map(|command| {
            let keys = self.keys.get(&command).map(|keys| keys.iter().map(ToString::to_string));
            (command.name(), 1 + i64::from(command == Command::Mute), keys.map(Value::from_iter))
        });
        let under = |table| move |(key, version, value)| Entry { table, key, version, value };
        let on_top = on_top.into_iter().map(under(None));
        on_top
            .chain(of_game.map(under(Some("game"))))
            .chain(of_keys.map(under(Some("keys"))))
            .chain(of_host.map(under(Some("host"))))
            .collect()
    }

    /// Takes the `value` of a `key` in lower case, or says what to write instead.
    pub(super) fn set(&mut self, key: &str, value: &Value, known: &Catalog) -> Result<(), String> {
        let game = &mut self.game;
        match key {
            "name" => self.names[0] = Some(text(value)?.into()),
            "second_name" => self.names[1] = Some(text(value)?.into()),
            "language" => self.language = Some(named(value)?),
            "skin" => self.skin = Some(named(value)?),
            "motion" => self.is_still = !switch(value)?,
            "outlines" => self.outlines = switch(value)?,
            "muted" => self.muted = switch(value)?,
            "volume" => self.volume = Volume::try_from(value)?,
            "bell" => self.bell = switch(value)?,
            "keyboard" => self.keyboard = Some(named(value)?),
            "page" => self.host.page = Some(text(value)?.trim().into()),
            "listen" => self.host.listen = Some(text(value)?.trim().into()),
            "preset" => game.preset = Some(named(value)?),
            "level" => {
                let name = text(value)?;
                let cure = || format!("there is no level {name:?}; choose another under New game");
                game.level = Some((known.level)(name).ok_or_else(cure)?);
            }
            "size" => game.size = Some(named(value)?),
            "wrap" => game.wrap = Some(switch(value)?),
            "difficulty" => game.difficulty = named(value)?,
            "players" => game.players = Some(count(value, 1..=KEY_SETS)?),
            "rivals" => game.rivals = Some(count(value, 0..=MAX_SNAKES - 1)?),
            "food" => game.food = Some(count(value, 0..=u16::MAX.into())? as u16),
            "twists" => {
                let tags: Vec<Tag> = list(value)?;
                game.twists = known.twists.only(|tag| tags.contains(&tag));
                if let Some(tag) = tags.iter().find(|&&tag| known.twists.title(tag).is_none()) {
                    return Err(format!("this program has no twist \"{tag}\""));
                }
            }
            _ if let Some(&command) = Command::ALL.iter().find(|it| it.name() == key) => {
                self.keys.insert(command, list(value)?);
            }
            _ => {
                let keys = Vec::from_iter(self.entries().iter().map(|entry| entry.key)).join(", ");
                return Err(format!("the key `{key}` is misspelt or unknown; choose from {keys}"));
            }
        }
        Ok(())
    }
}

fn text(value: &Value) -> Result<&str, String> {
    value.as_str().ok_or_else(|| "write this as a text in quotes".into())
}

fn named<T: FromStr<Err: Display>>(value: &Value) -> Result<T, String> {
    text(value)?.trim().to_lowercase().parse().map_err(|error: T::Err| error.to_string())
}

fn list<T: FromStr<Err: Display>>(value: &Value) -> Result<Vec<T>, String> {
    let items = value.as_array().ok_or("write this as a list, between `[` and `]`")?;
    items.iter().map(named).collect()
}

fn switch(value: &Value) -> Result<bool, String> {
    value.as_bool().ok_or_else(|| "write true or false, without quotes".into())
}

fn count(value: &Value, range: RangeInclusive<usize>) -> Result<usize, String> {
    let count = value.as_integer().and_then(|count| count.try_into().ok());
    let cure =
        || format!("write a number from {} to {}, without quotes", range.start(), range.end());
    count.filter(|count| range.contains(count)).ok_or_else(cure)
}
