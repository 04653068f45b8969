//! Keys by their position, so that WASD is the same four keys on every layout.

use snake_core::Direction;
use snake_core::app::Key;

/// The key that a US keyboard has at the position with this `code`.
pub(crate) fn at(code: &str) -> Option<Key> {
    let cap = ["Key", "Digit", "Numpad"].iter().find_map(|group| code.strip_prefix(group));
    Some(match cap.unwrap_or(code) {
        "ArrowUp" => Key::Arrow(Direction::Up),
        "ArrowDown" => Key::Arrow(Direction::Down),
        "ArrowLeft" => Key::Arrow(Direction::Left),
        "ArrowRight" => Key::Arrow(Direction::Right),
        "Escape" => Key::Escape,
        "Delete" => Key::Delete,
        "PageUp" => Key::PageUp,
        "PageDown" => Key::PageDown,
        "Add" => Key::Char('+'),
        "Minus" | "Subtract" => Key::Char('-'),
        "Equal" => Key::Char('='),
        "Comma" => Key::Char(','),
        "Period" | "Decimal" => Key::Char('.'),
        "Slash" | "Divide" => Key::Char('/'),
        "Semicolon" => Key::Char(';'),
        "Quote" => Key::Char('\''),
        "Backquote" => Key::Char('`'),
        "Backslash" => Key::Char('\\'),
        "BracketLeft" => Key::Char('['),
        "BracketRight" => Key::Char(']'),
        // The others have the names that the game gives them. From F3 on, keys are the browser's.
        name => name.parse().ok().filter(|key| !matches!(key, Key::Function(3..)))?,
    })
}
