//! Messages in the character set that the locale names, as `zh_CN.GBK` does.

use std::env;

use encoding_rs::{Encoding, UTF_8};

/// `None` is a character set that we cannot write, apart from the ASCII in it.
fn encoding() -> Option<&'static Encoding> {
    let value = |name| env::var(name).ok().filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(value).unwrap_or_default();
    // A Windows console takes Unicode, whatever the variables say.
    let label = locale.split(['.', '@']).nth(1).filter(|_| locale.contains('.') && cfg!(unix));
    label.map_or(Some(UTF_8), |label| Encoding::for_label(label.as_bytes()))
}

pub(crate) fn is_utf8() -> bool {
    encoding() == Some(UTF_8)
}

/// The bytes that show `text` on the terminal, with a `?` for each character that its set lacks.
pub fn for_terminal(text: &str) -> Vec<u8> {
    let encoding = encoding();
    let encode = |character: &str| match encoding.map(|encoding| encoding.encode(character)) {
        _ if character.is_ascii() => character.into(),
        // encoding_rs fills Latin-1's control codes with the punctuation of Windows.
        Some((bytes, _, false)) if !matches!(*bytes, [0x80..0xa0]) => bytes.into_owned(),
        _ => b"?".into(),
    };
    text.split_inclusive(|_| true).flat_map(encode).collect()
}
