//! A walk over JSON before it is read, for what the first mistake in it would hide.
//!
//! A newer version may stand behind keys that this release does not know, since tools sort keys.
//! And serde quotes a misplaced text whole, which for a huge one takes many times its size.

use core::{cell::Cell, fmt};

use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};

use crate::layouts::{VERSION_KEY, VersionError, check_version};
use crate::level::Level;

/// The only texts that grow with the file.
const LONG_KEY: &str = "inputs";

/// A stored form, as far as its versions go.
pub(super) struct Form {
    pub(super) newest: u32,
    /// The keys whose values have versions of their own.
    pub(super) parts: &'static [(&'static str, &'static Form)],
    /// Keys that give away another kind of file, and what to say of it.
    pub(super) strangers: &'static [(&'static str, &'static str)],
}

#[derive(Clone, Copy, Debug, thiserror::Error)]
pub(super) enum Finding {
    #[error(transparent)]
    Newer(VersionError),
    #[error("this text is past the limit of 4 MiB; shorten it, or use a whole copy")]
    LongText,
    #[error("{0}")]
    Stranger(&'static str),
}

/// The finding and where the walk stopped. Broken JSON is left to the reader, which stops no later.
pub(super) fn survey(text: &str, form: &Form) -> Option<(Finding, Option<serde_json::Error>)> {
    let finding = Cell::new(None);
    let walk = Walk { role: Role::Form(form), finding: &finding };
    let end = walk.deserialize(&mut serde_json::Deserializer::from_str(text));
    Some((finding.get()?, end.err()))
}

/// What a value is to the form around it.
#[derive(Clone, Copy)]
enum Role<'form> {
    Form(&'form Form),
    /// A key of this form, if it is in one.
    Key(Option<&'form Form>),
    Version(&'form Form),
    LongText,
    Other,
}

#[derive(Clone, Copy)]
struct Walk<'walk> {
    role: Role<'walk>,
    finding: &'walk Cell<Option<Finding>>,
}

impl<'walk> Walk<'walk> {
    fn stop<T, E: Error>(self, finding: Finding) -> Result<T, E> {
        self.finding.set(Some(finding));
        Err(E::custom(finding))
    }

    fn role_under(self, key: &str, form: &'walk Form) -> Role<'walk> {
        if let Some((_, words)) = form.strangers.iter().find(|(name, _)| *name == key) {
            // The walk goes on, since a newer version may know this key.
            self.finding.set(Some(Finding::Stranger(words)));
        }
        match form.parts.iter().find(|(name, _)| *name == key) {
            Some((_, part)) => Role::Form(part),
            None if key == VERSION_KEY => Role::Version(form),
            None => Role::Other,
        }
    }
}

/// Walking a key gives the role of its value.
impl<'de, 'walk> DeserializeSeed<'de> for Walk<'walk> {
    type Value = Role<'walk>;

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<Self::Value, D::Error> {
        from.deserialize_any(self)
    }
}

impl<'de, 'walk> Visitor<'de> for Walk<'walk> {
    type Value = Role<'walk>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any value")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        let form = if let Role::Form(form) = self.role { Some(form) } else { None };
        while let Some(role) = map.next_key_seed(Self { role: Role::Key(form), ..self })? {
            map.next_value_seed(Self { role, ..self })?;
        }
        Ok(Role::Other)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Self::Value, A::Error> {
        while list.next_element_seed(Self { role: Role::Other, ..self })?.is_some() {}
        Ok(Role::Other)
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Self::Value, E> {
        match self.role {
            Role::LongText => Ok(Role::Other),
            _ if text.len() > Level::MAX_BYTES => self.stop(Finding::LongText),
            Role::Key(form) => {
                let role = form.map_or(Role::Other, |form| self.role_under(text, form));
                Ok(if text == LONG_KEY { Role::LongText } else { role })
            }
            _ => Ok(Role::Other),
        }
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<Self::Value, E> {
        if let Role::Version(form) = self.role
            && let Err(newer @ VersionError::Newer { .. }) = check_version(number, form.newest)
        {
            return self.stop(Finding::Newer(newer));
        }
        Ok(Role::Other)
    }

    fn visit_i64<E: Error>(self, _: i64) -> Result<Self::Value, E> {
        Ok(Role::Other)
    }

    fn visit_f64<E: Error>(self, _: f64) -> Result<Self::Value, E> {
        Ok(Role::Other)
    }

    fn visit_bool<E: Error>(self, _: bool) -> Result<Self::Value, E> {
        Ok(Role::Other)
    }

    fn visit_unit<E: Error>(self) -> Result<Self::Value, E> {
        Ok(Role::Other)
    }
}
