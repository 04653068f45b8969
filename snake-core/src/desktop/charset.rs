use std::{borrow::Cow, env, vec::Vec};

use encoding_rs::{Encoding, UTF_8};

/// The character set in which a terminal expects text.
///
/// ```
/// let bytes = snake_core::desktop::Charset::of_locale().encode("plain");
/// assert_eq!(*bytes, *b"plain");
/// ```
// `None` is a set of which we can write only the ASCII.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Charset(Option<&'static Encoding>);

impl Charset {
    /// The set that the locale names, as `zh_CN.GBK` does, or else UTF-8.
    pub fn of_locale() -> Self {
        let value = |name| env::var(name).ok().filter(|value| !value.is_empty());
        // A Windows console takes Unicode, whatever the variables say.
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(value);
        Self::named_by(&locale.filter(|_| cfg!(unix)).unwrap_or_default())
    }

    /// Whether it is UTF-8, and so has every character.
    pub fn is_utf8(self) -> bool {
        self.0 == Some(UTF_8)
    }

    /// Whether it has `character`.
    pub fn has(self, character: char) -> bool {
        self.bytes_of(character).is_some()
    }

    /// The bytes that show `text`, with a `?` for each character that the set lacks.
    pub fn encode(self, text: &str) -> Cow<'_, [u8]> {
        if self.is_utf8() || text.is_ascii() {
            return text.as_bytes().into();
        }
        text.chars().flat_map(|character| self.bytes_of(character).unwrap_or(b"?".into())).collect()
    }

    fn named_by(locale: &str) -> Self {
        let label = locale.split_once('.').and_then(|(_, rest)| rest.split('@').next());
        Self(label.map_or(Some(UTF_8), |label| Encoding::for_label(label.as_bytes())))
    }

    fn bytes_of(self, character: char) -> Option<Vec<u8>> {
        let mut buffer = [0; 4];
        let encoding = if character.is_ascii() { UTF_8 } else { self.0? };
        let (bytes, _, is_missing) = encoding.encode(character.encode_utf8(&mut buffer));
        // encoding_rs fills Latin-1's control codes with the punctuation of Windows.
        (!is_missing && !matches!(*bytes, [0x80..0xa0])).then(|| bytes.into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_comes_out_in_the_locales_set_and_never_as_a_control_code() {
        let text = "蛇é›e";
        for (locale, bytes) in [
            ("", text.as_bytes()),
            ("C", text.as_bytes()),
            ("sr_RS.utf8@latin", text.as_bytes()),
            ("zh_CN.GBK", b"\xc9\xdf\xa8\xa6?e"),
            ("de_DE.ISO-8859-1", b"?\xe9?e"),
            ("de_DE.iso885915@euro", b"?\xe9?e"),
            ("hy_AM.ARMSCII-8", b"???e"),
        ] {
            assert_eq!(*Charset::named_by(locale).encode(text), *bytes, "{locale}");
        }
    }
}
