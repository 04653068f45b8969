use core::{fmt, str::FromStr};

use crate::Direction;
use crate::app::keys::key::Key;
use crate::app::text::names::{UnknownName, find_named};

/// A layout of Latin letters. Terminals report letters and not positions, so the player names it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Keyboard {
    #[default]
    Qwerty,
    Qwertz,
    Azerty,
    Dvorak,
    Colemak,
}

impl Keyboard {
    pub(crate) const ALL: [Self; 5] =
        [Self::Qwerty, Self::Qwertz, Self::Azerty, Self::Dvorak, Self::Colemak];

    /// The key for `direction` among the four that lie where QWERTY has W, A, S and D.
    pub(crate) fn steering_key(self, direction: Direction) -> Key {
        let up_down_left_right = match self {
            Self::Qwerty | Self::Qwertz => ['w', 's', 'a', 'd'],
            Self::Azerty => ['z', 's', 'q', 'd'],
            Self::Dvorak => [',', 'o', 'a', 'e'],
            Self::Colemak => ['w', 'r', 'a', 's'],
        };
        Key::Char(up_down_left_right[direction as usize])
    }

    fn name(self) -> &'static str {
        match self {
            Self::Qwerty => "qwerty",
            Self::Qwertz => "qwertz",
            Self::Azerty => "azerty",
            Self::Dvorak => "dvorak",
            Self::Colemak => "colemak",
        }
    }
}

impl fmt::Display for Keyboard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Keyboard {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        find_named("keyboard", name, Self::ALL.map(|choice| (choice, choice.name())))
    }
}
