//! Text in the character set that the locale names, as `zh_CN.GBK` does.

use std::env;
use std::io::{self, Write};

use encoding_rs::{Encoding, UTF_8};
use unicode_width::UnicodeWidthChar;

/// The locale that rules characters.
pub(crate) fn name() -> String {
    let value = |name| env::var(name).ok().filter(|value| !value.is_empty());
    ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(value).unwrap_or_default()
}

/// `None` is a character set that we cannot write, apart from the ASCII in it.
fn encoding(locale: &str) -> Option<&'static Encoding> {
    // A Windows console takes Unicode, whatever the variables say.
    let label = locale.split(['.', '@']).nth(1).filter(|_| locale.contains('.') && cfg!(unix));
    label.map_or(Some(UTF_8), |label| Encoding::for_label(label.as_bytes()))
}

pub(crate) fn is_utf8() -> bool {
    encoding(&name()) == Some(UTF_8)
}

/// Whether the character set has all of `text`.
pub(crate) fn can_show(text: &str) -> bool {
    let encoding = encoding(&name());
    text.chars().all(|character| encode(character, encoding).is_some())
}

fn encode(character: char, encoding: Option<&'static Encoding>) -> Option<Vec<u8>> {
    let text = character.to_string();
    if character.is_ascii() {
        return Some(text.into());
    }
    let (bytes, _, is_missing) = encoding?.encode(&text);
    // encoding_rs fills Latin-1's control codes with the punctuation of Windows.
    (!is_missing && !matches!(*bytes, [0x80..0xa0])).then(|| bytes.into())
}

/// Takes whole characters of UTF-8, and writes a `?` for each column of those that the set lacks.
pub(crate) struct Encoder<W>(W, Option<&'static Encoding>);

pub(crate) fn stdout() -> Encoder<io::Stdout> {
    Encoder(io::stdout(), encoding(&name()))
}

pub(crate) fn stderr() -> Encoder<io::Stderr> {
    Encoder(io::stderr(), encoding(&name()))
}

impl<W: Write> Write for Encoder<W> {
    fn write(&mut self, text: &[u8]) -> io::Result<usize> {
        if self.1 == Some(UTF_8) {
            return self.0.write(text);
        }
        let encoded = |character: char| {
            encode(character, self.1).unwrap_or_else(|| vec![b'?'; character.width().unwrap_or(0)])
        };
        let bytes: Vec<u8> = String::from_utf8_lossy(text).chars().flat_map(encoded).collect();
        self.0.write_all(&bytes).map(|()| text.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn text_comes_out_in_the_locales_character_set_and_never_as_a_control_code() {
        let text = "蛇é›e\u{301}";
        for (locale, bytes) in [
            ("", text.as_bytes()),
            ("C", text.as_bytes()),
            ("sr_RS.utf8@latin", text.as_bytes()),
            ("zh_CN.GBK", b"\xc9\xdf\xa8\xa6?e"),
            ("de_DE.ISO-8859-1", b"??\xe9?e"),
            ("de_DE.iso885915@euro", b"??\xe9?e"),
            ("hy_AM.ARMSCII-8", b"????e"),
        ] {
            let mut encoder = Encoder(Vec::new(), encoding(locale));
            write!(encoder, "{text}").unwrap();
            assert_eq!(encoder.0, bytes, "{locale}");
        }
    }
}
