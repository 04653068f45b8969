//! TOML as a person writes it: in any letter case, and with a place for each mistake.

use core::{fmt, ops::Range};

use serde::de::{DeserializeOwned, IntoDeserializer};
use toml::Spanned;
use toml::de::{DeTable, DeValue};
use toml_parser::lexer::TokenKind;

use super::{FileError, wording};
use crate::text::{Place, without_byte_order_mark};

/// Several times what the fullest rules take. The parser may spend a kilobyte on each.
const MOST_TOKENS: usize = 10_000;
pub(super) const MAX_BYTES: usize = 1 << 20;

#[derive(Clone, Copy)]
pub(crate) struct Source<'text>(pub(super) &'text str);

impl<'text> Source<'text> {
    /// Reads the keys and values in lower case, except for the values of the `verbatim` keys.
    pub(crate) fn parse(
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
    pub(crate) fn take<T: DeserializeOwned>(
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

    pub(crate) fn read<T: DeserializeOwned>(self, table: DeTable<'text>) -> Result<T, FileError> {
        T::deserialize(Spanned::new(0..0, table).into_deserializer())
            .map_err(|error| self.value_error(&error))
    }

    pub(super) fn place(self, offset: usize) -> Place {
        Place::of(self.0, offset)
    }

    pub(crate) fn error(self, span: Range<usize>, cause: impl fmt::Display) -> FileError {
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

    fn value_error(self, error: &toml::de::Error) -> FileError {
        let cause = wording::plain(error.message());
        let cure = match cause.as_str() {
            "invalid type: map, expected a list" => "; head each entry with `[[` and `]]`",
            _ => "",
        };
        self.error(error.span().unwrap_or_default(), format_args!("{cause}{cure}"))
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

/// What word processors and Chinese input methods put in place of ASCII's spaces and signs.
fn is_look_alike(sign: char) -> bool {
    matches!(sign, '\u{A0}' | '\u{3000}' | '‘' | '’' | '“' | '”' | '【' | '】' | '！'..='～')
}
