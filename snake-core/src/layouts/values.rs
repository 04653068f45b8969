//! Plain values, for a program's own messages and files. They carry no version, and never change.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{point, position};
use crate::geometry::{Position, Size};
use crate::rules::FoodId;
use crate::snake_id::SnakeId;
use crate::tag::Tag;

/// As `[x, y]`.
impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        point(*self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Deserialize::deserialize(deserializer).map(position)
    }
}

/// As `[width, height]`.
impl Serialize for Size {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.width(), self.height()].serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Size {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        <[u16; 2]>::deserialize(deserializer).map(|[width, height]| Self::new(width, height))
    }
}

/// As its index.
impl Serialize for SnakeId {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u16(self.index() as u16)
    }
}

impl<'de> Deserialize<'de> for SnakeId {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let index = u16::deserialize(deserializer)?;
        Self::new(index.into()).ok_or_else(|| {
            Error::custom(format_args!("there is no snake {index}; the most that a game has is 8"))
        })
    }
}

/// As its index.
impl Serialize for FoodId {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u16(self.index() as u16)
    }
}

impl<'de> Deserialize<'de> for FoodId {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let index = u16::deserialize(deserializer)?;
        Self::new(index.into()).ok_or_else(|| {
            Error::custom(format_args!(
                "there is no food kind {index}; the most that rules have is 16"
            ))
        })
    }
}

/// As its name.
impl Serialize for Tag {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}

impl<'de> Deserialize<'de> for Tag {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        alloc::string::String::deserialize(deserializer)?.parse().map_err(Error::custom)
    }
}
