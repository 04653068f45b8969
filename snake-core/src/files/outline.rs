//! A look over JSON before it is parsed, since the parser keeps a copy of whatever is deep or long.

use crate::level::Level;

const DEEPEST: usize = 32;
/// The one string that grows with the file.
const LONG_KEY: &str = "inputs";

#[derive(Clone, Copy, Debug, thiserror::Error)]
pub(super) enum Excess {
    #[error("the file is damaged: brackets nest more than {DEEPEST} deep; use a whole copy")]
    Depth,
    #[error("this text is past the limit of 4 MiB; shorten it, or use a whole copy")]
    Length,
}

/// The first thing in `text` that no stored form has, and the byte at which it begins.
pub(super) fn first_excess(text: &str) -> Option<(usize, Excess)> {
    let bytes = text.as_bytes();
    let (mut at, mut depth, mut last_string) = (0, 0usize, "");
    while let Some(byte) = bytes.get(at) {
        match byte {
            b'[' | b'{' if depth == DEEPEST => return Some((at, Excess::Depth)),
            b'[' | b'{' => depth += 1,
            b']' | b'}' => depth = depth.saturating_sub(1),
            b'"' => {
                let rest = &text[at + 1..];
                let length =
                    if last_string == LONG_KEY { rest.find('"')? } else { string_length(rest) };
                if length > Level::MAX_BYTES && last_string != LONG_KEY {
                    return Some((at, Excess::Length));
                }
                last_string = rest.get(..length).unwrap_or_default();
                at += 1 + length;
            }
            _ => {}
        }
        at += 1;
    }
    None
}

/// The bytes before the closing quote, counted no further than just past the limit.
fn string_length(rest: &str) -> usize {
    let mut length = 0;
    while length <= Level::MAX_BYTES {
        match rest.as_bytes().get(length) {
            None | Some(b'"') => break,
            Some(b'\\') => length += 2,
            Some(_) => length += 1,
        }
    }
    length
}
