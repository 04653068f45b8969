//! JSON without the keys that we do not know. Those are skipped unread, so nothing in them can fail.

use alloc::{string::String, vec::Vec};
use core::fmt;

use serde::de::{Deserialize, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::{Map, Value};

const KEYS: &[&str] = &[
    "x",
    "y",
    "game",
    "turn",
    "board",
    "you",
    "id",
    "ruleset",
    "map",
    "timeout",
    "source",
    "name",
    "version",
    "settings",
    "foodSpawnChance",
    "minimumFood",
    "hazardDamagePerTurn",
    "hazardMap",
    "royale",
    "shrinkEveryNTurns",
    "height",
    "width",
    "snakes",
    "food",
    "hazards",
    "health",
    "body",
    "head",
    "length",
    "latency",
    "shout",
    "squad",
    "customizations",
    "color",
    "tail",
    "hazardMapAuthor",
    "allowBodyCollisions",
    "sharedElimination",
    "sharedHealth",
    "sharedLength",
    "winnerId",
];

pub(super) struct Known(pub(super) Value);

impl<'de> Deserialize<'de> for Known {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(AnyValue).map(Self)
    }
}

struct AnyValue;

macro_rules! visit_plain {
    ($($method:ident: $plain:ty),*) => {$(
        fn $method<E>(self, value: $plain) -> Result<Value, E> {
            Ok(value.into())
        }
    )*};
}

impl<'de> Visitor<'de> for AnyValue {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("JSON")
    }

    visit_plain!(visit_bool: bool, visit_i64: i64, visit_u64: u64, visit_f64: f64, visit_str: &str);

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Value, A::Error> {
        let mut list = Vec::new();
        while let Some(Known(item)) = items.next_element()? {
            list.push(item);
        }
        Ok(list.into())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Value, A::Error> {
        let mut object = Map::new();
        while let Some(key) = entries.next_key::<String>()? {
            if KEYS.contains(&key.as_str()) {
                object.insert(key, entries.next_value::<Known>()?.0);
            } else {
                entries.next_value::<IgnoredAny>()?;
            }
        }
        Ok(object.into())
    }
}
