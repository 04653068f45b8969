//! The format version at the front of every stored form.
//!
//! Formats with keys, such as JSON, hold it as the first key, and one layout reads every version:
//! a key that is absent means the first release's behaviour. Formats without keys, such as
//! postcard, hold a pair of version and body, and the version selects the body's layout.

use alloc::string::String;
use core::{fmt, marker::PhantomData};

use serde::de::value::{MapAccessDeserializer, StringDeserializer};
use serde::de::{DeserializeSeed, Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub(crate) const VERSION_KEY: &str = "format_version";

/// The newest layout of a stored form.
pub(crate) trait Layout: Serialize + Sized {
    /// What it is, for messages.
    const WHAT: &'static str;
    const VERSION: u32 = 1;

    /// Reads a body without keys. From version 2 on, this migrates the older layouts.
    fn read_body<'de, A: SeqAccess<'de>>(
        _version: u32,
        body: &mut A,
    ) -> Result<Option<Self>, A::Error>
    where
        Self: Deserialize<'de>,
    {
        body.next_element()
    }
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

pub(super) fn write<L: Layout, S: Serializer>(body: &L, serializer: S) -> Result<S::Ok, S::Error> {
    #[derive(Serialize)]
    struct Keyed<'body, L> {
        format_version: u32,
        #[serde(flatten)]
        body: &'body L,
    }
    if serializer.is_human_readable() {
        Keyed { format_version: L::VERSION, body }.serialize(serializer)
    } else {
        (u64::from(L::VERSION), body).serialize(serializer)
    }
}

pub(super) fn read<'de, L: Layout + Deserialize<'de>, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<L, D::Error> {
    if deserializer.is_human_readable() {
        deserializer.deserialize_map(Versioned(PhantomData))
    } else {
        deserializer.deserialize_tuple(2, Versioned(PhantomData))
    }
}

struct Versioned<L>(PhantomData<L>);

impl<'de, L: Layout + Deserialize<'de>> Visitor<'de> for Versioned<L> {
    type Value = L;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} with a format version", L::WHAT)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut pair: A) -> Result<L, A::Error> {
        let found = pair.next_element()?.ok_or_else(|| Error::invalid_length(0, &self))?;
        let version = check_version(found, L::VERSION).map_err(Error::custom)?;
        L::read_body(version, &mut pair)?.ok_or_else(|| Error::invalid_length(1, &self))
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<L, A::Error> {
        let mut keys = WithoutVersion::<A, L> { map, has_version: false, layout: PhantomData };
        let body = L::deserialize(MapAccessDeserializer::new(&mut keys))?;
        if keys.has_version { Ok(body) } else { Err(Error::missing_field(VERSION_KEY)) }
    }
}

/// Checks the version wherever it stands, since tools that rewrite JSON may sort its keys.
struct WithoutVersion<A, L> {
    map: A,
    has_version: bool,
    layout: PhantomData<L>,
}

impl<'de, A: MapAccess<'de>, L: Layout> MapAccess<'de> for WithoutVersion<A, L> {
    type Error = A::Error;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, A::Error> {
        while let Some(key) = self.map.next_key::<String>()? {
            if key != VERSION_KEY {
                return seed.deserialize(StringDeserializer::new(key)).map(Some);
            }
            check_version(self.map.next_value()?, L::VERSION).map_err(Error::custom)?;
            self.has_version = true;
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
                super::versioned::write(&<$layout>::from(self), serializer)
            }
        }

        impl<'de> serde::Deserialize<'de> for $public {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                super::versioned::read::<$layout, D>(deserializer)?
                    .load()
                    .map_err(serde::de::Error::custom)
            }
        }
    };
}
pub(super) use stored_as;
