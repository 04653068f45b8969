//! The format version at the front of every stored form.
//!
//! Version 1 is a body alone. Every later version is the same body and a list of tagged extras, so
//! a new feature appends a variant and needs no new layout. Each extra names the version that
//! brought it, and a value is written in the lowest version that holds all of its extras.
//!
//! Formats with keys, such as JSON, hold the version as the first key and the extras as the last.
//! Formats without keys, such as postcard, hold version, body and extras in a row.

use alloc::{string::String, vec::Vec};
use core::{fmt, marker::PhantomData};

use serde::de::value::{MapAccessDeserializer, StringDeserializer};
use serde::de::{DeserializeOwned, DeserializeSeed, Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::list::ShortList;

pub(crate) const VERSION_KEY: &str = "format_version";
const EXTRAS_KEY: &str = "extras";

/// The body of a stored form. It never changes.
pub(crate) trait Layout: Serialize + Sized {
    /// What it is, for messages.
    const WHAT: &'static str;
    const NEWEST_VERSION: u32;
    type Extra: Extra;
}

/// An enum of what later versions add to a body. Its variants are only ever appended.
pub(crate) trait Extra: Serialize + DeserializeOwned {
    /// The version that brought this variant.
    fn version(&self) -> u32;
}

pub(crate) struct Stored<L: Layout> {
    pub(super) body: L,
    pub(super) extras: Vec<L::Extra>,
}

#[derive(Clone, Copy, Debug, thiserror::Error)]
pub(crate) enum VersionError {
    #[error(
        "format version {found} is newer than this release, which reads up to {newest}; update the program"
    )]
    Newer { found: u64, newest: u32 },
    #[error("there is no format version 0; the first is 1")]
    Zero,
}

pub(crate) fn check_version(found: u64, newest: u32) -> Result<u32, VersionError> {
    match u32::try_from(found) {
        Ok(0) => Err(VersionError::Zero),
        Ok(version) if version <= newest => Ok(version),
        _ => Err(VersionError::Newer { found, newest }),
    }
}

impl<L: Layout> Stored<L> {
    pub(super) fn version(&self) -> u32 {
        self.extras.iter().map(Extra::version).max().unwrap_or(1)
    }
}

impl<L: Layout> Serialize for Stored<L> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Keyed<'stored, L, E> {
            format_version: u32,
            #[serde(flatten)]
            body: &'stored L,
            #[serde(skip_serializing_if = "<[E]>::is_empty")]
            extras: &'stored [E],
        }
        let Self { body, extras } = self;
        let format_version = self.version();
        if serializer.is_human_readable() {
            Keyed { format_version, body, extras }.serialize(serializer)
        } else if extras.is_empty() {
            (u64::from(format_version), body).serialize(serializer)
        } else {
            (u64::from(format_version), body, extras).serialize(serializer)
        }
    }
}

impl<'de, L: Layout + Deserialize<'de>> Deserialize<'de> for Stored<L> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            deserializer.deserialize_map(Versioned(PhantomData))
        } else {
            deserializer.deserialize_tuple(3, Versioned(PhantomData))
        }
    }
}

struct Versioned<L>(PhantomData<L>);

impl<'de, L: Layout + Deserialize<'de>> Visitor<'de> for Versioned<L> {
    type Value = Stored<L>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} with a format version", L::WHAT)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut parts: A) -> Result<Stored<L>, A::Error> {
        let found = parts.next_element()?.ok_or_else(|| Error::invalid_length(0, &self))?;
        let version = check_version(found, L::NEWEST_VERSION).map_err(Error::custom)?;
        let body = parts.next_element()?.ok_or_else(|| Error::invalid_length(1, &self))?;
        let extras =
            if version == 1 { Some(ShortList::default()) } else { parts.next_element()? };
        Ok(Stored { body, extras: extras.ok_or_else(|| Error::invalid_length(2, &self))?.0 })
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Stored<L>, A::Error> {
        let mut keys = BodyKeys::<A, L> { map, has_version: false, extras: Vec::new() };
        let body = L::deserialize(MapAccessDeserializer::new(&mut keys))?;
        let stored = Stored { body, extras: keys.extras };
        if keys.has_version { Ok(stored) } else { Err(Error::missing_field(VERSION_KEY)) }
    }
}

/// Takes out the version and the extras wherever they stand, since tools may sort the keys.
struct BodyKeys<A, L: Layout> {
    map: A,
    has_version: bool,
    extras: Vec<L::Extra>,
}

impl<'de, A: MapAccess<'de>, L: Layout> MapAccess<'de> for BodyKeys<A, L> {
    type Error = A::Error;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, A::Error> {
        while let Some(key) = self.map.next_key::<String>()? {
            match key.as_str() {
                VERSION_KEY => {
                    check_version(self.map.next_value()?, L::NEWEST_VERSION)
                        .map_err(Error::custom)?;
                    self.has_version = true;
                }
                EXTRAS_KEY => self.extras = self.map.next_value::<ShortList<_>>()?.0,
                _ => return seed.deserialize(StringDeserializer::new(key)).map(Some),
            }
        }
        Ok(None)
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, A::Error> {
        self.map.next_value_seed(seed)
    }
}

/// Gives a public type the stored form of a layout, through `From` and a fallible `load`.
macro_rules! stored_as {
    ($public:ty, $layout:ty) => {
        impl serde::Serialize for $public {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                super::versioned::Stored::<$layout>::from(self).serialize(serializer)
            }
        }

        impl<'de> serde::Deserialize<'de> for $public {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                super::versioned::Stored::<$layout>::deserialize(deserializer)?
                    .load()
                    .map_err(serde::de::Error::custom)
            }
        }
    };
}
pub(super) use stored_as;
