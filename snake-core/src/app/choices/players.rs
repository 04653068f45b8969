use core::{fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::app::text::names::{UnknownName, find_named};

/// How many people play. They take the first snakes. It prints and parses as its number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Players {
    /// One person, who may steer with either player's keys.
    #[default]
    One,
    /// Two people on one keyboard.
    Two,
}

impl Players {
    pub(in crate::app) const ALL: [Self; 2] = [Self::One, Self::Two];

    pub(in crate::app) fn count(self) -> u8 {
        self as u8 + 1
    }
}

impl fmt::Display for Players {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.count().fmt(f)
    }
}

impl FromStr for Players {
    type Err = UnknownName;

    fn from_str(count: &str) -> Result<Self, UnknownName> {
        find_named("number of players", count, [(Self::One, "1"), (Self::Two, "2")])
    }
}

impl Serialize for Players {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.count().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Players {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let count = u8::deserialize(deserializer)?;
        let found = Self::ALL.into_iter().find(|players| players.count() == count);
        found.ok_or_else(|| D::Error::custom(format_args!("1 or 2 people can play, not {count}")))
    }
}
