//! TOML as a person writes it: in any letter case, and with a place for each mistake.

use core::{fmt, ops::Range};

use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, DeValue};
use toml_parser::lexer::TokenKind;

use super::error::FileError;
use super::value::Value;
use crate::layouts::{VERSION_KEY, check_version};
use crate::text::{Place, is_look_alike, without_byte_order_mark};

/// Several times what the fullest rules take. The parser may spend a kilobyte on each.
const MOST_TOKENS: usize = 10_000;
pub(super) const MAX_BYTES: usize = 1 << 20;

#[derive(Clone, Copy)]
pub(super) struct Source<'text>(pub(super) &'text str);

impl<'text> Source<'text> {
    /// Reads the keys and values in lower case, except for the values of the `verbatim` keys.
    pub(super) fn parse(
        text: &'text str,
        verbatim: &[&str],
    ) -> Result<(Self, DeTable<'text>), FileError> {
        FileError::check_size(text, MAX_BYTES)?;
        let source = Self(without_byte_order_mark(text));
        source.check_token_count()?;
        let table = DeTable::parse(source.0).map_err(|error| source.syntax_error(&error))?;
        Ok((source, source.lower_case(table.into_inner(), verbatim)?))
    }

    /// Takes one key out of `table`, and gives its value and where that stands.
    pub(super) fn take<T: DeserializeOwned>(
        self,
        table: &mut DeTable<'text>,
        key: &str,
    ) -> Result<Option<(Range<usize>, T)>, FileError> {
        let Some(value) = table.remove(key) else { return Ok(None) };
        Ok(Some((value.span(), self.convert(key, &value, &[])?)))
    }

    /// Takes the format version out of `table`. A person may leave it out.
    pub(super) fn take_version(
        self,
        table: &mut DeTable<'text>,
        newest: u32,
    ) -> Result<(), FileError> {
        let Some((span, found)) = self.take(table, VERSION_KEY)? else { return Ok(()) };
        let refuse = |error| FileError::of_version(Some(self.place(span.start)), error);
        check_version(found, newest).map(drop).map_err(refuse)
    }

    /// Reads what is left of `table` once the `taken` keys are gone from its top.
    pub(super) fn read<T: DeserializeOwned>(
        self,
        table: &DeTable<'text>,
        taken: &'static [&'static str],
    ) -> Result<T, FileError> {
        self.convert("", &Spanned::new(0..0, DeValue::Table(table.clone())), taken)
    }

    pub(super) fn place(self, offset: usize) -> Place {
        Place::of(self.0, offset)
    }

    pub(super) fn error(self, span: Range<usize>, cause: impl fmt::Display) -> FileError {
        FileError::new(Some(self.place(span.start)), cause)
    }

    fn check_token_count(self) -> Result<(), FileError> {
        let is_blank =
            |kind| matches!(kind, TokenKind::Whitespace | TokenKind::Newline | TokenKind::Comment);
        let mut tokens =
            toml_parser::Source::new(self.0).lex().filter(|token| !is_blank(token.kind()));
        let Some(token) = tokens.nth(MOST_TOKENS) else { return Ok(()) };
        Err(self.error(
            token.span().start()..token.span().end(),
            format_args!(
                "the file is past the limit of {MOST_TOKENS} keys, values and signs; shorten it"
            ),
        ))
    }

    fn syntax_error(self, error: &toml::de::Error) -> FileError {
        let span = error.span().unwrap_or_default();
        let line = self.0.lines().nth(self.place(span.start).line - 1).unwrap_or_default();
        if let Some(sign) =
            line.chars().take_while(|&sign| sign != '#').find(|&sign| is_look_alike(sign))
        {
            let code = u32::from(sign);
            let cure = "type spaces, quotes and other signs in plain ASCII";
            return self.error(span, format_args!("this line has `{sign}` (U+{code:04X}); {cure}"));
        }
        let cure = "write each line as `key = value`, put text in quotes, and put `#` before a title or comment";
        self.error(span, format_args!("{}; {cure}", error.message()))
    }

    fn convert<T: DeserializeOwned>(
        self,
        key: &str,
        value: &Spanned<DeValue<'_>>,
        taken: &'static [&'static str],
    ) -> Result<T, FileError> {
        T::deserialize(Value { key, value, top_keys: [taken, &[]] })
            .map_err(|mistake| FileError::new(mistake.start.map(|at| self.place(at)), mistake))
    }

    fn lower_case(
        self,
        table: DeTable<'text>,
        verbatim: &[&str],
    ) -> Result<DeTable<'text>, FileError> {
        let mut lowered = DeTable::new();
        for (key, mut value) in table {
            let name = key.get_ref().to_lowercase();
            if !verbatim.contains(&name.as_str()) {
                self.lower_case_value(value.get_mut(), verbatim)?;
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

    fn lower_case_value(
        self,
        value: &mut DeValue<'text>,
        verbatim: &[&str],
    ) -> Result<(), FileError> {
        match value {
            DeValue::String(text) => *text = text.trim().to_lowercase().into(),
            DeValue::Table(table) => *table = self.lower_case(core::mem::take(table), verbatim)?,
            DeValue::Array(items) => items
                .iter_mut()
                .try_for_each(|item| self.lower_case_value(item.get_mut(), verbatim))?,
            _ => {}
        }
        Ok(())
    }
}
