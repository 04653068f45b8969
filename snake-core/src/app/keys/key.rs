//! Keys, as every frontend reports them.

use core::{fmt, str::FromStr};

use crate::Direction;
use crate::app::text::names::{UnknownName, find_named};

/// A key on the keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Key {
    /// A key that types this character, in any case and layout. The space bar is [`Key::SPACE`].
    /// A control code, such as `\n`, does nothing.
    Char(char),
    /// An arrow key.
    Arrow(Direction),
    /// Enter or Return.
    Enter,
    /// Escape.
    Escape,
    /// Tab.
    Tab,
    /// Backspace.
    Backspace,
    /// Delete.
    Delete,
    /// Page Up.
    PageUp,
    /// Page Down.
    PageDown,
    /// Home.
    Home,
    /// End.
    End,
    /// The function key with this number: `Function(1)` is F1.
    Function(u8),
}

const NAMED: [(Key, &str); 14] = [
    (Key::SPACE, "Space"),
    (Key::Arrow(Direction::Up), "Up"),
    (Key::Arrow(Direction::Down), "Down"),
    (Key::Arrow(Direction::Left), "Left"),
    (Key::Arrow(Direction::Right), "Right"),
    (Key::Enter, "Enter"),
    (Key::Escape, "Esc"),
    (Key::Tab, "Tab"),
    (Key::Backspace, "Backspace"),
    (Key::Delete, "Del"),
    (Key::PageUp, "PgUp"),
    (Key::PageDown, "PgDn"),
    (Key::Home, "Home"),
    (Key::End, "End"),
];

/// The letters of other alphabets, each beside the Latin ones on the same keys.
const ALPHABETS: [(&str, &str); 2] = [
    ("йцукенгшщзхъфывапролджэячсмитьбю", "qwertyuiop[]asdfghjkl;'zxcvbnm,."),
    ("ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm"),
];

impl Key {
    /// The space bar.
    pub const SPACE: Self = Self::Char(' ');

    pub(crate) fn is_control_code(self) -> bool {
        matches!(self, Self::Char(typed) if typed.is_control())
    }

    /// The key itself, whatever Caps Lock, the layout and an input method made of it.
    pub(crate) fn plain(self) -> Self {
        let Self::Char(typed) = self else { return self };
        if typed.is_whitespace() {
            return Self::SPACE;
        }
        let lower = typed.to_lowercase().next().unwrap_or(typed);
        let mut keys = ALPHABETS.iter().flat_map(|(own, latin)| own.chars().zip(latin.chars()));
        let latin = keys.find(|&(own, _)| own == lower);
        Self::Char(latin.map_or(lower, |(_, latin)| latin))
    }
}

/// The name on the key's cap, such as `W`, `Space` or `PgUp`.
impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (NAMED.iter().find(|(key, _)| key == self), self) {
            (Some((_, name)), _) => f.write_str(name),
            (None, Self::Function(number)) => write!(f, "F{number}"),
            (None, Self::Char(typed)) => typed.to_ascii_uppercase().fmt(f),
            (None, other) => write!(f, "{other:?}"),
        }
    }
}

/// Reads the names that [`Display`](fmt::Display) writes, in any letter case.
impl FromStr for Key {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        let name = text.trim();
        let mut chars = name.chars();
        match (chars.next(), chars.as_str()) {
            (Some(only), "") if !only.is_control() => return Ok(Self::Char(only).plain()),
            (Some('f' | 'F'), digits) if let Ok(number) = digits.parse() => {
                return Ok(Self::Function(number));
            }
            _ => {}
        }
        find_named("key", name, NAMED)
    }
}

#[cfg(test)]
mod tests {
    use alloc::string::ToString;

    use super::*;

    #[test]
    fn every_name_reads_back() {
        let typed = ('\0'..='\u{1FFFF}').map(Key::Char).filter(|key| !key.is_control_code());
        let others = typed.map(Key::plain).chain((0..=u8::MAX).map(Key::Function));
        for key in NAMED.map(|(key, _)| key).into_iter().chain(others) {
            assert_eq!(key.to_string().parse(), Ok(key));
            // The settings file is read in lower case.
            assert_eq!(key.to_string().to_lowercase().parse(), Ok(key));
        }
    }

    #[test]
    fn the_layouts_have_the_same_keys() {
        for (own, latin) in ALPHABETS {
            assert_eq!(own.chars().count(), latin.chars().count());
        }
        for typed in ["Цфыв", "ςασΔ"] {
            let keys = typed.chars().map(|letter| Key::Char(letter).plain());
            assert!(keys.eq("wasd".chars().map(Key::Char)), "{typed}");
        }
    }
}
