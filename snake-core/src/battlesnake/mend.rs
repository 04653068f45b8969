//! Repairs what other languages write as JSON, but `serde_json` refuses.

use alloc::string::String;

/// The bytes of `\uXXXX`.
const ESCAPE_LEN: usize = 6;

/// The text without a byte order mark, invalid UTF-8, lone surrogates and infinite numbers.
pub(super) fn mended(body: &[u8]) -> String {
    let text = String::from_utf8_lossy(body);
    let mut rest = text.trim_start_matches('\u{FEFF}');
    let (mut json, mut is_in_string) = (String::with_capacity(rest.len()), false);
    while let Some(first) = rest.chars().next() {
        let (len, replacement) = match first {
            '\\' => escape(rest),
            '-' | '0'..='9' if !is_in_string => number(rest),
            _ => (first.len_utf8(), None),
        };
        is_in_string ^= first == '"';
        json.push_str(replacement.unwrap_or(&rest[..len]));
        rest = &rest[len..];
    }
    json
}

/// The length of the escape that begins `text`, and what must stand in its place.
fn escape(text: &str) -> (usize, Option<&'static str>) {
    let unit = |at: usize| {
        u16::from_str_radix(text.get(at..at + ESCAPE_LEN)?.strip_prefix(r"\u")?, 16).ok()
    };
    match (unit(0), unit(ESCAPE_LEN)) {
        (Some(0xD800..=0xDBFF), Some(0xDC00..=0xDFFF)) => (2 * ESCAPE_LEN, None),
        (Some(0xD800..=0xDFFF), _) => (ESCAPE_LEN, Some(r"\uFFFD")),
        _ => (text.chars().take(2).map(char::len_utf8).sum(), None),
    }
}

/// As [`escape`], for a number.
fn number(text: &str) -> (usize, Option<&'static str>) {
    let is_past_it = |next| !matches!(next, '0'..='9' | '-' | '+' | '.' | 'e' | 'E');
    let len = text.find(is_past_it).unwrap_or(text.len());
    (len, text[..len].parse().is_ok_and(f64::is_infinite).then_some("null"))
}
