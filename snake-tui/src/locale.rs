//! Output in the character set that the locale names.

use std::env;
use std::io::{self, Write};

use snake_core::desktop::Charset;
use unicode_width::UnicodeWidthChar;

/// The locale that rules characters.
pub(crate) fn name() -> String {
    let value = |name| env::var(name).ok().filter(|value| !value.is_empty());
    ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(value).unwrap_or_default()
}

pub(crate) fn is_utf8() -> bool {
    Charset::of_locale().is_utf8()
}

/// Whether the character set has all of `text`.
pub(crate) fn can_show(text: &str) -> bool {
    text.chars().all(|character| Charset::of_locale().has(character))
}

/// Takes whole characters of UTF-8, and writes a `?` for each column of those that the set lacks.
pub(crate) struct Encoder<W>(W, Charset);

pub(crate) fn stdout() -> Encoder<io::Stdout> {
    Encoder(io::stdout(), Charset::of_locale())
}

pub(crate) fn stderr() -> Encoder<io::Stderr> {
    Encoder(io::stderr(), Charset::of_locale())
}

impl<W: Write> Write for Encoder<W> {
    fn write(&mut self, text: &[u8]) -> io::Result<usize> {
        let Self(out, charset) = self;
        if charset.is_utf8() {
            return out.write(text);
        }
        let stand_in = |character: char| match charset.has(character) {
            true => character.to_string(),
            false => "?".repeat(character.width().unwrap_or(0)),
        };
        let shown: String = String::from_utf8_lossy(text).chars().map(stand_in).collect();
        out.write_all(&charset.encode(&shown)).map(|()| text.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
