use alloc::vec::Vec;
use core::{fmt, marker::PhantomData, ops::Deref};

use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer, ser};

use crate::rules::MAX_SIDE;

/// For snakes, starts, kinds, speeds and extras. Each has a limit of its own, within this one.
pub(super) type ShortList<T> = List<T, 64>;
/// For things of which there is at most one on a cell.
pub(super) type CellList<T> = List<T, { MAX_SIDE as usize * MAX_SIDE as usize }>;

/// A list that stops reading at `MOST` entries, so that a huge one is refused before it fills memory.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct List<T, const MOST: usize>(pub(crate) Vec<T>);

impl<T, const MOST: usize> Default for List<T, MOST> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T, const MOST: usize> Deref for List<T, MOST> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<T, const MOST: usize> FromIterator<T> for List<T, MOST> {
    fn from_iter<I: IntoIterator<Item = T>>(entries: I) -> Self {
        Self(Vec::from_iter(entries))
    }
}

/// Nothing is written that would not load.
impl<T: Serialize, const MOST: usize> Serialize for List<T, MOST> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.len() {
            count if count > MOST => Err(ser::Error::custom(format_args!(
                "a list has {count} entries, past the limit of {MOST}; shorten it"
            ))),
            _ => self.0.serialize(serializer),
        }
    }
}

impl<'de, T: Deserialize<'de>, const MOST: usize> Deserialize<'de> for List<T, MOST> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Entries(PhantomData))
    }
}

struct Entries<T, const MOST: usize>(PhantomData<T>);

impl<'de, T: Deserialize<'de>, const MOST: usize> Visitor<'de> for Entries<T, MOST> {
    type Value = List<T, MOST>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut source: A) -> Result<Self::Value, A::Error> {
        let mut entries = Vec::new();
        while let Some(entry) = source.next_element()? {
            if entries.len() == MOST {
                return Err(Error::custom(format_args!(
                    "this list goes on past {MOST} entries, more than any game has; shorten it"
                )));
            }
            entries.push(entry);
        }
        Ok(List(entries))
    }
}
