//! A seed as a number, or as a text for tools whose numbers hold only 53 bits.

use core::fmt;

use serde::Serializer;
use serde::de::{Deserializer, Error, Unexpected, Visitor};

use crate::replay::EXACT_SEED_BITS;

pub(super) fn serialize<S: Serializer>(seed: &u64, to: S) -> Result<S::Ok, S::Error> {
    let needs_quotes = to.is_human_readable() && seed >> EXACT_SEED_BITS != 0;
    if needs_quotes { to.collect_str(seed) } else { to.serialize_u64(*seed) }
}

pub(super) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<u64, D::Error> {
    if from.is_human_readable() { from.deserialize_any(Seed) } else { from.deserialize_u64(Seed) }
}

struct Seed;

impl Visitor<'_> for Seed {
    type Value = u64;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a seed from 0 to {}, with or without quotes", u64::MAX)
    }

    fn visit_u64<E: Error>(self, seed: u64) -> Result<u64, E> {
        Ok(seed)
    }

    fn visit_i64<E: Error>(self, seed: i64) -> Result<u64, E> {
        seed.try_into().map_err(|_| E::invalid_value(Unexpected::Signed(seed), &self))
    }

    fn visit_str<E: Error>(self, seed: &str) -> Result<u64, E> {
        seed.trim().parse().map_err(|_| E::invalid_value(Unexpected::Str(seed), &self))
    }

    fn visit_f64<E: Error>(self, seed: f64) -> Result<u64, E> {
        Err(E::custom(format_args!(
            "the seed {seed:e} is not written as a whole number, so a tool may have rounded it; put the exact seed in quotes"
        )))
    }
}
