//! Rules as a file that a person edits.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::{fmt, ops::Range};

use serde::de::{DeserializeOwned, IntoDeserializer};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::{FileError, with_spelling_hint};
use crate::level::Level;
use crate::rules::{Preset, Rules, RulesBuilder};
use crate::stored::{RulesFormError, RulesV1, VERSION_KEY, check_version};
use crate::text::{Place, without_byte_order_mark};

impl Rules {
    /// The longest TOML text that loads, in bytes.
    pub const MAX_TOML_BYTES: usize = 1 << 20;

    /// These rules in full, as a file to edit.
    ///
    /// # Errors
    ///
    /// If the picture of their walls would take the text past [`Rules::MAX_TOML_BYTES`].
    pub fn to_toml(&self) -> Result<String, FileError> {
        let text = toml::to_string(self).map_err(|error| FileError::new(None, error))?;
        FileError::check_size(&text, Self::MAX_TOML_BYTES).map(|()| text)
    }

    /// Reads rules that may start from a `preset` and a built-in `level`, and change any keys.
    /// Letter case does not matter.
    ///
    /// ```
    /// use snake_core::Rules;
    ///
    /// let rules = Rules::from_toml("preset = 'duel'\nwrap = true")?;
    /// assert!(rules.wraps() && rules.snake_count() == 2);
    /// # Ok::<(), snake_core::FileError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the text has a mistake, is from a newer release or is past the limit.
    pub fn from_toml(text: &str) -> Result<Self, FileError> {
        Self::from_toml_over(text, Preset::Classic)
    }

    /// As [`from_toml`](Self::from_toml), but a file that names no preset starts from `base`.
    ///
    /// # Errors
    ///
    /// As for `from_toml`.
    pub fn from_toml_over(text: &str, base: Preset) -> Result<Self, FileError> {
        FileError::check_size(text, Self::MAX_TOML_BYTES)?;
        let source = Source(without_byte_order_mark(text));
        let table = DeTable::parse(source.0).map_err(|error| source.syntax_error(&error))?;
        let mut table = source.lower_case(table.into_inner())?;
        if let Some((span, version)) = source.take(&mut table, VERSION_KEY)? {
            check_version::<RulesV1>(version).map_err(|error| source.error(span, error))?;
        }
        let base = source.base(&mut table, base)?;
        source
            .keys(table.clone())?
            .apply_to(base.clone())
            .map_err(|error| source.blame(&table, &base, &error))
    }
}

#[derive(Clone, Copy)]
struct Source<'text>(&'text str);

impl<'text> Source<'text> {
    fn place(self, offset: usize) -> Place {
        let before = &self.0[..self.0.floor_char_boundary(offset)];
        let column = before.chars().rev().take_while(|&symbol| symbol != '\n').count() + 1;
        Place { line: before.matches('\n').count() + 1, column }
    }

    fn error(self, span: Range<usize>, cause: impl fmt::Display) -> FileError {
        FileError::new(Some(self.place(span.start)), cause)
    }

    fn syntax_error(self, error: &toml::de::Error) -> FileError {
        let cure = "write each line as `key = value`, put text in quotes, and put `#` before a title or comment";
        self.error(error.span().unwrap_or_default(), format_args!("{}; {cure}", error.message()))
    }

    fn value_error(self, error: &toml::de::Error) -> FileError {
        self.error(error.span().unwrap_or_default(), with_spelling_hint(error.message()))
    }

    fn lower_case(self, table: DeTable<'text>) -> Result<DeTable<'text>, FileError> {
        let mut lowered = DeTable::new();
        for (key, mut value) in table {
            let name = key.get_ref().to_lowercase();
            // Spaces in a picture are cells, and its messages quote it as it is.
            if name != "picture" {
                self.lower_case_value(value.get_mut())?;
            }
            if lowered.insert(Spanned::new(key.span(), name.into()), value).is_some() {
                return Err(self.error(
                    key.span(),
                    format_args!("the key `{}` is set twice; keep one", key.get_ref()),
                ));
            }
        }
        Ok(lowered)
    }

    fn lower_case_value(self, value: &mut DeValue<'text>) -> Result<(), FileError> {
        match value {
            DeValue::String(text) => *text = text.trim().to_lowercase().into(),
            DeValue::Table(table) => *table = self.lower_case(core::mem::take(table))?,
            DeValue::Array(items) => {
                items.iter_mut().try_for_each(|item| self.lower_case_value(item.get_mut()))?
            }
            _ => {}
        }
        Ok(())
    }

    fn take<T: DeserializeOwned>(
        self,
        table: &mut DeTable<'text>,
        key: &str,
    ) -> Result<Option<(Range<usize>, T)>, FileError> {
        let Some(value) = table.remove(key) else { return Ok(None) };
        let span = value.span();
        T::deserialize(value.into_deserializer())
            .map(|value| Some((span, value)))
            .map_err(|error| self.value_error(&error))
    }

    fn base(
        self,
        table: &mut DeTable<'text>,
        mut preset: Preset,
    ) -> Result<RulesBuilder, FileError> {
        if let Some((span, name)) = self.take::<String>(table, "preset")? {
            preset = name.parse().map_err(|error| self.error(span, error))?;
        }
        let builder = preset.rules().to_builder();
        let Some((span, name)) = self.take::<String>(table, "level")? else { return Ok(builder) };
        Level::built_in(&name).map(|level| builder.level(&level)).ok_or_else(|| {
            let known = Level::built_in_names().collect::<Vec<_>>().join(", ");
            self.error(
                span,
                format_args!("no built-in level is called {name:?}; choose one of {known}"),
            )
        })
    }

    fn keys(self, table: DeTable<'text>) -> Result<RulesV1, FileError> {
        serde::Deserialize::deserialize(Spanned::new(0..0, table).into_deserializer())
            .map_err(|error| self.value_error(&error))
    }

    /// Finds the place of a fault in the rules as a whole: the last key without which it goes away.
    fn blame(
        self,
        table: &DeTable<'text>,
        base: &RulesBuilder,
        error: &RulesFormError,
    ) -> FileError {
        if let (RulesFormError::Picture(mistake), Some(picture)) = (error, table.get("picture")) {
            return FileError::new(
                Some(self.place_in_string(picture.span(), mistake.place)),
                &mistake.fault,
            );
        }
        let mut entries: Vec<_> = table.iter().collect();
        entries.sort_by_key(|(key, _)| key.span().start);
        let culprit = entries.into_iter().rfind(|(key, _)| {
            let mut others = table.clone();
            others.remove(key.get_ref().as_ref());
            self.keys(others)
                .is_ok_and(|keys| keys.apply_to(base.clone()).err().as_ref() != Some(error))
        });
        FileError::new(culprit.map(|(_, value)| self.place(value.span().start)), error.to_string())
    }

    /// A picture begins on the line after its opening quotes; any other string is blamed whole.
    fn place_in_string(self, span: Range<usize>, inner: Place) -> Place {
        let start = self.place(span.start);
        let after_quotes = self.0.get(span.start + 3..span.end).unwrap_or_default();
        if after_quotes.starts_with(['\r', '\n']) {
            Place { line: start.line + inner.line, ..inner }
        } else {
            start
        }
    }
}
