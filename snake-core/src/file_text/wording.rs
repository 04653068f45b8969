//! Serde's messages, in words for someone who does not write Rust.

use alloc::{format, string::String};

const EXPECTED: [(&str, &str); 10] = [
    ("u8", "a whole number from 0 to 255"),
    ("u16", "a whole number from 0 to 65535"),
    ("u32", "a whole number from 0 to 4294967295"),
    ("u64", "a whole number from 0 up"),
    ("usize", "a whole number from 0 up"),
    ("i8", "a whole number from -128 to 127"),
    ("i16", "a whole number from -32768 to 32767"),
    ("i32", "a whole number"),
    ("a boolean", "true or false"),
    ("a sequence", "a list"),
];

pub(super) fn plain(message: &str) -> String {
    let Some((found, expected)) = message.rsplit_once(", expected ") else { return message.into() };
    // In a version that we know, an unknown key can only be a slip.
    if let Some(key) = found.strip_prefix("unknown field ") {
        return format!("the key {key} is misspelt or unknown; expected {expected}");
    }
    if let Some(value) = found.strip_prefix("unknown variant ") {
        return format!("the value {value} is misspelt or unknown; expected {expected}");
    }
    match EXPECTED.iter().find(|&&(rust, _)| rust == expected) {
        Some((_, words)) if found.starts_with("invalid type: string") && *words != "a list" => {
            format!("{found}, expected {words}, without quotes")
        }
        Some((_, words)) => format!("{found}, expected {words}"),
        None if expected.starts_with("struct ") => format!("{found}, expected keys with values"),
        None => message.into(),
    }
}
