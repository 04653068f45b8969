//! Things that flags and files call by name.

use alloc::{string::String, vec::Vec};

/// A name that matches none of the choices. The message lists them.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no {kind} {name:?}; choose from {known}")]
pub struct UnknownName {
    kind: &'static str,
    name: String,
    known: String,
}

/// The choice called `name`, whatever its letter case and the spaces around it.
pub(crate) fn find_named<T>(
    kind: &'static str,
    name: &str,
    choices: impl IntoIterator<Item = (T, &'static str)>,
) -> Result<T, UnknownName> {
    let mut known = Vec::new();
    for (choice, choice_name) in choices {
        if choice_name.eq_ignore_ascii_case(name.trim()) {
            return Ok(choice);
        }
        known.push(choice_name);
    }
    Err(UnknownName { kind, name: name.into(), known: known.join(", ") })
}

/// Stores a type as the text that it prints and parses.
macro_rules! serde_by_name {
    ($type:ty) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let name =
                    <alloc::string::String as serde::Deserialize>::deserialize(deserializer)?;
                name.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}
pub(crate) use serde_by_name;
