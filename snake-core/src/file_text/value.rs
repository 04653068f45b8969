//! Reads a TOML value as what serde asks for. It knows what that is, so it can say so in plain words.

use alloc::string::{String, ToString};
use alloc::{format, vec::Vec};
use core::fmt;

use serde::de::value::{MapDeserializer, SeqDeserializer, StrDeserializer};
use serde::de::{Deserializer, Error, IntoDeserializer, Visitor};
use toml::Spanned;
use toml::de::DeValue;

type Names = &'static [&'static str];

#[derive(Debug, thiserror::Error)]
#[error("{cure}")]
pub(super) struct Mistake {
    /// The byte at which the innermost key or value at fault begins.
    pub(super) start: Option<usize>,
    cure: String,
}

impl Error for Mistake {
    fn custom<T: fmt::Display>(cure: T) -> Self {
        Self { start: None, cure: cure.to_string() }
    }

    fn missing_field(key: &'static str) -> Self {
        Self::custom(format_args!("this entry lacks the key `{key}`; add it"))
    }
}

fn mistake<T, U>(place: &Spanned<U>, cure: impl fmt::Display) -> Result<T, Mistake> {
    Err(Mistake { start: Some(place.span().start), ..Mistake::custom(cure) })
}

fn unknown(what: &str, name: &str, known: &[&str]) -> String {
    format!("the {what} `{name}` is misspelt or unknown; choose from {}", known.join(", "))
}

#[derive(Clone, Copy)]
pub(super) struct Value<'file> {
    pub(super) key: &'file str,
    pub(super) value: &'file Spanned<DeValue<'file>>,
    /// Keys that belong above the first heading. The file's own table adds its fields.
    pub(super) top_keys: [Names; 2],
}

impl Value<'_> {
    fn refuse<T>(self, wanted: impl fmt::Display) -> Result<T, Mistake> {
        mistake(self.value, format_args!("`{}` takes {wanted}", self.key))
    }

    fn refuse_unquoted<T>(self, wanted: impl fmt::Display) -> Result<T, Mistake> {
        let quotes = if self.value.get_ref().is_str() { ", without quotes" } else { "" };
        self.refuse(format_args!("{wanted}{quotes}"))
    }

    fn placed<T>(self, result: Result<T, Mistake>) -> Result<T, Mistake> {
        result.map_err(|it| Mistake { start: it.start.or(Some(self.value.span().start)), ..it })
    }
}

macro_rules! whole_numbers {
    ($($method:ident: $number:ty),*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mistake> {
            let digits = self.value.get_ref().as_integer();
            match digits.and_then(|it| <$number>::from_str_radix(it.as_str(), it.radix()).ok()) {
                Some(number) => number.into_deserializer().deserialize_any(visitor),
                None => self.refuse_unquoted(format_args!(
                    "a whole number from {} to {}", <$number>::MIN, <$number>::MAX
                )),
            }
        }
    )*};
}

impl<'de> Deserializer<'de> for Value<'_> {
    type Error = Mistake;

    whole_numbers!(deserialize_u8: u8, deserialize_u16: u16, deserialize_u32: u32);
    whole_numbers!(deserialize_u64: u64, deserialize_i16: i16, deserialize_i32: i32);

    // Of these, rules hold only text.
    serde::forward_to_deserialize_any! {
        i8 i64 f32 f64 char str string bytes byte_buf unit unit_struct newtype_struct tuple_struct
        map identifier ignored_any
    }

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mistake> {
        let text = self.value.get_ref().as_str();
        text.map_or_else(|| self.refuse("a text in quotes"), |text| visitor.visit_str(text))
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mistake> {
        let flag = self.value.get_ref().as_bool();
        flag.map_or_else(|| self.refuse_unquoted("true or false"), |flag| visitor.visit_bool(flag))
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mistake> {
        visitor.visit_some(self)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        known: Names,
        visitor: V,
    ) -> Result<V::Value, Mistake> {
        match self.value.get_ref().as_str() {
            Some(name) if known.contains(&name) => visitor.visit_enum(StrDeserializer::new(name)),
            Some(name) => mistake(self.value, unknown("value", name, known)),
            None => self.refuse(format_args!("one of {}, in quotes", known.join(", "))),
        }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mistake> {
        match self.value.get_ref() {
            DeValue::Array(entries) => {
                let entries = entries.iter().map(|value| Value { value, ..self });
                self.placed(visitor.visit_seq(SeqDeserializer::new(entries)))
            }
            DeValue::Table(_) => self.refuse("a list; head each entry with `[[` and `]]`"),
            _ => self.refuse("a list"),
        }
    }

    fn deserialize_tuple<V: Visitor<'de>>(
        self,
        length: usize,
        visitor: V,
    ) -> Result<V::Value, Mistake> {
        match self.value.get_ref().as_array() {
            Some(entries) if entries.len() == length => self.deserialize_seq(visitor),
            _ => self.refuse(format_args!("a list of {length} numbers")),
        }
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        fields: Names,
        visitor: V,
    ) -> Result<V::Value, Mistake> {
        let Some(table) = self.value.get_ref().as_table() else {
            return self.refuse("entries of keys with values");
        };
        let is_top = self.top_keys[1].is_empty();
        let top_keys = if is_top { [self.top_keys[0], fields] } else { self.top_keys };
        let mut entries = Vec::new();
        for (name, value) in table {
            let key: &str = name.get_ref();
            // `growth` is a number in a table of food, and a word at the top.
            let is_word = value.get_ref().as_str().is_some_and(|text| text.parse::<f64>().is_err());
            let is_for_top = !is_top && is_word && top_keys.concat().contains(&key);
            if fields.contains(&key) && !is_for_top {
                entries.push((key, Value { key, value, top_keys }));
            } else if top_keys.concat().contains(&key) {
                let cause = format!("`{key}` stands below the heading `{}`", self.key);
                let cure = "so it counts as a part of that table; move it above the first heading";
                return mistake(name, format_args!("{cause}, {cure}"));
            } else {
                let known = if is_top { top_keys.concat() } else { fields.into() };
                return mistake(name, unknown("key", key, &known));
            }
        }
        self.placed(visitor.visit_map(MapDeserializer::new(entries.into_iter())))
    }
}

impl IntoDeserializer<'_, Mistake> for Value<'_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}
